package pacman

import (
	"math"

	"github.com/botcade/botcade/game"
)

// eighths is the number of positions from one cell to the next.
const eighths = 8

// Step implements game.State: it plays one tick.
func (s *State) Step(decisions []game.Decision) {
	s.events = s.events[:0]
	for i := range decisions {
		s.begin(&decisions[i])
	}
	for seat := range s.pacmen {
		s.pacmen[seat].advance()
	}
	s.pickUp()
	s.steal()
	s.restock()
	s.putBack()
	s.tick++
}

func (s *State) begin(d *game.Decision) {
	p := &s.pacmen[d.Seat]
	if d.Fault != nil {
		p.Faults++
		p.rest = faultRestTicks
		p.Out = d.Fault.Gone || p.Faults >= maxFaults
		return
	}
	action, _ := ParseAction(d.Move)
	if !s.CanGo(d.Seat, action) {
		return
	}
	p.pace = 1
	if p.Speedup > 0 {
		p.pace = 2
	}
	p.Cell, p.Facing = s.maze.neighbor(p.Cell, action), action
	p.Behind, p.moving = eighths, MoveTicks/p.pace
}

// advance moves the pacman on and counts its timers down.
func (p *Pacman) advance() {
	p.Behind = max(0, p.Behind-p.pace)
	p.moving = max(0, p.moving-1)
	p.rest = max(0, p.rest-1)
	p.Powerup = max(0, p.Powerup-1)
	p.Speedup = max(0, p.Speedup-1)
	p.Ghost = max(0, p.Ghost-1)
	p.NoDead = max(0, p.NoDead-1)
}

func (s *State) pickUp() {
	for seat := range s.pacmen {
		p := &s.pacmen[seat]
		if p.moving > 0 {
			continue
		}
		cell := s.maze.index(p.Cell)
		if item := s.itemAt[cell]; item != noItem {
			s.remove(item, cell)
			s.grant(s.drawTaker(p.Cell), item)
		}
	}
}

// drawTaker picks one of the pacmen at rest on a cell.
func (s *State) drawTaker(cell Coord) int {
	seats := make([]int, 0, maxSeats)
	for seat := range s.pacmen {
		if p := &s.pacmen[seat]; p.moving == 0 && p.Cell == cell {
			seats = append(seats, seat)
		}
	}
	if len(seats) == 1 {
		return seats[0]
	}
	return seats[s.rng.IntN(len(seats))]
}

func (s *State) grant(seat int, item Item) {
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
	s.events = append(s.events, Event{Seat: seat, Item: item, Cell: p.Cell, Points: item.Points(), Victim: -1})
}

// steal needs no tie-break: the one star wears off long before it returns.
func (s *State) steal() {
	for seat := range s.pacmen {
		thief := &s.pacmen[seat]
		if thief.Powerup == 0 {
			continue
		}
		for other := range s.pacmen {
			victim := &s.pacmen[other]
			if other == seat || victim.NoDead > 0 || !s.touch(thief, victim) {
				continue
			}
			loot := victim.Score / 2
			victim.Score -= loot
			victim.NoDead = NoDeadTicks
			thief.Score += loot
			s.events = append(s.events, Event{Seat: seat, Item: Star, Cell: victim.Cell, Points: loot, Victim: other})
		}
	}
}

func (s *State) touch(a, b *Pacman) bool {
	pa, pb := a.position(), b.position()
	return gap(pa.X, pb.X, s.maze.height*eighths) < eighths/2 && gap(pa.Y, pb.Y, s.maze.width*eighths) < eighths/2
}

// position is in eighths of a cell, and not wrapped.
func (p *Pacman) position() Coord {
	d := p.Facing.Offset()
	return Coord{p.Cell.X*eighths - d.X*p.Behind, p.Cell.Y*eighths - d.Y*p.Behind}
}

// putBack frees pacmen whose cloak ran out in a wall or a sealed room.
func (s *State) putBack() {
	for seat := range s.pacmen {
		if p := &s.pacmen[seat]; p.moving == 0 && p.Ghost == 0 && !s.open[s.maze.index(p.Cell)] {
			p.Cell = s.nearestOpen(p.Cell)
		}
	}
}

func (s *State) nearestOpen(from Coord) Coord {
	best, least := from, math.MaxInt
	for _, cell := range s.openCells {
		c := s.maze.coord(int(cell))
		if steps := s.maze.straightSteps(c, from); steps < least {
			best, least = c, steps
		}
	}
	return best
}
