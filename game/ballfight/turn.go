package ballfight

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/lines"
)

// Turn is what a bot gets to choose one move. The board is the bot's own copy.
type Turn struct {
	game.Notes
	Board Board
	Time  game.Time
	// Seed differs from turn to turn. game.NewRand(Seed) keeps games repeatable.
	Seed int64
}

// View is a Turn as a game.View. It writes the Turn as the text that a program gets.
type View struct {
	*Turn
	// TopFirst is set if the prompt starts with the top row.
	TopFirst bool
}

// View implements game.State. The result is a ballfight.View.
func (s *State) View(_ int, t game.Time) game.View {
	turn := &Turn{
		Board: s.current.Board,
		Time:  t,
		Seed:  game.SeatSeed(s.seed, s.turns),
	}
	return View{Turn: turn, TopFirst: s.options.TopFirst}
}

// Intro implements game.View. A program gets nothing but the board.
func (View) Intro() string { return "" }

// Prompt implements game.View. It is the size, such as 3x2, and then a line for each row.
func (v View) Prompt() string {
	return fmt.Sprintf("%dx%d\n%s", v.Board.width, v.Board.height, v.Board.formatRows(v.TopFirst))
}

// ParsePrompt reads a program's input. The turn's seed is made from that text.
func ParsePrompt(prompt string, o Options, t game.Time) (View, error) {
	// With a space in place of the x, the size is two numbers, as in a map file.
	text := strings.Replace(prompt, "x", " ", 1)
	r, err := lines.New([]byte(text))
	if err != nil {
		return View{}, err
	}
	width, height, err := readSize(r, "COLUMNSxROWS")
	if err != nil {
		return View{}, err
	}
	board, _, err := readRows(r, width, height, MaxTypes, o.TopFirst)
	board.setMinGroup(o.MinGroup)
	turn := &Turn{
		Board: board,
		Time:  t,
		Seed:  seedFromText(prompt),
	}
	// After a bad row the view is returned too, with the rows before it.
	return View{Turn: turn, TopFirst: o.TopFirst}, err
}

// seedFromText returns a seed below 2³¹, like those of game.SeatSeed.
func seedFromText(text string) int64 {
	hash := fnv.New32a()
	hash.Write([]byte(text)) // Writing to a hash never fails.
	return int64(hash.Sum32() / 2)
}
