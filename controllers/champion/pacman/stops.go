package pacman

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// maxStops lets a tour keep its visits in one word.
	maxStops = 64
	// How many apples, and how many other things, a tour considers from each stop.
	nearApples, nearOthers = 8, 10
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
	onFoot      field
	// next are the stops that are worth trying after it.
	next []int
}

type stops struct {
	list []stop
	// all numbers every stop, as any may come first.
	all []int
	// rare has a bit for each stop that is no apple.
	rare uint64
	// onFoot keeps the distances from the cells of items, for as long as they are stops.
	onFoot map[int]field
	spare  []field
	next   [maxStops][maxStops]int
}

// shortlist keeps the nearest of what it is offered, in order, up to its capacity.
type shortlist[T any] []candidate[T]

type candidate[T any] struct {
	distance int
	value    T
}

func (list shortlist[T]) offer(distance int, value T) shortlist[T] {
	at := len(list)
	for at > 0 && list[at-1].distance > distance {
		at--
	}
	if at == cap(list) {
		return list
	}
	return slices.Insert(list[:min(len(list), cap(list)-1)], at, candidate[T]{distance, value})
}

// survey lists the nearest items, rare ones first, and links them.
func (s *stops) survey(h *pacman.Helper, g *grid, mine field, style *style) {
	nearest := make(shortlist[stop], 0, maxStops)
	add := func(st stop) {
		st.cell = g.cell(st.at)
		remoteness := min(mine.steps(st.cell), 3*g.straight(h.Me(), st.at))
		if st.item == pacman.Apple {
			remoteness *= 4
		}
		nearest = nearest.offer(remoteness, st)
	}
	for item := range pacman.ItemKinds {
		worth := style.prices[item].worth
		if item == pacman.Star {
			worth += starStakes(h)
		}
		for _, at := range h.Items(item) {
			add(stop{item: item, at: at, worth: worth})
		}
	}
	for other := 1; other < h.PacmanCount() && (h.PacmanPowerupCD(0) > 0 || len(h.Stars()) > 0); other++ {
		add(stop{item: prey, at: h.PacmanCoord(other), worth: loot(h, other) * 0.7, safe: h.PacmanNoDeadCD(other), quick: h.PacmanSpeedupCD(other)})
	}
	s.list, s.all, s.rare = s.list[:0], s.all[:0], 0
	for i := range nearest {
		s.list, s.all = append(s.list, nearest[i].value), append(s.all, i)
		if s.list[i].item != pacman.Apple {
			s.rare |= 1 << i
		}
	}
	s.forgetGone()
	for i := range s.list {
		s.connect(g, i)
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

// connect links a stop to the nearest apples and the nearest other items, and to the star and every prey.
func (s *stops) connect(g *grid, from int) {
	origin := &s.list[from]
	origin.onFoot, origin.next = s.fieldOf(g, origin.cell), s.next[from][:0]
	apples, others := make(shortlist[int], 0, nearApples), make(shortlist[int], 0, nearOthers)
	for to := range s.list {
		st := &s.list[to]
		// Whether there will be a cloak is not known yet.
		straight := g.straight(origin.at, st.at)
		length := straight + min(origin.onFoot.steps(st.cell), 2*straight)
		switch {
		case to == from:
		case st.item == pacman.Apple:
			apples = apples.offer(length, to)
		case st.item == pacman.Star || st.item == prey:
			origin.next = append(origin.next, to)
		default:
			others = others.offer(length, to)
		}
	}
	for _, list := range [...]shortlist[int]{others, apples} {
		for _, near := range list {
			origin.next = append(origin.next, near.value)
		}
	}
}
