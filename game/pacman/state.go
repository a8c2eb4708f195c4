package pacman

import (
	"fmt"
	"math/rand/v2"

	"github.com/botcade/botcade/game"
)

// Event is a pick-up or a theft.
type Event struct {
	// Seat is who picked the item up, or the thief.
	Seat int
	// Item is Star for a theft.
	Item   Item
	Cell   Coord
	Points int
	// Victim is the seat that was robbed, or -1 for a pick-up.
	Victim int
}

// noVictim is the Victim of a pick-up.
const noVictim = -1

// maxEventsPerTick allows for each pacman to pick something up and to be robbed.
const maxEventsPerTick = 2 * maxSeats

// State is a game of Pacman. One step is one tick.
//
// Its slices are made at their full size at the start, so that a tick never allocates memory.
//
// To look ahead, copy it with [State.Clone] or [State.CopyFrom]. A plain copy, as in "next := *state", shares those
// slices. Once either of the two has played a tick, the other panics when it is used.
type State struct {
	maze    *Map
	options options
	botSeed int64
	// rng draws its numbers from luck.
	rng    *rand.Rand
	luck   *rand.PCG
	tick   int
	pacmen []Pacman
	events []Event

	// changes counts how often this State has changed its slices. allChanges includes what plain copies did to them.
	changes    int
	allChanges *int

	// reachable says of each cell whether it can be reached on foot from a start.
	// reachableCells lists those that can.
	reachable      []bool
	reachableCells []uint16

	// itemAt holds the item on each cell, or noItem.
	itemAt []Item
	// itemCells holds the cells on which each kind of item lies, sorted by x and then y.
	itemCells [ItemKinds][]uint16
	// respawnAt holds the ticks at which the missing items of each kind return, earliest first.
	respawnAt [ItemKinds][]int
	// homes holds the places that the options keep for one item each.
	homes []home
	// cleared is set once the last apple or pineapple is eaten, if none will return.
	cleared bool
}

// New starts a game for one or four players. The seed decides where items appear.
func New(m *Map, players int, seed int64) (*State, error) {
	return NewWithOptions(m, players, seed, nil)
}

// NewWithOptions is New for a game that the Options of a game.Setup change, such as a career's stage:
//
//	seconds=30             the length of the game
//	scores=0 200 100 100   what each pacman starts with
//	apples=12              how many there are; likewise pineapples, boots, cloaks and stars
//	apples=1,3 5,2-8       or where they lie and return: ROW,COLUMN, each a number or a range
//	once=apples pineapples the kinds that do not return; the game ends when no fruit is left to come
func NewWithOptions(m *Map, players int, seed int64, values map[string]string) (*State, error) {
	if players != 1 && players != maxSeats {
		return nil, fmt.Errorf("pacman is for 1 or 4 players, not %d", players)
	}
	o, err := parseOptions(m, players, values)
	if err != nil {
		return nil, err
	}
	s := emptyState(m, o, seed, m.reachable(players))
	for _, start := range m.Starts(players) {
		s.pacmen = append(s.pacmen, Pacman{Cell: start, Facing: Right})
	}
	for seat, score := range o.scores {
		s.pacmen[seat].Score = score
	}
	s.placeFirstItems()
	return s, nil
}

// emptyState returns a game that has no pacmen and no items yet.
func emptyState(m *Map, o options, seed int64, reachable []bool) *State {
	luck := game.NewSource(seed)
	s := &State{
		maze:       m,
		options:    o,
		botSeed:    seed,
		rng:        rand.New(&luck),
		luck:       &luck,
		events:     make([]Event, 0, maxEventsPerTick),
		allChanges: new(int),
		reachable:  reachable,
	}
	for cell, isReachable := range reachable {
		if isReachable {
			s.reachableCells = append(s.reachableCells, uint16(cell))
		}
	}
	return s
}

// Map returns the maze.
func (s *State) Map() *Map { return s.maze }

// Tick is the number of ticks played.
func (s *State) Tick() int { return s.tick }

// Length is the number of ticks that the game is given: GameTicks, unless an option says otherwise.
func (s *State) Length() int { return s.options.ticks }

// Seats is the number of pacmen.
func (s *State) Seats() int { return len(s.pacmen) }

// Pacman returns a seat's figure.
func (s *State) Pacman(seat int) Pacman {
	s.checkFresh()
	return s.pacmen[seat]
}

// Items returns where the items of a kind lie.
func (s *State) Items(item Item) []Coord {
	s.checkFresh()
	return s.maze.coords(s.itemCells[item])
}

// Events returns what happened in the last tick. The next tick overwrites it.
func (s *State) Events() []Event {
	s.checkFresh()
	return s.events
}

// Over implements game.State.
func (s *State) Over() bool { return s.tick >= s.options.ticks || s.cleared }

// Deciding implements game.State.
func (s *State) Deciding(seats []int) []int {
	s.checkFresh()
	for seat := range s.pacmen {
		p := &s.pacmen[seat]
		if p.atRest() && p.restTicks == 0 && !p.Out {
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
	s.checkFresh()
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
	s.checkFresh()
	if a == Stay {
		return false
	}
	p := &s.pacmen[seat]
	if p.Ghost > 0 {
		return true
	}
	next := s.maze.neighbor(p.Cell, a)
	return !s.maze.wall[s.maze.index(next)]
}

// SeedBots makes the bots' own seeds from another number than the game's, so that they tell nothing of where
// items will appear. Call it before the first tick.
func (s *State) SeedBots(seed int64) {
	s.botSeed = seed
}
