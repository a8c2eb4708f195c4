package scenes

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// showLatestThoughts draws what each bot of a real-time game thought last.
func (a *app) showLatestThoughts(f *ui.Frame, picture sprites.Picture, played []game.Decision) {
	const lookBack = 64
	shown := map[int]bool{}
	for i := len(played) - 1; a.Settings.Thoughts && i >= max(0, len(played)-lookBack); i-- {
		if d := &played[i]; !shown[d.Seat] {
			shown[d.Seat] = true
			f.Thoughts(picture, d)
		}
	}
}

// musing holds a turn-based game for a moment on a move's thoughts, as they are about the board before it.
type musing struct{ ticks int }

// holds draws the thoughts of the move to come, if there is one, and reports whether it should still wait.
func (m *musing) holds(a *app, f *ui.Frame, picture sprites.Picture, upcoming []game.Decision, ticks int) bool {
	const hold = 50
	if len(upcoming) > 0 && a.Settings.Thoughts && sprites.HasThoughts(&upcoming[0]) {
		f.Thoughts(picture, &upcoming[0])
		m.ticks += ticks
		return m.ticks < hold
	}
	return false
}
