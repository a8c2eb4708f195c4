package pacman

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// maxHorizon is the most ticks that a tour covers.
	maxHorizon = 512
	// slotTicks is the length of a slot of time.
	slotTicks = 8
	// maxBeamWidth is the most tours that a slot holds.
	maxBeamWidth = 16
)

// tour is a sequence of stops. It is stored as its last stop and a pointer to the tour before that.
// Tours are copied very often, so the numbers have small types.
type tour struct {
	// visited has a bit for each stop of the tour.
	visited  uint64
	previous *tour
	// points is what the tour collects, with later points counting less.
	points float32
	// value is points, plus the worth of the boots and the cloak that are left at the end.
	value    float32
	lastStop int16
	// ticks is how long the tour takes.
	ticks int16
	// These are the ticks of each power-up that are left at the end.
	bootsTicks int16
	cloakTicks int16
	starTicks  int16
}

// powerUps holds the ticks that are left of each power-up.
type powerUps struct {
	boots int
	cloak int
	star  int
}

// planner finds a good tour by a beam search over time. Tours that end in the same
// slot of time compete, and only the best few of each slot are made longer.
type planner struct {
	weights *weights
	// router starts at the end of the tour that is being extended.
	router router
	slots  [maxHorizon / slotTicks]slot
	// ticksLeft is the rest of the game, and maxTicks the longest that a tour may take.
	ticksLeft int
	maxTicks  int
	// starDueTicks is the time until the star returns. nextStarValue is what is at stake then, or 0 if none is to come.
	starDueTicks  int
	nextStarValue float32
	// lastPlan lists the cells of the tour that the last decision chose.
	lastPlan []int
	// retraced is room for the tours that retraceLastPlan builds.
	retraced [maxStops]tour
}

// plan returns the first stop of the best tour, or nil if there is no tour.
func (p *planner) plan(h *pacman.Helper, stops *stopGraph) *stop {
	for i := range p.slots {
		p.slots[i].reset()
	}
	p.ticksLeft = h.TicksLeft()
	p.maxTicks = min(p.weights.horizon-1, p.ticksLeft)

	start := &tour{
		bootsTicks: int16(h.PacmanSpeedupCD(self)),
		cloakTicks: int16(h.PacmanGhostCD(self)),
		starTicks:  int16(h.PacmanPowerupCD(self)),
	}
	p.extend(start, h.Me(), stops.all, stops, 0)
	best := p.retraceLastPlan(start, stops)
	for slotIndex := range p.slots {
		for i := range p.slots[slotIndex].size {
			t := &p.slots[slotIndex].tours[i]
			if best == nil || t.value > best.value {
				best = t
			}
			// Longer tours point to t, so nothing in its slot may be replaced any more.
			end := &stops.list[t.lastStop]
			p.extend(t, end.at, end.next, stops, slotIndex+1)
		}
	}
	return p.remember(best, start, stops)
}

// remember keeps the cells of the chosen tour for the next decision, and returns its first stop.
func (p *planner) remember(chosen, start *tour, stops *stopGraph) *stop {
	var first *stop
	p.lastPlan = p.lastPlan[:0]
	// The pointers lead backward, from the last stop to the first.
	for t := chosen; t != nil && t != start; t = t.previous {
		first = &stops.list[t.lastStop]
		p.lastPlan = append(p.lastPlan, first.cell)
	}
	slices.Reverse(p.lastPlan)
	return first
}

// retraceLastPlan follows the tour of the last decision, and branches off it at
// every stop. It returns the best beginning of that tour, or nil if nothing is left of it.
//
// Without this, the search could lose each of two good tours by turns, and the
// pacman would step to and fro between them for ever.
func (p *planner) retraceLastPlan(start *tour, stops *stopGraph) *tour {
	var best *tour
	current := start
	choices := stops.all
	for i, cell := range p.lastPlan {
		choice := slices.IndexFunc(choices, func(index int) bool { return stops.list[index].cell == cell })
		if choice < 0 {
			continue
		}
		longer := &p.retraced[i]
		if !p.addStop(current, choices[choice], stops, longer) {
			continue
		}
		current = longer
		end := &stops.list[current.lastStop]
		choices = end.next
		p.extend(current, end.at, choices, stops, 0)
		if best == nil || current.value > best.value {
			best = current
		}
	}
	return best
}

// extend tries each of some stops after a tour that ends at a place.
// The longer tours go into the slot firstSlot, or into a later one.
func (p *planner) extend(t *tour, at pacman.Coord, choices []int, stops *stopGraph, firstSlot int) {
	p.router.startAt(at, cloakedSteps(int(t.cloakTicks), int(t.bootsTicks)))
	var longer tour
	for _, index := range choices {
		if !p.addStop(t, index, stops, &longer) {
			continue
		}
		slotIndex := max(int(longer.ticks)/slotTicks, firstSlot)
		if slotIndex >= len(p.slots) {
			continue
		}
		// The tours of one slot differ a little in length, so each pays for its time.
		score := longer.value - product(p.weights.tickValue, float32(longer.ticks))
		if score > p.slots[slotIndex].threshold {
			p.slots[slotIndex].add(&longer, score, similarityKey(&longer, stops.rare), p.weights.beamWidth)
		}
	}
}

// addStop writes into longer the tour t with one more stop. It returns false if that tour is of no use.
// The router must start at the end of t.
func (p *planner) addStop(t *tour, index int, stops *stopGraph, longer *tour) bool {
	if (t.visited>>index)&1 != 0 {
		return false
	}
	target := &stops.list[index]
	walkTicks := pacman.TravelTicks(p.router.stepsTo(target), int(t.bootsTicks))
	ticks := int(t.ticks) + walkTicks
	if ticks > p.maxTicks {
		return false
	}
	left := powerUps{
		boots: max(0, int(t.bootsTicks)-walkTicks),
		cloak: max(0, int(t.cloakTicks)-walkTicks),
		star:  max(0, int(t.starTicks)-walkTicks),
	}

	before := left

	// An item that a rival may have taken counts only in proportion to the chance that it is still there.
	chance := float32(1)
	if ticks > target.contestedAfter {
		chance = target.survivalChance
	}
	switch target.item {
	case pacman.Boots:
		left.boots += int(chance * float32(pacman.SpeedupTicks-left.boots))
	case pacman.Cloak:
		left.cloak += int(chance * float32(pacman.GhostTicks-left.cloak))
	case pacman.Star:
		left.star = int(chance * pacman.PowerupTicks)
	case victim:
		chance = catchChance(target, ticks, left)
		if chance == 0 {
			return false
		}
	}

	w := p.weights
	ticksLeft := p.ticksLeft - ticks
	points := t.points + product(chance, w.stopValue(target, ticks, ticksLeft))
	points += w.powerUpValue(min(walkTicks, int(t.bootsTicks)), min(walkTicks, int(t.cloakTicks)), ticksLeft)
	if p.nextStarValue > 0 && left != before {
		points += p.readiness(ticks, left) - p.readiness(ticks, before)
	}
	leftover := w.afterTour.value(min(left.boots, ticksLeft), min(left.cloak, ticksLeft))
	*longer = tour{
		visited:    t.visited | 1<<index,
		previous:   t,
		points:     points,
		value:      points + product(leftover, w.discount[ticks]),
		lastStop:   int16(index),
		ticks:      int16(ticks),
		bootsTicks: int16(left.boots),
		cloakTicks: int16(left.cloak),
		starTicks:  int16(left.star),
	}
	return true
}
