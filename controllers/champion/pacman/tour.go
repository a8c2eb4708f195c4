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
	slots [maxHorizon / slotTicks][maxBeam]visit
	sizes [maxHorizon / slotTicks]int
	// floor is the least promise in a full slot.
	floor     [maxHorizon / slotTicks]float32
	tour      []int
	ticksLeft int
	// last is the cells of the last tour, and resumed its visits as they are now.
	last    []int
	resumed [maxStops]visit
}

// plan returns the stops of the best tour.
func (p *planner) plan(h *pacman.Helper, s *stops) []int {
	clear(p.sizes[:])
	clear(p.floor[:])
	end := min(p.horizon-1, h.TicksLeft())
	p.ticksLeft = h.TicksLeft()
	root := &visit{speedup: int16(h.PacmanSpeedupCD(0)), ghost: int16(h.PacmanGhostCD(0)), powerup: int16(h.PacmanPowerupCD(0))}
	p.extend(root, s.first, s, end, 0)
	best := p.resume(root, s, end)
	for slot := range p.slots {
		for i := range p.sizes[slot] {
			v := &p.slots[slot][i]
			if best == nil || v.promise > best.promise {
				best = v
			}
			p.extend(v, s.list[v.stop].legs, s, end, slot+1)
		}
	}
	p.tour = p.tour[:0]
	for v := best; v != nil && v != root; v = v.before {
		p.tour = append(p.tour, int(v.stop))
	}
	slices.Reverse(p.tour)
	p.last = p.last[:0]
	for _, stop := range p.tour {
		p.last = append(p.last, s.list[stop].cell)
	}
	return p.tour
}

// resume follows the last tour, branches off it at every stop, and returns its best end. Without this the beam
// may lose each of two tours by turns, and the pacman steps to and fro between them for ever.
func (p *planner) resume(v *visit, s *stops, end int) (best *visit) {
	legs := s.first
	for i, cell := range p.last {
		at := slices.IndexFunc(legs, func(l leg) bool { return s.list[l.to].cell == cell })
		if at < 0 {
			continue
		}
		if next := &p.resumed[i]; p.walk(v, &legs[at], cloakedSteps(int(v.ghost), int(v.speedup)), s, end, next) {
			v, legs = next, s.list[next.stop].legs
			p.extend(v, legs, s, end, 0)
			if best == nil || v.promise > best.promise {
				best = v
			}
		}
	}
	return best
}

// extend tries each leg after a visit. New visits go into earliest or a later slot.
func (p *planner) extend(v *visit, legs []leg, s *stops, end, earliest int) {
	cloaked := cloakedSteps(int(v.ghost), int(v.speedup))
	var next visit
	for i := range legs {
		if !p.walk(v, &legs[i], cloaked, s, end, &next) {
			continue
		}
		if slot := max(int(next.time)/slotTicks, earliest); slot < len(p.slots) && next.promise > p.floor[slot] {
			p.offer(slot, next)
		}
	}
}

// walk writes the visit at the end of a leg, unless that is of no use.
func (p *planner) walk(v *visit, l *leg, cloaked int, s *stops, end int, next *visit) bool {
	if v.visited>>l.to&1 != 0 {
		return false
	}
	ticks := pacman.TravelTicks(l.steps(cloaked), int(v.speedup))
	time := int(v.time) + ticks
	if time > end {
		return false
	}
	speedup, ghost, powerup := max(0, int(v.speedup)-ticks), max(0, int(v.ghost)-ticks), max(0, int(v.powerup)-ticks)
	st := &s.list[l.to]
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
	gain, rest := v.gain+chance*st.worth*discount[time], p.ticksLeft-time
	promise := gain + p.potential(min(speedup, rest), min(ghost, rest))*discount[time]
	*next = visit{v.visited | 1<<l.to, v, gain, promise, int16(l.to), int16(time), int16(speedup), int16(ghost), int16(powerup)}
	return true
}

// offer keeps one visit for each stop in a slot, so that the beam holds different places.
func (p *planner) offer(slot int, v visit) {
	kept := p.slots[slot][:p.sizes[slot]]
	rival := slices.IndexFunc(kept, func(other visit) bool { return other.stop == v.stop })
	switch {
	case rival >= 0 && kept[rival].promise >= v.promise:
		return
	case rival >= 0:
		kept[rival] = v
	case len(kept) < p.beam:
		kept = append(kept, v)
		p.sizes[slot]++
	default:
		kept[weakest(kept)] = v
	}
	if len(kept) == p.beam {
		p.floor[slot] = kept[weakest(kept)].promise
	}
}

func weakest(visits []visit) int {
	least := 0
	for i := range visits {
		if visits[i].promise < visits[least].promise {
			least = i
		}
	}
	return least
}
