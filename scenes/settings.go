package scenes

import (
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// settingsScene has the settings that are not tied to one game.
type settingsScene struct {
	app  *app
	form ui.Form
}

func (s *settingsScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	box := f.Dialog("Settings", 420, 330)
	prefs := s.app.prefs
	s.form.Begin(f)
	s.form.Number("Volume", &prefs.Volume, 0, settings.MaxVolume, ui.NextRow(&box))
	s.app.showSkinStepper(&s.form, ui.NextRow(&box))
	s.form.Toggle("Mute (F3)", &prefs.Muted, ui.NextRow(&box))
	s.form.Toggle("Reduce motion: no particles, fades or bobbing", &prefs.ReduceMotion, ui.NextRow(&box))
	s.form.Toggle("Animate moves in "+s.gamesOfTurns(), &prefs.Animation, ui.NextRow(&box))
	s.form.Toggle("Show what bots mark and say (T)", &prefs.Thoughts, ui.NextRow(&box))
	if s.form.Button("Back", sprites.CutBottom(&box, ui.RowHeight, 0)) || f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// gamesOfTurns lists the titles of the games whose moves can be animated.
func (s *settingsScene) gamesOfTurns() string {
	var titles []string
	for _, g := range s.app.games {
		if g.Window.Turns != nil {
			titles = append(titles, g.Title)
		}
	}
	return strings.Join(titles, " and ")
}
