package scenes

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// The set-up screen's short cuts, which fill its fields without typing.

var levelNames = [...]string{"easy", "medium", "hard"}

func (s *setupScene) levelStepper(area *image.Rectangle) {
	level, name := slices.Index(s.face.levels[:], s.path(s.seats)), "as entered"
	if level >= 0 {
		name = levelNames[level]
	}
	if s.seats == 1 {
		return
	}
	by := s.form.Stepper("Rivals", name, nextRow(area))
	for i := 2; by != 0 && i <= s.seats; i++ {
		// Other people keep their seats, except the last.
		if s.path(i) != "" || i == s.seats {
			s.fields[i].Set(s.face.levels[cycle(level, by, len(levelNames))])
		}
	}
}

// choices takes its room from under the preview.
func (s *setupScene) choices(area *image.Rectangle) {
	g, recent := s.series.Game, s.app.Settings.Recent[s.series.Game.Name]
	rows := sprites.CutBottom(area, (3+min(1, len(recent)))*(ui.RowHeight+4)-4, 8)
	names := append([]string{""}, slices.DeleteFunc(assets.Maps(g.Maps.Extension), func(name string) bool { return name == g.Maps.Default })...)
	if by := s.form.Stepper("Map", cmp.Or(s.path(0), s.face.noMap), nextRow(&rows)); by != 0 {
		s.fields[0].Set(names[cycle(slices.Index(names, s.path(0)), by, len(names))])
	}
	s.app.skinStepper(&s.form, nextRow(&rows))
	if len(recent) > 0 {
		var players []string
		for _, player := range recent[s.recalled].Players {
			players = append(players, cmp.Or(player, "you"))
		}
		if by := s.form.Stepper("Recent", fmt.Sprint(s.recalled+1, ": ", strings.Join(players, ", ")), nextRow(&rows)); by != 0 {
			s.recalled = cycle(s.recalled, by, len(recent))
			s.recall(recent[s.recalled])
		}
	}
	row := nextRow(&rows)
	help := row
	if s.face.draft != nil {
		help = sprites.Column(row, 0, 2, 8)
	}
	if s.form.Button("How to play", help) {
		s.app.push(&helpScene{s.app, g})
	}
	if s.face.draft != nil && s.form.Button("Edit this map", sprites.Column(row, 1, 2, 8)) {
		s.app.push(newEditor(s.app, s.series, s.fields[0].Set))
	}
}

func (s *setupScene) remember() {
	setup := settings.Setup{Map: s.path(0), Limits: s.series.Limits}
	if len(s.series.Options) > 0 {
		setup.Options = maps.Clone(s.series.Options)
	}
	for i := range s.seats {
		setup.Players = append(setup.Players, s.path(i+1))
	}
	s.app.Settings.Remember(s.series.Game.Name, setup)
	s.recalled = 0
}

// recall ignores a set-up that makes no game, as the file may have been edited.
func (s *setupScene) recall(setup settings.Setup) {
	series := s.series
	series.Limits, series.Options = setup.Limits, map[string]string{}
	maps.Copy(series.Options, setup.Options)
	if _, err := series.LoadMaps(nil); err != nil || series.Check() != nil || series.Game.CheckSeats(len(setup.Players)) != nil || max(setup.Limits.Clock, setup.Limits.MoveTime) <= 0 {
		return
	}
	s.series, s.seats, s.previewed = series, len(setup.Players), ""
	for i, text := range append([]string{setup.Map}, setup.Players...) {
		s.fields[i].Set(text)
	}
}
