package pacman

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/internal/lines"
)

const greeting = "pacman 1"

// View is a Helper as a game.View.
type View struct{ *Helper }

// View implements game.State.
func (s *State) View(seat int, _ game.Time) game.View {
	h := &Helper{maze: s.maze, seed: game.SeatSeed(s.seed, seat), tick: s.tick, players: len(s.pacmen)}
	for i := range s.pacmen {
		p := &s.pacmen[(seat+i)%len(s.pacmen)]
		h.pacmen[i] = sighting{p.Cell, p.Score, p.moving, p.Powerup, p.Speedup, p.Ghost, p.NoDead}
	}
	all := slices.Concat(s.lying[:]...)
	for item, cells := range s.lying {
		h.lying[item], all = all[:len(cells)], all[len(cells):]
	}
	return View{h}
}

// Intro implements game.View.
func (v View) Intro() string {
	return fmt.Sprintf("%s\n%d %d %d %d %d\n%s", greeting, v.maze.height, v.maze.width, v.players, GameTicks, v.seed, v.maze.rows())
}

// Prompt implements game.View.
func (v View) Prompt() string {
	text := append(make([]byte, 0, 1024), "turn "...)
	add := func(values ...int) {
		for _, value := range values {
			text = append(strconv.AppendInt(text, int64(value), 10), ' ')
		}
	}
	endLine := func() { text[len(text)-1] = '\n' }
	add(v.tick)
	endLine()
	for _, p := range v.pacmen[:v.players] {
		add(p.cell.X, p.cell.Y, p.score, p.moving, p.powerup, p.speedup, p.ghost, p.noDead)
		endLine()
	}
	for _, cells := range v.lying {
		add(len(cells))
		for _, cell := range cells {
			c := v.maze.coord(int(cell))
			add(c.X, c.Y)
		}
		endLine()
	}
	return string(text)
}

// ParseIntro reads the text that opens a game. The view has no pacmen or items until Next.
func ParseIntro(text string) (View, error) {
	r, err := lines.New([]byte(text))
	if err != nil {
		return View{}, err
	}
	if first, _ := r.Next(); first != greeting {
		return View{}, fmt.Errorf("the input must start with %q, not %.40q", greeting, first)
	}
	head, err := r.Ints(5, "H W PLAYERS TICKS SEED")
	if err != nil {
		return View{}, err
	}
	if head[2] != 1 && head[2] != maxSeats {
		return View{}, r.Errorf("PLAYERS must be 1 or 4, not %d", head[2])
	}
	m, err := readMaze(r, head[0], head[1])
	if err != nil {
		return View{}, err
	}
	return View{&Helper{maze: m, players: head[2], seed: int64(head[4])}}, r.End()
}

// Next reads a prompt of the same game.
func (v View) Next(prompt string) (View, error) {
	rest, ok := strings.CutPrefix(strings.TrimSpace(prompt), "turn")
	if !ok {
		return View{}, fmt.Errorf("expected \"turn TICK\", not %.40q", prompt)
	}
	in := numbers{fields: strings.Fields(rest)}
	h := &Helper{maze: v.maze, seed: v.seed, players: v.players, tick: in.next(GameTicks)}
	cell := func() Coord { return Coord{in.next(h.maze.height), in.next(h.maze.width)} }
	const anyScore = 1 << 30
	for i := range h.players {
		h.pacmen[i] = sighting{cell(), in.next(anyScore), in.next(GameTicks), in.next(GameTicks), in.next(GameTicks), in.next(GameTicks), in.next(GameTicks)}
	}
	for item := range h.lying {
		for range in.next(len(h.maze.wall) + 1) {
			h.lying[item] = append(h.lying[item], uint16(h.maze.index(cell())))
		}
		slices.Sort(h.lying[item])
	}
	return View{h}, in.err
}

// numbers reads a prompt's integers and keeps the first error.
type numbers struct {
	fields []string
	err    error
}

func (n *numbers) next(bound int) int {
	if n.err == nil && len(n.fields) == 0 {
		n.err = errors.New("the turn has too few numbers")
	}
	if n.err != nil {
		return 0
	}
	value, err := strconv.Atoi(n.fields[0])
	if err != nil || value < 0 || value >= bound {
		n.err = fmt.Errorf("the turn has %.20q where a number from 0 to %d belongs", n.fields[0], bound-1)
		return 0
	}
	n.fields = n.fields[1:]
	return value
}
