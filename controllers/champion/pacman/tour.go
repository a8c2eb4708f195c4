package pacman

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	maxHorizon = 512
	slotTicks  = 8
	maxBeam    = 16
)

// visit is the end of a tour so far.
type visit struct {
	visited uint64
	before  *visit
	// gain is the discounted points; promise adds what is left of boots and cloak.
	gain, promise                       float32
	stop, time, speedup, ghost, powerup int16
}

// planner is a beam search over time: tours that end in the same slot of time
// compete, and the best few of each slot are carried on.
type planner struct {
	*style
	// from is where the visit that is being extended stands.
	from      outset
	slots     [maxHorizon / slotTicks]slot
	ticksLeft int
	// last is the cells of the last tour, and resumed its visits as they are now.
	last    []int
	resumed [maxStops]visit
}

// plan returns the first stop of the best tour, or nil if there is none.
func (p *planner) plan(h *pacman.Helper, s *stops) (first *stop) {
	for i := range p.slots {
		p.slots[i].empty()
	}
	end := min(p.horizon-1, h.TicksLeft())
	p.ticksLeft = h.TicksLeft()
	root := &visit{speedup: int16(h.PacmanSpeedupCD(0)), ghost: int16(h.PacmanGhostCD(0)), powerup: int16(h.PacmanPowerupCD(0))}
	p.extend(root, h.Me(), s.all, s, end, 0)
	best := p.resume(root, s, end)
	for slot := range p.slots {
		for i := range p.slots[slot].size {
			v := &p.slots[slot].visits[i]
			if best == nil || v.promise > best.promise {
				best = v
			}
			p.extend(v, s.list[v.stop].at, s.list[v.stop].next, s, end, slot+1)
		}
	}
	p.last = p.last[:0]
	for v := best; v != nil && v != root; v = v.before {
		first = &s.list[v.stop]
		p.last = append(p.last, first.cell)
	}
	slices.Reverse(p.last)
	return first
}

// resume follows the last tour, branches off it at every stop, and returns its best end. Without this the beam
// may lose each of two tours by turns, and the pacman steps to and fro between them for ever.
func (p *planner) resume(v *visit, s *stops, end int) (best *visit) {
	choices := s.all
	for i, cell := range p.last {
		at := slices.IndexFunc(choices, func(to int) bool { return s.list[to].cell == cell })
		if at < 0 {
			continue
		}
		if next := &p.resumed[i]; p.walk(v, choices[at], s, end, next) {
			v, choices = next, s.list[next.stop].next
			p.extend(v, s.list[v.stop].at, choices, s, end, 0)
			if best == nil || v.promise > best.promise {
				best = v
			}
		}
	}
	return best
}

// extend tries some stops after a visit to a place. New visits go into earliest or a later slot.
func (p *planner) extend(v *visit, at pacman.Coord, choices []int, s *stops, end, earliest int) {
	p.from.moveTo(at, cloakedSteps(int(v.ghost), int(v.speedup)))
	var next visit
	for _, to := range choices {
		if !p.walk(v, to, s, end, &next) {
			continue
		}
		// The time spent differs a little within a slot.
		standing := next.promise - p.tickWorth*float32(next.time)
		if slot := max(int(next.time)/slotTicks, earliest); slot < len(p.slots) && standing > p.slots[slot].floor {
			p.slots[slot].offer(&next, standing, s.rare, p.beam)
		}
	}
}

// walk writes the visit to a stop after the one that was extended last, unless that is of no use.
func (p *planner) walk(v *visit, to int, s *stops, end int, next *visit) bool {
	if v.visited>>to&1 != 0 {
		return false
	}
	st := &s.list[to]
	ticks := pacman.TravelTicks(p.from.stepsTo(st), int(v.speedup))
	time := int(v.time) + ticks
	if time > end {
		return false
	}
	speedup, ghost, powerup := max(0, int(v.speedup)-ticks), max(0, int(v.ghost)-ticks), max(0, int(v.powerup)-ticks)
	chance := float32(1)
	if time > st.due {
		chance = st.left
	}
	switch st.item {
	case pacman.Boots:
		speedup += int(chance * float32(pacman.SpeedupTicks-speedup))
	case pacman.Cloak:
		ghost += int(chance * float32(pacman.GhostTicks-ghost))
	case pacman.Star:
		powerup = int(chance * pacman.PowerupTicks)
	case prey:
		if chance = catchChance(st, time, speedup, ghost, powerup); chance == 0 {
			return false
		}
	default:
	}
	rest := p.ticksLeft - time
	gain := v.gain + chance*p.reward(st, time, rest) + p.holding(min(ticks, int(v.speedup)), min(ticks, int(v.ghost)), rest)
	promise := gain + p.left.of(min(speedup, rest), min(ghost, rest))*p.discount[time]
	*next = visit{v.visited | 1<<to, v, gain, promise, int16(to), int16(time), int16(speedup), int16(ghost), int16(powerup)}
	return true
}
