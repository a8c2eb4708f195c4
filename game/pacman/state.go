package pacman

import (
	"fmt"
	"math/rand/v2"

	"github.com/botcade/botcade/game"
)

// Pacman is one player's figure.
type Pacman struct {
	// Cell is where it stands, or the cell that it heads for.
	Cell   Coord
	Facing Action
	// Behind is how many eighths of a cell it still has to go.
	Behind int
	Score  int
	// The ticks left of the star, the boots, the cloak, and the safety after a theft.
	Powerup, Speedup, Ghost, NoDead int
	Faults                          int
	// Out is set once it rests for good.
	Out bool

	// moving is the ticks until it arrives, pace the eighths a tick, rest the ticks lost to a fault.
	moving, pace, rest int
}

// Event is a pick-up or a theft.
type Event struct {
	Seat   int
	Item   Item
	Cell   Coord
	Points int
	// Victim is the seat that was robbed, or -1 for a pick-up.
	Victim int
}

// State is a game of Pacman. One step is one tick.
type State struct {
	maze   *Map
	seed   int64
	rng    *rand.Rand
	tick   int
	pacmen []Pacman
	events []Event
	// open marks the cells that can be reached on foot from a start; openCells lists them.
	open      []bool
	openCells []uint16
	stock
}

// New deals a game for one or four players.
func New(m *Map, players int, seed int64) (*State, error) {
	if players != 1 && players != maxSeats {
		return nil, fmt.Errorf("pacman is for 1 or 4 players, not %d", players)
	}
	s := &State{maze: m, seed: seed, rng: game.NewRand(seed), open: m.reachable(players), events: make([]Event, 0, 2*maxSeats)}
	for cell, open := range s.open {
		if open {
			s.openCells = append(s.openCells, uint16(cell))
		}
	}
	for _, start := range m.Starts(players) {
		s.pacmen = append(s.pacmen, Pacman{Cell: start, Facing: Right})
	}
	s.deal()
	return s, nil
}

// Map returns the maze.
func (s *State) Map() *Map { return s.maze }

// Tick is the number of ticks played.
func (s *State) Tick() int { return s.tick }

// Seats is the number of pacmen.
func (s *State) Seats() int { return len(s.pacmen) }

// Pacman returns a seat's figure.
func (s *State) Pacman(seat int) Pacman { return s.pacmen[seat] }

// Items returns where the items of a kind lie.
func (s *State) Items(item Item) []Coord { return s.maze.coords(s.lying[item]) }

// Events returns what happened in the last tick. The next tick overwrites it.
func (s *State) Events() []Event { return s.events }

// Over implements game.State.
func (s *State) Over() bool { return s.tick >= GameTicks }

// Deciding implements game.State.
func (s *State) Deciding(seats []int) []int {
	for seat := range s.pacmen {
		if p := &s.pacmen[seat]; p.moving == 0 && p.rest == 0 && !p.Out {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Check implements game.State.
func (s *State) Check(move string) (string, error) {
	action, err := ParseAction(move)
	return action.String(), err
}

// Scores implements game.State.
func (s *State) Scores() []int {
	scores := make([]int, len(s.pacmen))
	for seat := range s.pacmen {
		scores[seat] = s.pacmen[seat].Score
	}
	return scores
}

// Ranks implements game.State.
func (s *State) Ranks() []int { return game.RankScores(s.Scores()) }

// CanGo reports whether an action would move a seat's pacman from its cell.
func (s *State) CanGo(seat int, a Action) bool {
	p := &s.pacmen[seat]
	return a != Stay && (p.Ghost > 0 || !s.maze.wall[s.maze.index(s.maze.neighbor(p.Cell, a))])
}

func (m *Map) coords(cells []uint16) []Coord {
	coords := make([]Coord, len(cells))
	for i, cell := range cells {
		coords[i] = m.coord(int(cell))
	}
	return coords
}
