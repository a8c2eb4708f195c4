package pacman

import (
	"math"

	"github.com/botcade/botcade/game"
)

// Step implements game.State: it plays one tick.
func (s *State) Step(decisions []game.Decision) {
	s.countChange()
	s.events = s.events[:0]
	for i := range decisions {
		s.applyDecision(&decisions[i])
	}
	for seat := range s.pacmen {
		s.pacmen[seat].advance()
	}
	s.pickUpItems()
	s.stealPoints()
	s.respawnItems()
	s.freeStuckPacmen()
	s.tick++
}

func (s *State) applyDecision(d *game.Decision) {
	p := &s.pacmen[d.Seat]
	if d.Fault != nil {
		p.Faults++
		p.restTicks = faultRestTicks
		p.faultTick = s.tick
		p.Out = d.Fault.Gone || p.Faults >= MaxFaults
		return
	}
	if d.Silent {
		p.Out = s.tick-p.faultTick >= SilenceTicks
		return
	}
	action, err := ParseAction(d.Move)
	if err != nil {
		// Check refuses such a move. Without that check, the pacman just stays.
		return
	}
	if s.CanGo(d.Seat, action) {
		p.startMove(action, s.maze.neighbor(p.Cell, action))
	}
}

func (s *State) pickUpItems() {
	for seat := range s.pacmen {
		p := &s.pacmen[seat]
		if !p.atRest() {
			continue
		}
		cell := s.maze.index(p.Cell)
		item := s.itemAt[cell]
		if item != noItem {
			s.removeItem(item, cell)
			taker := s.chooseTaker(p.Cell)
			s.giveItem(taker, item)
		}
	}
}

// chooseTaker picks one of the pacmen at rest on a cell. It picks at random, so that no seat is favoured.
func (s *State) chooseTaker(cell Coord) int {
	seats := make([]int, 0, maxSeats)
	for seat := range s.pacmen {
		p := &s.pacmen[seat]
		if p.atRest() && p.Cell == cell {
			seats = append(seats, seat)
		}
	}
	// Only a tie uses up a random number. Changing that would change the game of every seed.
	if len(seats) == 1 {
		return seats[0]
	}
	return seats[s.rng.IntN(len(seats))]
}

func (s *State) giveItem(seat int, item Item) {
	p := &s.pacmen[seat]
	switch item {
	case Boots:
		p.Speedup = SpeedupTicks
	case Cloak:
		p.Ghost = GhostTicks
	case Star:
		p.Powerup = PowerupTicks
	default:
		p.Score += item.Points()
	}
	s.events = append(s.events, Event{
		Seat:   seat,
		Item:   item,
		Cell:   p.Cell,
		Points: item.Points(),
		Victim: noVictim,
	})
}

// stealPoints lets the pacman with the star rob each rival that it touches. There are never
// two thieves at once, because the only star wears off long before it returns.
func (s *State) stealPoints() {
	for thiefSeat := range s.pacmen {
		thief := &s.pacmen[thiefSeat]
		if thief.Powerup == 0 {
			continue
		}
		for victimSeat := range s.pacmen {
			victim := &s.pacmen[victimSeat]
			if victimSeat != thiefSeat && victim.NoDead == 0 && s.touching(thief, victim) {
				s.rob(thiefSeat, victimSeat)
			}
		}
	}
}

func (s *State) rob(thiefSeat, victimSeat int) {
	victim := &s.pacmen[victimSeat]
	stolen := victim.Score / 2
	victim.Score -= stolen
	victim.NoDead = NoDeadTicks
	s.pacmen[thiefSeat].Score += stolen
	s.events = append(s.events, Event{
		Seat:   thiefSeat,
		Item:   Star,
		Cell:   victim.Cell,
		Points: stolen,
		Victim: victimSeat,
	})
}

// touching reports whether two pacmen are less than half a cell apart on both axes.
func (s *State) touching(a, b *Pacman) bool {
	const halfCell = eighthsPerCell / 2
	positionA := a.exactPosition()
	positionB := b.exactPosition()
	return wrappedDistance(positionA.X, positionB.X, s.maze.height*eighthsPerCell) < halfCell &&
		wrappedDistance(positionA.Y, positionB.Y, s.maze.width*eighthsPerCell) < halfCell
}

// freeStuckPacmen moves each pacman whose cloak ran out in a wall or in a sealed room.
func (s *State) freeStuckPacmen() {
	for seat := range s.pacmen {
		p := &s.pacmen[seat]
		if p.atRest() && p.Ghost == 0 && !s.reachable[s.maze.index(p.Cell)] {
			p.Cell = s.nearestReachable(p.Cell)
		}
	}
}

// nearestReachable measures through walls. A tie goes to the lower x, and then to the lower y.
func (s *State) nearestReachable(from Coord) Coord {
	nearest := from
	fewestSteps := math.MaxInt
	for _, cell := range s.reachableCells {
		c := s.maze.coord(int(cell))
		steps := s.maze.stepsThroughWalls(c, from)
		if steps < fewestSteps {
			nearest = c
			fewestSteps = steps
		}
	}
	return nearest
}
