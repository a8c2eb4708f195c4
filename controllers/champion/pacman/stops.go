package pacman

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// maxStops lets a tour keep the set of its stops in the bits of one uint64.
	maxStops = 64
	// After each stop, a tour tries this many apples and this many other items.
	applesTried = 8
	othersTried = 10
)

// victim is one more kind of item. It stands for a rival that we may rob.
const victim = pacman.ItemKinds

// stop is an item that a tour may visit.
type stop struct {
	item  pacman.Item
	value float32
	// A rival may take the item once contestedAfter ticks have passed.
	// From then on it is still there only with survivalChance.
	contestedAfter int
	survivalChance float32
	// For a victim, these say how long it cannot be robbed and how long it has boots.
	victimSafeTicks  int
	victimBootsTicks int
	// at and cell are the same place, as a coordinate and as a number of the grid.
	at   pacman.Coord
	cell int
	// onFoot holds the distances from the stop without a cloak.
	onFoot distanceMap
	// next lists the stops that are worth trying after this one, by their indexes.
	next []int
}

// stopGraph holds the stops of one decision, and the links between them.
type stopGraph struct {
	list []stop
	// all lists every index of list, because any stop may come first in a tour.
	all []int
	// rare has a bit for each stop that is not an apple.
	rare uint64
	// distancesByCell keeps the distances from a cell for as long as there is a stop on it.
	distancesByCell map[int]distanceMap
	// unusedMaps and nextStorage are memory that each decision uses again.
	unusedMaps  []distanceMap
	nextStorage [maxStops][maxStops]int
}

// cellFilter reports whether a tour may stop on a cell.
type cellFilter func(cell int) bool

// rebuild chooses the stops for a new decision, and links them. distances is measured from our pacman.
func (s *stopGraph) rebuild(h *pacman.Helper, g *grid, distances distanceMap, w *weights, isWanted cellFilter) {
	s.choose(h, g, distances, w, isWanted)
	s.dropUnusedDistances()
	for i := range s.list {
		s.list[i].onFoot = s.distancesFrom(g, s.list[i].cell)
		s.link(g, i)
	}
}

// choose lists the nearest items and victims as stops, of those on cells that isWanted allows.
func (s *stopGraph) choose(h *pacman.Helper, g *grid, distances distanceMap, w *weights, isWanted cellFilter) {
	const (
		// We may find a cloak, so no item counts as more than this many times its straight distance away.
		maxDetour = 3
		// Apples count as this many times farther away, so that they do not crowd out the rare items.
		applePenalty = 4
		// A victim is valued at this share of what a theft would bring.
		victimShare = 0.7
	)

	nearest := make(shortlist[stop], 0, maxStops)
	consider := func(target stop) {
		target.cell = g.cell(target.at)
		if !isWanted(target.cell) {
			return
		}
		distance := min(distances.steps(target.cell), maxDetour*g.straightSteps(h.Me(), target.at))
		if target.item == pacman.Apple {
			distance *= applePenalty
		}
		nearest = nearest.add(distance, target)
	}
	for item := range pacman.ItemKinds {
		value := w.itemValue[item]
		if item == pacman.Star {
			value += starValue(h)
		}
		for _, at := range h.Items(item) {
			consider(stop{
				item:  item,
				at:    at,
				value: value,
			})
		}
	}
	if h.PacmanPowerupCD(self) > 0 || len(h.Stars()) > 0 {
		for other := 1; other < h.PacmanCount(); other++ {
			consider(stop{
				item:             victim,
				at:               h.PacmanCoord(other),
				value:            theftValue(h, other) * victimShare,
				victimSafeTicks:  h.PacmanNoDeadCD(other),
				victimBootsTicks: h.PacmanSpeedupCD(other),
			})
		}
	}
	s.setStops(nearest)
}

func (s *stopGraph) setStops(chosen shortlist[stop]) {
	s.list = s.list[:0]
	s.all = s.all[:0]
	s.rare = 0
	for i := range chosen {
		s.list = append(s.list, chosen[i].value)
		s.all = append(s.all, i)
		if s.list[i].item != pacman.Apple {
			s.rare |= 1 << i
		}
	}
}

// dropUnusedDistances forgets the distances from cells that no longer have a stop.
func (s *stopGraph) dropUnusedDistances() {
	for cell, distances := range s.distancesByCell {
		hasStop := slices.ContainsFunc(s.list, func(target stop) bool { return target.cell == cell })
		if !hasStop {
			s.unusedMaps = append(s.unusedMaps, distances)
			delete(s.distancesByCell, cell)
		}
	}
}

// distancesFrom returns the distances on foot from a cell. It measures them only once.
func (s *stopGraph) distancesFrom(g *grid, cell int) distanceMap {
	if distances, ok := s.distancesByCell[cell]; ok {
		return distances
	}
	var distances distanceMap
	if len(s.unusedMaps) > 0 {
		last := len(s.unusedMaps) - 1
		distances = s.unusedMaps[last]
		s.unusedMaps = s.unusedMaps[:last]
	}
	distances = g.measure(distances, cell, 0)
	if s.distancesByCell == nil {
		s.distancesByCell = map[int]distanceMap{}
	}
	s.distancesByCell[cell] = distances
	return distances
}

// link lists what is worth trying after a stop: the star, every victim, the nearest other items and the nearest apples.
func (s *stopGraph) link(g *grid, from int) {
	// A walk counts as at most this many times the straight distance.
	const maxDetour = 2

	origin := &s.list[from]
	origin.next = s.nextStorage[from][:0]
	apples := make(shortlist[int], 0, applesTried)
	others := make(shortlist[int], 0, othersTried)
	for to := range s.list {
		if to == from {
			continue
		}
		target := &s.list[to]
		// We do not know yet whether a tour will have a cloak here, so both distances count.
		straight := g.straightSteps(origin.at, target.at)
		distance := straight + min(origin.onFoot.steps(target.cell), maxDetour*straight)
		switch target.item {
		case pacman.Apple:
			apples = apples.add(distance, to)
		case pacman.Star, victim:
			origin.next = append(origin.next, to)
		default:
			others = others.add(distance, to)
		}
	}
	for _, other := range others {
		origin.next = append(origin.next, other.value)
	}
	for _, apple := range apples {
		origin.next = append(origin.next, apple.value)
	}
}
