package pacman

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
)

// protocolHeader is the first line that a program gets: the game, and the version of the protocol.
const protocolHeader = "pacman 1"

// View is a Helper as a game.View. It writes what the Helper knows as the text that a program gets.
type View struct{ *Helper }

// View implements game.State. The result is a pacman.View.
func (s *State) View(seat int, _ game.Time) game.View {
	h := &Helper{
		maze:    s.maze,
		seed:    game.SeatSeed(s.botSeed, seat),
		tick:    s.tick,
		length:  s.options.ticks,
		players: len(s.pacmen),
	}
	for i := range s.pacmen {
		p := &s.pacmen[(seat+i)%len(s.pacmen)]
		h.pacmen[i] = pacmanSnapshot{
			cell:    p.Cell,
			score:   p.Score,
			moving:  p.movingTicks,
			powerup: p.Powerup,
			speedup: p.Speedup,
			ghost:   p.Ghost,
			noDead:  p.NoDead,
		}
	}
	// The lists of items are copied into one slice, which is then cut up. That allocates only once.
	copied := slices.Concat(s.itemCells[:]...)
	for item, cells := range s.itemCells {
		h.itemCells[item] = copied[:len(cells)]
		copied = copied[len(cells):]
	}
	return View{Helper: h}
}

// Intro implements game.View. After the header come "H W PLAYERS TICKS SEED" and the rows of the maze.
func (v View) Intro() string {
	settings := fmt.Sprintf("%d %d %d %d %d", v.maze.height, v.maze.width, v.players, v.length, v.seed)
	return protocolHeader + "\n" + settings + "\n" + v.maze.formatRows()
}

// Prompt implements game.View. After "turn TICK" come a line for each pacman and one for each kind of item.
func (v View) Prompt() string {
	// This is room enough on most maps, so the text seldom has to be copied as it grows.
	const usualBytes = 1024
	text := make([]byte, 0, usualBytes)

	text = append(text, "turn "...)
	text = appendNumbers(text, v.tick)
	endLine(text)
	for _, p := range v.pacmen[:v.players] {
		text = appendNumbers(text, p.cell.X, p.cell.Y, p.score, p.moving, p.powerup, p.speedup, p.ghost, p.noDead)
		endLine(text)
	}
	for _, cells := range v.itemCells {
		text = appendNumbers(text, len(cells))
		for _, cell := range cells {
			c := v.maze.coord(int(cell))
			text = appendNumbers(text, c.X, c.Y)
		}
		endLine(text)
	}
	return string(text)
}

// appendNumbers writes each number with a space after it.
func appendNumbers(text []byte, numbers ...int) []byte {
	for _, number := range numbers {
		text = strconv.AppendInt(text, int64(number), 10)
		text = append(text, ' ')
	}
	return text
}

// endLine replaces the space after the last number with a line end.
func endLine(text []byte) {
	text[len(text)-1] = '\n'
}
