package scenes

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// moreScene has the rest of a set-up: paths, programs, seats and the game's own options.
type moreScene struct {
	setup *setupScene
	page  ui.Page
	// recentIndex says which of the recent set-ups shows.
	recentIndex int
}

func (m *moreScene) update(f *ui.Frame) {
	s := m.setup
	showKeyBar(f, menuKeys, "back")
	s.checkFields()
	_, area := f.Screen(s.game.Title+": more", pageWidth)
	page := &m.page
	page.Begin(f, area)
	s.showPlayButton(&page.Form, page.Row())

	m.showField(f, &s.mapField.Field, m.mapRows)
	for seat := range s.seats {
		field := &s.players[seat]
		m.showField(f, &field.Field, func() []pickerRow { return playerRows(s.game) })
		if field.isName {
			page.Text(fmt.Sprintf("No bot or file has this name, so a person called %s plays.", field.player()),
				sprites.Style{Color: f.Colors.Dim})
		}
	}
	if len(s.game.Seats) > 1 {
		step := page.Stepper("Players", strconv.Itoa(s.seats), page.Row())
		s.seats = s.game.Seats[ui.Cycle(slices.Index(s.game.Seats, s.seats), step, len(s.game.Seats))]
	}
	m.showRecent()
	if options := s.game.Window.Options; options != nil {
		chosen := options(page, gamedef.Choices{Limits: s.series.Limits, Options: s.series.Options})
		s.series.Limits = chosen.Limits
		s.series.Options = chosen.Options
	}
	page.End(f)

	if f.In.Dropped != "" {
		s.placeDroppedFile(f.In.Dropped)
	}
	s.openGameIfBuilt()
	if f.Pressed(input.Back) {
		s.app.scenes.close(m)
	}
}

// showField shows a field with its "Browse" button, and under them its problem.
func (m *moreScene) showField(f *ui.Frame, field *ui.Field, offered func() []pickerRow) {
	const browseWidth = 64
	a := m.setup.app
	row := m.page.Row()
	browse := sprites.CutRight(&row, browseWidth, ui.RowGap)
	focused := m.page.Field(field, row)
	if f.In.Dropped != "" && f.Hovers(row) {
		field.Set(f.In.Dropped)
		f.In.Dropped = ""
	}
	if m.page.Button("Browse", browse) {
		a.scenes.open(newPickerScene(a, field.Label, offered(), pathIn(field), field.Set))
	} else if focused && f.Pressed(input.Confirm) {
		m.setup.start()
	}
	m.page.Text(field.Problem, sprites.Style{Color: f.Colors.Bad})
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

func (m *moreScene) mapRows() []pickerRow {
	var rows []pickerRow
	for _, path := range m.setup.offeredMaps() {
		row := pickerRow{label: mapTitle(path), detail: "built in", value: path}
		if path == "" {
			row.label = m.setup.game.Window.NoMapTitle
		} else if strings.HasPrefix(path, savedPrefix) {
			row.detail = "your map"
		}
		rows = append(rows, row)
	}
	return rows
}

func playerRows(g *gamedef.Game) []pickerRow {
	bots := g.Bots
	rows := []pickerRow{{label: personHint}}
	for _, name := range bots.Names() {
		rows = append(rows, pickerRow{label: name, detail: bots.About(name), value: name})
	}
	return rows
}

func (m *moreScene) showRecent() {
	recent := m.setup.recentSetups()
	if len(recent) == 0 {
		return
	}
	m.recentIndex = min(m.recentIndex, len(recent)-1)
	var names []string
	for _, player := range recent[m.recentIndex].Players {
		names = append(names, cmp.Or(player, "you"))
	}
	shown := fmt.Sprintf("%d: %s", m.recentIndex+1, strings.Join(names, ", "))
	if step := m.page.Stepper("Recent", shown, m.page.Row()); step != 0 {
		m.recentIndex = ui.Cycle(m.recentIndex, step, len(recent))
		m.setup.recall(recent[m.recentIndex])
	}
}
