package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
)

// settingsScene has the settings of the window and of every game.
type settingsScene struct {
	app   *app
	page  ui.Page
	skins skinGallery
}

func (s *settingsScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	_, area := f.Screen("Settings", pageWidth)
	prefs := s.app.prefs
	page := &s.page
	page.Begin(f, area)

	page.Section("Sound")
	page.Level("Effects", &prefs.Volume, settings.MaxVolume, page.Row())
	page.Level("Music", &prefs.Music, settings.MaxVolume, page.Row())
	page.Toggle("Mute", &prefs.Muted, page.Row())

	page.Section("Picture")
	s.skins.show(s.app, f, &page.Form, page.Take(skinCardHeight))
	page.Toggle("Reduce motion: no particles or fades", &prefs.ReduceMotion, page.Row())
	left, right := ui.Halves(page.Row())
	if page.Button("Full screen", left) {
		f.In.Pressed |= input.Fullscreen
	}
	if page.Button("Change keys", right) {
		s.app.scenes.open(&keymapScene{app: s.app})
	}

	page.Section("During a game")
	page.Toggle("Animation of moves", &prefs.Animation, page.Row())
	for _, g := range s.app.games {
		if g.Window.Turns == nil {
			continue
		}
		for _, option := range g.Window.Turns.Switches {
			page.Toggle(option.Label, option.In(prefs), page.Row())
		}
	}
	page.Toggle("Show what bots mark and say", &prefs.Thoughts, page.Row())
	page.Toggle("Show process output", &prefs.Output, page.Row())
	page.End(f)

	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}
