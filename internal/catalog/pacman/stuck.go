package pacman

import rules "github.com/botcade/botcade/game/pacman"

const (
	axesAdvice    = "x runs down and y runs right, so up is x-1 and left is y-1"
	wallWarning   = "walks into walls again and again; " + axesAdvice
	pacingWarning = "only steps back and forth, as a bot does that has the walls or the axes wrong; " + axesAdvice

	// stuckTurns is so many that even a bot that moves at random gets away long before.
	stuckTurns = 60
)

// stuckWatch follows one pacman's moves, to see if it gets nowhere.
type stuckWatch struct {
	// bumps and reversals count its latest turns, as far back as they scored nothing and made no headway.
	bumps, reversals int
	lastStep         rules.Coord
	score            int
}

// see takes the next turn. It returns a warning for as long as the pacman is stuck, and else "".
func (w *stuckWatch) see(h *rules.Helper, move string) string {
	action, err := rules.ParseAction(move)
	if err != nil || action == rules.Stay {
		return ""
	}
	step := action.Offset()
	goesBack := step == rules.Coord{X: -w.lastStep.X, Y: -w.lastStep.Y}
	switch {
	case h.PacmanScore(0) > w.score:
		w.bumps, w.reversals = 0, 0
	case hitsWall(h, move):
		w.bumps++
	case goesBack:
		w.reversals++
	default:
		w.bumps, w.reversals = 0, 0
	}
	w.score = h.PacmanScore(0)
	if !hitsWall(h, move) {
		w.lastStep = step
	}

	switch {
	case w.bumps+w.reversals < stuckTurns:
		return ""
	case w.bumps > 0:
		return wallWarning
	default:
		return pacingWarning
	}
}

func hitsWall(h *rules.Helper, move string) bool {
	action, err := rules.ParseAction(move)
	if err != nil || action == rules.Stay || h.PacmanGhostCD(0) > 0 {
		return false
	}
	next := h.Neighbor(h.Me(), action)
	return h.IsWall(next.X, next.Y)
}
