package ballfight

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/internal/lines"
)

// Turn is what a controller gets: its own copy of the board, as a program does.
type Turn struct {
	game.Notes
	Board Board
	Time  game.Time
	// Seed differs from turn to turn. game.NewRand(Seed) keeps games repeatable.
	Seed int64
}

// View is a Turn as a game.View.
type View struct {
	*Turn
	// TopFirst is set if the prompt starts with the top row.
	TopFirst bool
}

// View implements game.State.
func (s *State) View(_ int, t game.Time) game.View {
	return View{&Turn{Board: s.current.Board, Time: t, Seed: game.SeatSeed(s.seed, s.turns)}, s.options.TopFirst}
}

// Intro implements game.View. A program gets nothing but the board.
func (View) Intro() string { return "" }

// Prompt implements game.View.
func (v View) Prompt() string {
	return fmt.Sprintf("%dx%d\n%s", v.Board.width, v.Board.height, v.Board.rows(v.TopFirst))
}

// ParsePrompt reads a program's input. The turn's seed is made from that text.
func ParsePrompt(prompt string, o Options, t game.Time) (View, error) {
	r, err := lines.New([]byte(strings.Replace(prompt, "x", " ", 1)))
	if err != nil {
		return View{}, err
	}
	size, err := r.Ints(2, "COLUMNSxROWS")
	if err == nil {
		err = checkSize(r, size[0], size[1])
	}
	if err != nil {
		return View{}, err
	}
	board, err := readRows(r, size[0], size[1], MaxTypes, o.TopFirst)
	board.lone = uint16(max(0, o.MinGroup-1))
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(prompt))
	return View{&Turn{Board: board, Time: t, Seed: int64(hash.Sum32() >> 1)}, o.TopFirst}, err
}
