package gamedef

import (
	"fmt"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// Career is what one game adds to stages. Package career has the rest.
//
// A person's moves are all of that seat's decisions, passes too. A try that is limited to some moves ends when the
// person has made them and is to move again, or when the game ends.
type Career struct {
	// Measures are what a goal can ask for, beside those that every game has.
	Measures []Measure
	// WipesOut is set if a player whose score falls to 0 is out. That earns no star, however small the rival's lead.
	WipesOut bool
	// NewPerfect returns the rival of a puzzle, for one try from its start. The person sits in seat, which counts
	// from 0, and has so many moves. It is nil if the game has no puzzles, and then so is Prove.
	NewPerfect func(setup game.Setup, seat, moves int) referee.Bot
	// Prove searches every line of a puzzle. It fails if that would take too long.
	Prove func(setup game.Setup, seat, moves int) (Proof, error)
}

// Measure is a number that a goal can ask for, such as the apples eaten.
type Measure struct {
	// Name is its word in a stage file.
	Name string
	// AtLeast and AtMost put a goal into words that start in lower case, such as "eat 5 apples".
	// One of them is nil if no goal could ask for that.
	AtLeast, AtMost func(n int) string
	// NeedsRival is set if the measure means nothing to a person who plays alone.
	NeedsRival bool
	// NewCounter starts to follow the player in a seat, in a game that is at its start.
	NewCounter func(start game.State, seat int) Counter
}

// Times says how often in the words of a goal: "once", "twice", "3 times".
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return fmt.Sprintf("%d times", n)
	}
}

// Counter keeps the value of a measure during one game.
type Counter interface {
	// Stepped is called after each step, with the decisions of all who took part in it. A state changes in place,
	// so a counter must copy whatever it wants to compare with the next one.
	Stepped(state game.State, step []game.Decision)
	Value() int
}

// Proof is the outcome of a puzzle if both sides play their best.
type Proof struct {
	// Wins is set if the person can force the game to end, and to be won, within the moves.
	Wins bool
	// BestLead is the person's score less the rival's, at the end of the try.
	BestLead int
	// FirstMoves are all of the person's first moves that reach that outcome.
	FirstMoves []string
	// Line is one way there, with the moves of both sides.
	Line []string
}

// DailyBoard is a game's part of a daily challenge.
type DailyBoard struct {
	// Map is in the standard form, and Options are those of game.Setup.
	Map     string
	Options map[string]string
	// Say is what the player is told.
	Say string
	// Rivals are compiled-in bots whose play does not depend on the machine.
	Rivals []string
	// Pacer is such a bot too. It tries the board first, and a board on which it misses a star is drawn again.
	Pacer string
	// Stars returns the goals, as in a stage file, given the Pacer's score.
	Stars func(par int) []string
}
