package scenes

import (
	"slices"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/sound"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// musical is a scene that has a tune of its own.
type musical interface {
	// music also reports whether the tune plays now, or waits.
	music() (tune string, playing bool)
}

// The end of a game is silent, so that its jingle is heard alone.
func (s *gameScreen) music() (string, bool) {
	return s.game.series.Game.Name, !s.pace.paused && !s.game.over()
}

func (s *realTimeScene) music() (string, bool) {
	tune, playing := s.gameScreen.music()
	return tune, playing && s.countdown == 0
}

func (s *replayScene) music() (string, bool) {
	return s.playback.Game.Name, !s.pace.paused && !s.playback.Cursor.State.Over()
}

// music returns the tune of the game that is open, or else the title's.
func (a *app) music() (tune string, playing bool) {
	for _, s := range slices.Backward(a.scenes.stack) {
		game, ok := s.(musical)
		if !ok {
			continue
		}
		tune, playing = game.music()
		// A menu over a game stops its music, except for the one where its volume is chosen.
		_, inSettings := a.scenes.top().(*settingsScene)
		return tune, inSettings || (playing && s == a.scenes.top())
	}
	return sound.TitleTune, true
}

// playSounds plays a tick's cue, and keeps the music going.
func (a *app) playSounds(f *ui.Frame) {
	a.addWindowCues(f)
	tune, playing := a.music()
	musicVolume := 0.0
	if playing && !a.prefs.Muted && !a.inBackground {
		musicVolume = float64(a.prefs.Music) / settings.MaxVolume
	}
	a.speaker.PlayMusic(tune, musicVolume)
	if !a.prefs.Muted {
		a.speaker.Play(f.Cue, float64(a.prefs.Volume)/settings.MaxVolume)
	}
}

// addWindowCues asks for the sounds that no widget and no picture asks for.
func (a *app) addWindowCues(f *ui.Frame) {
	if f.Pressed(input.Back) {
		f.Sound(sprites.Back)
	}
	const switches = input.Pause | input.Restart | input.Faster | input.Slower | input.Fullscreen |
		input.Fancy | input.Animation | input.Output | input.Evaluation | input.View | input.Chart
	if f.Pressed(switches) {
		f.Sound(sprites.Blip)
	}
	var game *realTimeScene
	if !a.scenes.empty() {
		game, _ = a.scenes.top().(*realTimeScene)
	}
	if game != nil && game.countdown == 0 && a.countingDown {
		f.Sound(sprites.Go)
	}
	a.countingDown = game != nil && game.countdown > 0
}
