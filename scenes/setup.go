package scenes

import (
	"fmt"
	"image"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// maxNameLength is in characters.
const maxNameLength = 20

// setupScene is where a rival, a map and a skin are picked from pictures. Its choices are kept as the text of the
// fields that moreScene shows, so that whatever can be typed there works here too.
type setupScene struct {
	app    *app
	game   *gamedef.Game
	series schedule.Series

	mapField mapField
	// players has a field for each seat that the game can have. Only the first of them, as many as seats, are in use.
	players []playerField
	seats   int
	// building is nil unless the players are being built.
	building *playerBuild

	form      ui.Form
	nameField ui.Field
	rivals    ui.Gallery
	maps      mapGallery
	skins     skinGallery
	// scoreTable is that of the choices made. It is empty when they may have changed.
	scoreTable string
	// lastTick is the tick of the latest update.
	lastTick int
}

// newSetupScene starts from what the command line asked for. If that is nothing, it starts from the last set-up.
func newSetupScene(a *app, series schedule.Series, entrants []*referee.Entrant) *setupScene {
	g := series.Game
	s := &setupScene{app: a, game: g, series: series, players: newPlayerFields(g, entrants), seats: g.MostSeats()}
	if len(entrants) > 0 {
		s.seats = len(entrants)
	}
	s.keepNamesWithOdds(entrants)
	s.nameField = ui.Field{Label: "Name", Hint: "Player 1", MaxLength: maxNameLength}
	s.nameField.Set(a.prefs.Name)
	s.mapField.Label = "Map"
	s.mapField.Hint = g.Window.NoMap
	if len(series.Maps) > 0 {
		s.mapField.Set(series.Maps[0].File)
	}

	defaultMap := s.mapPath() == "" || s.mapPath() == g.Maps.Default
	nothingAsked := len(entrants) == 0 && len(series.Options) == 0 && series.Limits == g.Limits && defaultMap
	if recent := s.recentSetups(); nothingAsked && len(series.Odds) == 0 && len(recent) > 0 {
		s.recall(recent[0])
	}
	return s
}

func (s *setupScene) close() {
	if s.building != nil {
		s.building.cancel()
	}
}

func (s *setupScene) update(f *ui.Frame) {
	const widest, helpWidth = 1000, 96
	// The widgets use the input up, so it is looked at first.
	mayEdit := f.In.MayEdit()
	showKeyBar(f, menuKeys, "back")
	if s.lastTick == 0 || f.Tick > s.lastTick+1 {
		// Another screen was on top, and may have changed the maps or the options.
		s.listMaps()
		s.scoreTable = ""
	}
	s.lastTick = f.Tick
	s.checkFields()

	beside, area := f.Screen(s.game.Title, widest)
	boxes := arrangeSetup(f, area)
	s.form.Begin(f)
	// The play button comes first, so that it has the focus at first.
	s.showPlayButton(&s.form, boxes.play)
	s.showRivals(f, boxes.rivals)
	s.showMaps(f, boxes.maps)
	s.skins.show(s.app, f, &s.form, boxes.skins)
	s.showNameField(f, boxes.name)
	s.showEditAndMore(boxes.buttons)
	if s.form.Button("How to play", sprites.CutRight(&beside, helpWidth, 2*ui.RowGap)) {
		s.app.scenes.open(&helpScene{app: s.app, game: s.game})
	}
	if boxes.mapsCaption.Empty() {
		s.drawBestScore(f, beside)
	} else {
		s.drawBestScore(f, boxes.mapsCaption)
	}

	if f.In.Dropped != "" {
		s.placeDroppedFile(f.In.Dropped)
	}
	if mayEdit {
		s.scoreTable = ""
	}
	s.openGameIfBuilt()
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// setupBoxes are the parts of the set-up screen. mapsCaption is empty in a window too low for captions.
type setupBoxes struct {
	rivals, maps, mapsCaption, skins, name, buttons, play image.Rectangle
}

// arrangeSetup divides an area, and writes the captions.
func arrangeSetup(f *ui.Frame, area image.Rectangle) setupBoxes {
	const playHeight, heightForCaptions = 56, 400
	var b setupBoxes
	hasCaptions := area.Dy() >= heightForCaptions
	caption := func(text string, box image.Rectangle) image.Rectangle {
		f.Label(text, box, sprites.Style{Color: f.Colors.Dim})
		return box
	}

	switch {
	case f.Upright():
		b.play = sprites.CutBottom(&area, playHeight, ui.RowGap)
		b.buttons = sprites.CutBottom(&area, ui.RowHeight, 2*ui.RowGap)
		b.skins, b.name = ui.Halves(sprites.CutBottom(&area, ui.RowHeight, 2*ui.RowGap))
	case hasCaptions:
		b.buttons, b.play = ui.Halves(sprites.CutBottom(&area, playHeight, 2*ui.RowGap))
		b.skins, b.name = ui.Halves(sprites.CutBottom(&area, skinCardHeight, 2))
		caption("Skin", sprites.CutBottom(&area, sprites.LineHeight, ui.RowGap))
	default:
		left, right := ui.Halves(sprites.CutBottom(&area, ui.RowHeight, ui.RowGap))
		b.skins, b.name = ui.Halves(left)
		b.buttons, b.play = ui.Halves(right)
	}

	if hasCaptions {
		caption("Rival", sprites.CutTop(&area, sprites.LineHeight, 2))
	}
	// The rivals' room includes a line about the chosen one.
	tallestRivals := 144
	if f.Upright() {
		tallestRivals = 190
	}
	b.rivals = sprites.CutTop(&area, min(tallestRivals, area.Dy()/2), ui.RowGap)
	if hasCaptions {
		b.mapsCaption = caption("Map", sprites.CutTop(&area, sprites.LineHeight, 2))
	}
	b.maps = area
	return b
}

// checkFields marks the fields that are wrong.
func (s *setupScene) checkFields() {
	for seat := range s.players {
		s.players[seat].check(s.game)
	}
	s.checkMap()
}

func (s *setupScene) showPlayButton(form *ui.Form, box image.Rectangle) {
	label := "Play"
	if s.building != nil {
		label = "Building…"
	}
	if form.MainButton(label, box) {
		s.start()
	}
}

func (s *setupScene) showNameField(f *ui.Frame, box image.Rectangle) {
	before := s.nameField.Text()
	focused := s.form.Field(&s.nameField, box)
	if s.nameField.Text() != before {
		s.app.prefs.Name = strings.TrimSpace(s.nameField.Text())
	}
	if focused && f.Pressed(input.Confirm) {
		s.start()
	}
}

func (s *setupScene) showEditAndMore(row image.Rectangle) {
	moreBox := row
	if s.game.Window.EditMap != nil {
		var editBox image.Rectangle
		editBox, moreBox = ui.Halves(row)
		if s.form.Button("Edit map", editBox) {
			s.app.report(s.editMap())
		}
	}
	if s.form.Button("More", moreBox) {
		s.app.scenes.open(&moreScene{setup: s})
	}
}

func (s *setupScene) drawBestScore(f *ui.Frame, box image.Rectangle) {
	if s.mapField.Problem != "" || !s.players[0].isPerson() {
		return
	}
	// Naming the table reads a map and looks at the disk, which is too much for every tick.
	if s.scoreTable == "" {
		s.scoreTable = scoreTable(s.series, s.playerArguments()[1:])
	}
	if best, found := s.app.prefs.Best(s.game.Name, s.scoreTable); found {
		style := sprites.Style{Color: f.Colors.Accent, Align: sprites.AlignRight}
		f.Label(fmt.Sprintf("Your best here: %d", best.Score), box, style)
	}
}

// placeDroppedFile takes a file that was dropped beside the fields. It is the map, or else the last player.
func (s *setupScene) placeDroppedFile(path string) {
	if s.game.Maps.Matches(path) {
		s.useMap(path)
	} else {
		s.players[s.seats-1].Set(path)
	}
}
