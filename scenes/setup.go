package scenes

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// setupScene chooses the map, the players and the options of any game.
type setupScene struct {
	app    *app
	game   *gamedef.Game
	series schedule.Series
	form   ui.Form

	mapField ui.Field
	// players has a field for each seat that the game can have. Only the first of them, as many as seats, are in use.
	players []playerField
	seats   int
	// recentIndex says which of the recent set-ups shows.
	recentIndex int

	preview preview
	// building is nil unless the players are being built.
	building *playerBuild
}

// newSetupScene starts from what the command line asked for. If that is nothing, it starts from the last set-up.
func newSetupScene(a *app, series schedule.Series, entrants []*referee.Entrant) *setupScene {
	g := series.Game
	s := &setupScene{app: a, game: g, series: series, players: newPlayerFields(g, entrants), seats: g.MostSeats()}
	if len(entrants) > 0 {
		s.seats = len(entrants)
	}
	s.keepNamesWithOdds(entrants)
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

// pathIn reads a field as a shell would. It drops the quotes that Windows puts round a copied path, and takes "~/"
// for the user's home folder.
func pathIn(field *ui.Field) string {
	text := strings.TrimSpace(field.Text())
	if len(text) >= 2 && strings.HasPrefix(text, `"`) && strings.HasSuffix(text, `"`) {
		text = text[1 : len(text)-1]
	}
	inHome, found := strings.CutPrefix(text, "~/")
	home, err := os.UserHomeDir()
	if found && err == nil {
		return filepath.Join(home, inHome)
	}
	return text
}

func (s *setupScene) mapPath() string {
	return pathIn(&s.mapField)
}

func (s *setupScene) update(f *ui.Frame) {
	const narrowestColumn = 380
	showKeyBar(f, menuKeys, "back")
	s.form.Begin(f)
	s.checkFields()

	right := f.Heading(strings.ToUpper(s.game.Title))
	left := sprites.CutLeft(&right, max(narrowestColumn, right.Dx()*9/20), 16)
	noteWidth := left.Dx() - ui.LabelWidth
	// The start button comes first, so that it has the focus at first.
	s.showStartButton(sprites.CutBottom(&left, ui.RowHeight*3/2, ui.RowGap))
	s.showField(f, "Map", &s.mapField, s.builtInMaps, &left)
	for seat := range s.seats {
		s.showField(f, fmt.Sprintf("Player %d", seat+1), &s.players[seat].Field, s.builtInPlayers, &left)
	}
	if s.seats > 1 {
		s.showLevelStepper(ui.NextRow(&left))
	}
	s.showGameOptions(f, left)
	s.showShortcuts(&right)
	s.showPreview(f, right, noteWidth)

	if f.In.Dropped != "" {
		s.placeDroppedFile(f.In.Dropped)
	}
	s.openGameIfBuilt()
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// checkFields marks the fields that are wrong.
func (s *setupScene) checkFields() {
	for seat := range s.players {
		s.players[seat].check(s.game)
	}
	s.updatePreview()
}

func (s *setupScene) showStartButton(box image.Rectangle) {
	label := "Start game"
	if s.building != nil {
		label = "Building…"
	}
	if s.form.Button(label, box) {
		s.start()
	}
}

// showField shows a field with its "Browse" button, and under them a line for its problem.
func (s *setupScene) showField(
	f *ui.Frame, label string, field *ui.Field, builtIn func() []pickerRow, column *image.Rectangle,
) {
	const browseWidth = 64
	row := sprites.CutTop(column, ui.RowHeight, 0)
	f.Label(label, sprites.CutLeft(&row, ui.LabelWidth, 0), sprites.Style{Color: f.Colors.Dim})
	browse := sprites.CutRight(&row, browseWidth, 4)
	focused := s.form.Field(field, row)
	if f.In.Dropped != "" && f.Hovers(row) {
		field.Set(f.In.Dropped)
		f.In.Dropped = ""
	}
	if s.form.Button("Browse", browse) {
		s.app.scenes.open(newPickerScene(s.app, label, builtIn(), pathIn(field), field.Set))
	} else if focused && f.Pressed(input.Confirm) {
		s.start()
	}

	note := sprites.CutTop(column, sprites.LineHeight, 0)
	note.Min.X += ui.LabelWidth
	firstLine, _, _ := strings.Cut(field.Problem, "\n")
	f.Label(firstLine, note, sprites.Style{Color: f.Colors.Bad})
}

func (s *setupScene) builtInMaps() []pickerRow {
	rows := []pickerRow{{label: s.game.Window.NoMap}}
	for _, name := range assets.Maps(s.game.Maps.Extension) {
		rows = append(rows, pickerRow{label: name, detail: "built in", value: name})
	}
	return rows
}

func (s *setupScene) builtInPlayers() []pickerRow {
	rows := []pickerRow{{label: personHint}}
	for _, name := range s.game.Bots.Names() {
		rows = append(rows, pickerRow{label: name, detail: s.game.Bots.About(name), value: name})
	}
	return rows
}

func (s *setupScene) showGameOptions(f *ui.Frame, area image.Rectangle) {
	if s.game.Window.Options == nil {
		return
	}
	panel := gamedef.OptionsPanel{Frame: f, Form: &s.form, Area: area, Prefs: s.app.prefs}
	chosen := gamedef.Choices{Seats: s.seats, Limits: s.series.Limits, Options: s.series.Options}
	chosen = s.game.Window.Options(panel, chosen)
	s.seats = chosen.Seats
	s.series.Limits = chosen.Limits
	s.series.Options = chosen.Options
}

// placeDroppedFile takes a file that was dropped beside the fields. It is the map, or else the last player.
func (s *setupScene) placeDroppedFile(path string) {
	if s.game.Maps.Matches(path) {
		s.mapField.Set(path)
	} else {
		s.players[s.seats-1].Set(path)
	}
}
