package scenes

// A bot's thoughts are the cells that it marks and the words that it says, in its debug text.

import (
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// drawLatestThoughts draws what each bot of a real-time game thought last.
func drawLatestThoughts(f *ui.Frame, picture sprites.Picture, played []game.Decision) {
	const lookBack = 64
	recent := played[max(0, len(played)-lookBack):]
	drawn := map[int]bool{}
	for i, d := range slices.Backward(recent) {
		if !drawn[d.Seat] {
			drawn[d.Seat] = true
			f.Thoughts(picture, &recent[i])
		}
	}
}

// thoughtsDelay holds back a move in a game of turns, so that its thoughts can be read.
// They have to show before the move, because they are about the board as it was then.
type thoughtsDelay struct {
	shownTicks int
}

// show draws the thoughts of the coming decision, which may be nil. It reports whether the move must still wait.
func (t *thoughtsDelay) show(f *ui.Frame, picture sprites.Picture, coming *game.Decision, due int) bool {
	const delayTicks = 50
	if coming == nil || !sprites.HasThoughts(coming) {
		return false
	}
	f.Thoughts(picture, coming)
	t.shownTicks += due
	return t.shownTicks < delayTicks
}

// decisionAt returns the decision that has some index, or nil if the list is not that long.
func decisionAt(decisions []game.Decision, index int) *game.Decision {
	if index >= len(decisions) {
		return nil
	}
	return &decisions[index]
}
