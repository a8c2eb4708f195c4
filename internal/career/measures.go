package career

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

const (
	leadMeasure  = "lead"
	placeMeasure = "place"
	wonMeasure   = "won"
	movesMeasure = "moves"
	helpMeasure  = "help"
)

// commonMeasures are those of every game. The Tracker counts the moves and the help itself.
var commonMeasures = []gamedef.Measure{
	{Name: "score", AtLeast: scoreWords, NewCounter: readFromState(scoreOf)},
	{
		Name:       leadMeasure,
		AtLeast:    leadWords,
		AtMost:     smallLeadWords,
		NeedsRival: true,
		NewCounter: readFromState(leadOf),
	},
	{Name: placeMeasure, AtMost: placeWords, NeedsRival: true, NewCounter: readFromState(placeOf)},
	{Name: wonMeasure, AtLeast: func(int) string { return "win" }, NeedsRival: true, NewCounter: readFromState(winsOf)},
	{Name: movesMeasure, AtLeast: manyMovesWords, AtMost: fewMovesWords},
	{Name: helpMeasure, AtMost: helpWords},
}

// Measures returns all that the goals of a game's stages can ask for.
func Measures(g *gamedef.Game) []gamedef.Measure {
	if g.Career == nil {
		return commonMeasures
	}
	return slices.Concat(commonMeasures, g.Career.Measures)
}

// stateCounter is for a measure that needs no memory.
type stateCounter struct {
	state game.State
	seat  int
	read  func(state game.State, seat int) int
}

func readFromState(read func(state game.State, seat int) int) func(game.State, int) gamedef.Counter {
	return func(start game.State, seat int) gamedef.Counter {
		return &stateCounter{state: start, seat: seat, read: read}
	}
}

func (c *stateCounter) Stepped(state game.State, _ []game.Decision) { c.state = state }
func (c *stateCounter) Value() int                                  { return c.read(c.state, c.seat) }

func scoreOf(state game.State, seat int) int {
	return state.Scores()[seat]
}

func leadOf(state game.State, seat int) int {
	scores := state.Scores()
	bestRival := 0
	for other, score := range scores {
		if other != seat {
			bestRival = max(bestRival, score)
		}
	}
	return scores[seat] - bestRival
}

// placeOf counts a rival who is level as ahead, so that nobody gets a place by a tie at no points.
func placeOf(state game.State, seat int) int {
	ranks := game.RankScores(state.Scores())
	if state.Over() {
		ranks = state.Ranks()
	}
	place := 0
	for _, rank := range ranks {
		if rank <= ranks[seat] {
			place++
		}
	}
	return place
}

func winsOf(state game.State, seat int) int {
	if state.Over() && placeOf(state, seat) == 1 {
		return 1
	}
	return 0
}

func scoreWords(n int) string {
	return fmt.Sprintf("score %d", n)
}

func leadWords(n int) string {
	switch {
	case n < 0:
		return fmt.Sprintf("finish at most %d behind", -n)
	case n == 0:
		return "finish level or ahead"
	case n == 1:
		return "finish ahead"
	default:
		return fmt.Sprintf("finish %d ahead", n)
	}
}

func smallLeadWords(n int) string {
	if n < 0 {
		return fmt.Sprintf("finish at least %d behind", -n)
	}
	return fmt.Sprintf("finish at most %d ahead", n)
}

func placeWords(n int) string {
	if n == 1 {
		return "come first"
	}
	return fmt.Sprintf("finish in the top %d", n)
}

func manyMovesWords(n int) string {
	return "last for " + sprites.Count(n, "move")
}

func fewMovesWords(n int) string {
	return "take at most " + sprites.Count(n, "move")
}

func helpWords(n int) string {
	switch n {
	case 0:
		return "use no hint or undo"
	case 1:
		return "use at most one hint or undo"
	default:
		return fmt.Sprintf("use at most %d hints or undos", n)
	}
}

// nameHelp lets the goals say what help is in this stage, where that is not a hint or an undo.
func (s *Stage) nameHelp() {
	words := helpWords
	if s.IsPuzzle() {
		words = helpOfOneKind("never peek at the Answer")
	} else if s.Game.Window.RealTime != nil {
		words = helpOfOneKind("never slow the game down")
	}
	for _, goal := range s.Goals {
		for i, condition := range goal.Conditions {
			if condition.Measure.Name == helpMeasure {
				goal.Conditions[i].Measure.AtMost = words
			}
		}
	}
}

// helpOfOneKind is for help that counts once, however often it is taken.
func helpOfOneKind(never string) func(n int) string {
	return func(n int) string {
		if n > 0 {
			return "take any help you like"
		}
		return never
	}
}
