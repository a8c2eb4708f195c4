package pacman

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/lines"
)

// scoreLimit is far above any real score, and fits in an int on every platform.
const scoreLimit = 1 << 30

// ParseIntro reads the text that opens a game. The view has no pacmen or items until Next.
func ParseIntro(text string) (View, error) {
	r, err := lines.New([]byte(text))
	if err != nil {
		return View{}, err
	}
	header, ok := r.Next()
	if !ok || header != protocolHeader {
		return View{}, fmt.Errorf("the input must start with %q, not %.40q", protocolHeader, header)
	}

	settings, err := r.Ints(5, "H W PLAYERS TICKS SEED")
	if err != nil {
		return View{}, err
	}
	height := settings[0]
	width := settings[1]
	players := settings[2]
	length := settings[3]
	seed := settings[4]
	if players != 1 && players != maxSeats {
		return View{}, r.Errorf("PLAYERS must be 1 or 4, not %d", players)
	}

	if length < 1 {
		return View{}, r.Errorf("TICKS must be at least 1, not %d", length)
	}

	maze, err := readMaze(r, height, width)
	if err != nil {
		return View{}, err
	}
	h := &Helper{
		maze:    maze,
		seed:    int64(seed),
		length:  length,
		players: players,
	}
	return View{Helper: h}, r.End()
}

// Next reads a prompt of the same game, and returns the view that it describes.
func (v View) Next(prompt string) (View, error) {
	numbers, ok := strings.CutPrefix(strings.TrimSpace(prompt), "turn")
	if !ok {
		return View{}, fmt.Errorf("expected \"turn TICK\", not %.40q", prompt)
	}
	r := promptReader{maze: v.maze, words: strings.Fields(numbers)}
	h := &Helper{
		maze:    v.maze,
		seed:    v.seed,
		length:  v.length,
		players: v.players,
	}
	h.tick = r.readNumber(h.length)
	for i := range h.players {
		h.pacmen[i] = r.readPacman()
	}
	for item := range ItemKinds {
		h.itemCells[item] = r.readItemCells()
	}
	return View{Helper: h}, r.err
}

// promptReader reads the numbers of a prompt. It keeps the first error and reads only
// zeros after that, so its user has to check for an error just once, at the end.
type promptReader struct {
	maze  *Map
	words []string
	err   error
}

// readNumber reads a number from 0 to limit-1.
func (r *promptReader) readNumber(limit int) int {
	if r.err != nil {
		return 0
	}
	if len(r.words) == 0 {
		r.err = errors.New("the turn has too few numbers")
		return 0
	}
	word := r.words[0]
	r.words = r.words[1:]
	number, err := strconv.Atoi(word)
	if err != nil || number < 0 || number >= limit {
		r.err = fmt.Errorf("the turn has %.20q where a number from 0 to %d belongs", word, limit-1)
		return 0
	}
	return number
}

func (r *promptReader) readCoord() Coord {
	x := r.readNumber(r.maze.height)
	y := r.readNumber(r.maze.width)
	return Coord{X: x, Y: y}
}

func (r *promptReader) readPacman() pacmanSnapshot {
	var p pacmanSnapshot
	p.cell = r.readCoord()
	p.score = r.readNumber(scoreLimit)
	p.moving = r.readNumber(GameTicks)
	p.powerup = r.readNumber(GameTicks)
	p.speedup = r.readNumber(GameTicks)
	p.ghost = r.readNumber(GameTicks)
	p.noDead = r.readNumber(GameTicks)
	return p
}

// readItemCells reads a count, and then that many cells.
func (r *promptReader) readItemCells() []uint16 {
	maxCount := len(r.maze.wall)
	count := r.readNumber(maxCount + 1)
	var cells []uint16
	for range count {
		c := r.readCoord()
		cells = append(cells, uint16(r.maze.index(c)))
	}
	slices.Sort(cells)
	return cells
}
