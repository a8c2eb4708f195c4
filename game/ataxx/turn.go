package ataxx

import (
	"time"

	"github.com/botcade/botcade/game"
)

// Turn is what a bot's MakeMove gets: all that it needs to choose one move.
type Turn struct {
	game.Notes
	Position Position
	// Time.Left is what remains on the player's clock. Time.Limit is what this move may take.
	Time game.Time
	// Seed differs from turn to turn. game.NewRand(Seed) keeps games repeatable.
	Seed int64
	// Stop is closed when the bot runs as a UAI engine and is told to move now. It may be nil.
	Stop <-chan struct{}
	// Progress should be called each time that a search finishes a depth. It may be nil.
	Progress func(Info)
}

// Info is a search's progress.
type Info struct {
	// Depth is how many moves ahead the search has looked.
	Depth int
	// Score is for the side to move, where 100 is about a stone.
	Score int
	// Nodes counts the positions that were visited.
	Nodes   int
	Elapsed time.Duration
	// Line is the best sequence of moves that was found.
	Line []Move
}

// View is a Turn as a game.View. It writes the Turn as the UAI commands that an engine gets.
type View struct{ *Turn }

// View implements game.State. The result is an ataxx.View.
func (s *State) View(_ int, t game.Time) game.View {
	turn := &Turn{
		Position: s.position,
		Time:     t,
		Seed:     game.SeatSeed(s.seed, s.steps),
	}
	return View{Turn: turn}
}
