package scenes

// This file has the set-up screen's controls that fill in its fields without typing.

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// showLevelStepper shows the level of the last player, and gives all the rivals a new one.
func (s *setupScene) showLevelStepper(box image.Rectangle) {
	levels := s.game.Window.Levels
	lastSeat := s.seats - 1
	current := slices.IndexFunc(levels, func(level gamedef.Level) bool {
		return level.Bot == s.players[lastSeat].player()
	})
	name := "as entered"
	if current >= 0 {
		name = levels[current].Name
	}
	step := s.form.Stepper("Rivals", name, box)
	if step == 0 {
		return
	}
	next := levels[ui.Cycle(current, step, len(levels))]
	for seat := 1; seat <= lastSeat; seat++ {
		// Other people keep their seats, except the last, so that there is at least one bot.
		if seat == lastSeat || !s.players[seat].isPerson() {
			s.players[seat].Set(next.Bot)
		}
	}
}

// showShortcuts takes its room off the bottom of an area.
func (s *setupScene) showShortcuts(area *image.Rectangle) {
	hasRecent := len(s.recentSetups()) > 0
	rowCount := 3
	if hasRecent {
		rowCount++
	}
	rows := sprites.CutBottom(area, rowCount*(ui.RowHeight+ui.RowGap)-ui.RowGap, 8)
	s.showMapStepper(ui.NextRow(&rows))
	s.app.showSkinStepper(&s.form, ui.NextRow(&rows))
	if hasRecent {
		s.showRecentStepper(ui.NextRow(&rows))
	}
	s.showHelpAndEdit(ui.NextRow(&rows))
}

func (s *setupScene) showMapStepper(box image.Rectangle) {
	shown := s.mapPath()
	if shown == "" {
		shown = s.game.Window.NoMap
	}
	step := s.form.Stepper("Map", shown, box)
	if step == 0 {
		return
	}
	// The empty path stands for the default map.
	paths := []string{""}
	for _, path := range assets.Maps(s.game.Maps.Extension) {
		if path != s.game.Maps.Default {
			paths = append(paths, path)
		}
	}
	current := slices.Index(paths, s.mapPath())
	s.mapField.Set(paths[ui.Cycle(current, step, len(paths))])
}

func (s *setupScene) showHelpAndEdit(row image.Rectangle) {
	editable := s.game.Window.EditMap != nil
	helpBox, editBox := ui.Halves(row, 8)
	if !editable {
		helpBox = row
	}
	if s.form.Button("How to play", helpBox) {
		s.app.scenes.open(&helpScene{app: s.app, game: s.game})
	}
	if editable && s.form.Button("Edit this map", editBox) {
		s.app.openEditor(s.series, s.useSavedMap)
	}
}

func (s *setupScene) useSavedMap(path string) {
	s.mapField.Set(path)
	// The path may be the same as before, but the file is not.
	s.preview.fresh = false
}

func (s *setupScene) recentSetups() []settings.Setup {
	return s.app.prefs.Recent[s.game.Name]
}

func (s *setupScene) showRecentStepper(box image.Rectangle) {
	recent := s.recentSetups()
	var names []string
	for _, player := range recent[s.recentIndex].Players {
		if player == "" {
			player = "you"
		}
		names = append(names, player)
	}
	shown := fmt.Sprintf("%d: %s", s.recentIndex+1, strings.Join(names, ", "))
	if step := s.form.Stepper("Recent", shown, box); step != 0 {
		s.recentIndex = ui.Cycle(s.recentIndex, step, len(recent))
		s.recall(recent[s.recentIndex])
	}
}

// remember adds what is entered now to the recent set-ups.
func (s *setupScene) remember() {
	setup := settings.Setup{Map: s.mapPath(), Options: s.series.Options, Limits: s.series.Limits}
	for seat := range s.seats {
		setup.Players = append(setup.Players, s.players[seat].player())
	}
	s.app.prefs.Remember(s.game.Name, setup)
	s.recentIndex = 0
}

// recall fills the screen from a recent set-up. It ignores one that makes no game, as the settings' file may have
// been edited by hand.
func (s *setupScene) recall(setup settings.Setup) {
	series := s.series
	series.Limits = setup.Limits
	series.Options = setup.Options
	hasTimeLimit := setup.Limits.Clock > 0 || setup.Limits.MoveTime > 0
	if !hasTimeLimit || !s.game.Allows(len(setup.Players)) {
		return
	}
	// The options are tried on the default map. If the set-up's own map has gone, its field will say so.
	if err := loadMap(&series, ""); err != nil {
		return
	}
	if err := series.Check(); err != nil {
		return
	}

	s.series = series
	s.seats = len(setup.Players)
	s.preview.fresh = false
	s.mapField.Set(setup.Map)
	for seat, player := range setup.Players {
		s.players[seat].Set(player)
	}
}
