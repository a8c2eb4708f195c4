package pacman

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// maxStops lets a tour keep its visits in one word.
	maxStops = 64
	// nearApples is how many apples a tour considers from each stop. Rarer items are all considered.
	nearApples = 9
)

// prey is the item of a stop that is a rival to rob.
const prey = pacman.ItemKinds

// stop is an item that a tour may visit.
type stop struct {
	item  pacman.Item
	worth float32
	// After the tick due, an item is still there only with the chance left.
	due  int
	left float32
	// safe is how long a prey cannot be robbed, and quick how long it has boots.
	safe, quick int
	at          pacman.Coord
	cell        int
	// steps is the distance from us. remoteness decides which stops are left out.
	steps, remoteness int
	// legs lead to the stops that are worth trying next.
	legs []leg
}

// leg is the way to a stop, on foot and through walls.
type leg struct{ to, foot, straight int }

type stops struct {
	list []stop
	// first lead from where we stand.
	first []leg
	// onFoot keeps the distances from the cells of items, for as long as they are stops.
	onFoot map[int]field
	spare  []field
	legs   [maxStops][maxStops]leg
}

// survey lists the nearest items, rare ones first, and the legs between them.
func (s *stops) survey(h *pacman.Helper, g *grid, mine field, worth [pacman.ItemKinds]float32) {
	s.list = s.list[:0]
	add := func(st stop) {
		st.cell = g.cell(st.at)
		st.steps = mine.steps(st.cell)
		if st.remoteness = min(st.steps, 3*g.straight(h.Me(), st.at)); st.item == pacman.Apple {
			st.remoteness *= 4
		}
		at := len(s.list)
		for at > 0 && s.list[at-1].remoteness > st.remoteness {
			at--
		}
		if at < maxStops {
			s.list = slices.Insert(s.list[:min(len(s.list), maxStops-1)], at, st)
		}
	}
	worth[pacman.Star] += starStakes(h)
	for item := range pacman.ItemKinds {
		for _, at := range h.Items(item) {
			add(stop{item: item, at: at, worth: worth[item]})
		}
	}
	for other := 1; other < h.PacmanCount() && (h.PacmanPowerupCD(0) > 0 || len(h.Stars()) > 0); other++ {
		add(stop{item: prey, at: h.PacmanCoord(other), worth: loot(h, other) * 0.7, safe: h.PacmanNoDeadCD(other), quick: h.PacmanSpeedupCD(other)})
	}
	s.forgetGone()
	s.first = s.first[:0]
	for i := range s.list {
		s.connect(g, i)
		s.first = append(s.first, leg{i, s.list[i].steps, s.list[i].steps})
	}
}

func (s *stops) forgetGone() {
	if s.onFoot == nil {
		s.onFoot = map[int]field{}
	}
	for cell, f := range s.onFoot {
		if !slices.ContainsFunc(s.list, func(st stop) bool { return st.cell == cell }) {
			s.spare = append(s.spare, f)
			delete(s.onFoot, cell)
		}
	}
}

func (s *stops) fieldOf(g *grid, cell int) field {
	f := s.onFoot[cell]
	if f == nil {
		if last := len(s.spare) - 1; last >= 0 {
			f, s.spare = s.spare[last], s.spare[:last]
		}
		f = g.spread(f, cell, 0)
		s.onFoot[cell] = f
	}
	return f
}

// connect gives a stop its legs: to the nearest apples, and to everything else.
func (s *stops) connect(g *grid, from int) {
	origin := &s.list[from]
	f := s.fieldOf(g, origin.cell)
	legs := s.legs[from][:0]
	apples := make([]leg, 0, nearApples+1)
	for to := range s.list {
		l := leg{to, f.steps(s.list[to].cell), g.straight(origin.at, s.list[to].at)}
		switch {
		case to == from:
		case s.list[to].item != pacman.Apple:
			legs = append(legs, l)
		default:
			at := len(apples)
			for at > 0 && apples[at-1].length() > l.length() {
				at--
			}
			if at < nearApples {
				apples = slices.Insert(apples[:min(len(apples), nearApples-1)], at, l)
			}
		}
	}
	legs = append(legs, apples...)
	origin.legs = legs
}

// length ranks legs without knowing whether there will be a cloak.
func (l leg) length() int { return l.straight + min(l.foot, 2*l.straight) }

// steps estimates a leg for a pacman with some cloaked steps left.
func (l leg) steps(cloaked int) int {
	switch {
	case cloaked >= l.straight:
		return l.straight
	case cloaked == 0 || l.foot == far:
		return l.foot
	default:
		return l.foot - (l.foot-l.straight)*cloaked/l.straight
	}
}
