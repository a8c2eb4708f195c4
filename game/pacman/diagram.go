package pacman

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/lines"
)

// A diagram's characters, besides those of a maze. The items are in the order of their kinds.
const (
	itemChars   = "apbc*"
	pacmanChars = "0123"
)

// ParseDiagram returns the Helper that a bot would get in a position that is drawn as text. It is for tests.
//
//	#######
//	#a.0.p#
//	#######
//	tick=600
//	pacman=0 score=120 boots=40
//
// In the rows, # is a wall and . is floor. The items are a (apple), p (pineapple), b (boots), c (cloak) and * (star).
// You are 0, and your rivals are 1, 2 and 3: all of them, or none. Spaces and blank lines mean nothing.
//
// A line of NAME=VALUE words may set tick, length (of the game, in ticks) and seed. After pacman=N, the rest of a line
// sets that pacman's score, and the ticks left of moving, star, boots, cloak and safe. One that cannot be drawn,
// because it is in a wall or shares its cell, gets at=X,Y instead.
func ParseDiagram(text string) (*Helper, error) {
	diagram, err := lines.ReadDiagram(text)
	if err != nil {
		return nil, err
	}
	r := diagramReader{h: &Helper{length: GameTicks}}
	if err := r.readRows(diagram.Rows); err != nil {
		return nil, err
	}
	for _, settings := range diagram.Settings {
		if err := r.readSettings(settings); err != nil {
			return nil, err
		}
	}
	if err := r.countPlayers(); err != nil {
		return nil, err
	}
	if err := r.checkPosition(); err != nil {
		return nil, err
	}
	return r.h, nil
}

// diagramReader fills in a Helper.
type diagramReader struct {
	h *Helper
	// placed says of each pacman whether it has been given a cell, and named whether a setting is about it.
	placed, named [maxSeats]bool
}

func (r *diagramReader) readRows(rows []lines.Row) error {
	height := len(rows)
	width := len(rows[0].Cells)
	if err := checkSize(height, width); err != nil {
		return err
	}
	var wall []bool
	for x, row := range rows {
		for y, char := range row.Cells {
			item := strings.IndexRune(itemChars, char)
			seat := strings.IndexRune(pacmanChars, char)
			switch {
			case item >= 0:
				r.h.itemCells[item] = append(r.h.itemCells[item], uint16(x*width+y))
			case seat >= 0 && r.placed[seat]:
				return row.Errorf(y, "pacman %d is drawn twice", seat)
			case seat >= 0:
				r.h.pacmen[seat].cell = Coord{X: x, Y: y}
				r.placed[seat] = true
			case char != wallChar && char != floorChar:
				return row.Errorf(y, "%q means nothing; use # for wall, . for floor, 0 to 3 for the pacmen, "+
					"and a, p, b, c and * for apple, pineapple, boots, cloak and star", char)
			}
			wall = append(wall, char == wallChar)
		}
	}
	r.h.maze = newMap(height, width, wall)
	return nil
}

// readSettings reads one line, which is about the game until a setting names a pacman.
func (r *diagramReader) readSettings(settings []lines.Setting) error {
	for i, s := range settings {
		var err error
		switch s.Name {
		case "tick":
			r.h.tick, err = s.Int(0, maxSeconds*TicksPerSecond)
		case "length":
			r.h.length, err = s.Int(1, maxSeconds*TicksPerSecond)
		case "seed":
			r.h.seed, err = s.Seed()
		case "pacman":
			return r.readPacman(s, settings[i+1:])
		default:
			err = s.Errorf("the game has no such setting; use tick, length or seed, or start the line with pacman=N")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *diagramReader) readPacman(number lines.Setting, settings []lines.Setting) error {
	seat, err := number.Int(0, maxSeats-1)
	if err != nil {
		return err
	}
	r.named[seat] = true
	p := &r.h.pacmen[seat]
	for _, s := range settings {
		switch s.Name {
		case "score":
			p.score, err = s.Int(0, scoreLimit-1)
		case "moving":
			p.moving, err = s.Int(0, MoveTicks-1)
		case "star":
			p.powerup, err = s.Int(0, PowerupTicks)
		case "boots":
			p.speedup, err = s.Int(0, SpeedupTicks)
		case "cloak":
			p.ghost, err = s.Int(0, GhostTicks)
		case "safe":
			p.noDead, err = s.Int(0, NoDeadTicks)
		case "at":
			err = r.readCell(seat, s)
		default:
			err = s.Errorf("a pacman has no such setting; use score, moving, star, boots, cloak, safe or at")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *diagramReader) readCell(seat int, s lines.Setting) error {
	if r.placed[seat] {
		return s.Errorf("pacman %d has a cell already; draw it or give at, but not both", seat)
	}
	height, width := r.h.MapSize()
	xText, yText, _ := strings.Cut(s.Value, ",")
	x, xErr := parseNumber(xText, 0, height-1)
	y, yErr := parseNumber(yText, 0, width-1)
	if xErr != nil || yErr != nil {
		return s.Errorf("use X,Y, where X is the row (0 to %d) and Y the column (0 to %d)", height-1, width-1)
	}
	r.h.pacmen[seat].cell = Coord{X: x, Y: y}
	r.placed[seat] = true
	return nil
}

func (r *diagramReader) countPlayers() error {
	if !r.placed[0] {
		return errors.New("your own pacman is missing; draw it as 0")
	}
	r.h.players = 1
	hasRival := slices.Contains(r.placed[1:], true) || slices.Contains(r.named[1:], true)
	if !hasRival {
		return nil
	}
	if missing := slices.Index(r.placed[:], false); missing >= 0 {
		return fmt.Errorf("pacman %d is missing; a game has one pacman or four, so draw it out of the way", missing)
	}
	r.h.players = maxSeats
	return nil
}

// checkPosition refuses what the rules never allow, and what they could not play on from.
func (r *diagramReader) checkPosition() error {
	h := r.h
	if h.tick >= h.length {
		return fmt.Errorf("the game is over at tick %d; lower the tick, or set a length above it", h.tick)
	}
	stars := len(h.itemCells[Star])
	for seat, p := range h.pacmen[:h.players] {
		if p.powerup > 0 {
			stars++
		}
		if p.moving == 0 && p.ghost == 0 && h.IsWall(p.cell.X, p.cell.Y) {
			return fmt.Errorf("pacman %d rests in a wall; move it, or give it a cloak", seat)
		}
	}
	if stars > 1 {
		return fmt.Errorf("%d stars are drawn or held; a game has at most one", stars)
	}
	return nil
}
