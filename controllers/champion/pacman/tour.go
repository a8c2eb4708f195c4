package pacman

import (
	"math"
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	horizon   = 512
	slotTicks = 8
	beamWidth = 8
	// patience is the time in which the worth of a prize falls to 1/e.
	patience = 300.0
	// What a tick of boots and of cloak is worth, in points.
	bootsRate, cloakRate = 0.2, 0.12
)

var discount = func() (table [horizon]float32) {
	for t := range table {
		table[t] = float32(math.Exp(-float64(t) / patience))
	}
	return table
}()

var worth = [pacman.ItemKinds]float32{pacman.Apple: 5, pacman.Pineapple: 45, pacman.Boots: 10, pacman.Cloak: 10, pacman.Star: 60}

// visit is the end of a tour so far.
type visit struct {
	visited uint64
	before  *visit
	// gain is the discounted points; promise adds what is left of boots and cloak.
	gain, promise              float32
	stop, time, speedup, ghost int16
}

// planner is a beam search over time: tours that end in the same slot of time
// compete, and the best few of each slot are carried on.
type planner struct {
	slots [horizon / slotTicks][beamWidth]visit
	sizes [horizon / slotTicks]int
	// floor is the least promise in a full slot.
	floor [horizon / slotTicks]float32
	tour  []int
}

// plan returns the stops of the best tour.
func (p *planner) plan(h *pacman.Helper, s *stops) []int {
	clear(p.sizes[:])
	clear(p.floor[:])
	end := min(horizon-1, h.TicksLeft())
	root := &visit{speedup: int16(h.PacmanSpeedupCD(0)), ghost: int16(h.PacmanGhostCD(0))}
	p.extend(root, s.first, s, end, 0)
	var best *visit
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
	return p.tour
}

// extend tries each leg after a visit. New visits go into earliest or a later slot.
func (p *planner) extend(v *visit, legs []leg, s *stops, end, earliest int) {
	cloaked := cloakedSteps(int(v.ghost), int(v.speedup))
	for _, l := range legs {
		ticks := pacman.TravelTicks(l.steps(cloaked), int(v.speedup))
		time := int(v.time) + ticks
		slot := max(time/slotTicks, earliest)
		if v.visited>>l.to&1 != 0 || time > end || slot >= len(p.slots) {
			continue
		}
		speedup, ghost := max(0, int(v.speedup)-ticks), max(0, int(v.ghost)-ticks)
		item := s.list[l.to].item
		switch item {
		case pacman.Boots:
			speedup = pacman.SpeedupTicks
		case pacman.Cloak:
			ghost = pacman.GhostTicks
		default:
		}
		gain := v.gain + worth[item]*discount[time]
		promise := gain + (float32(speedup)*bootsRate+float32(ghost)*cloakRate)*discount[time]
		if promise > p.floor[slot] {
			p.offer(slot, visit{v.visited | 1<<l.to, v, gain, promise, int16(l.to), int16(time), int16(speedup), int16(ghost)})
		}
	}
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
	case len(kept) < beamWidth:
		kept = append(kept, v)
		p.sizes[slot]++
	default:
		kept[weakest(kept)] = v
	}
	if len(kept) == beamWidth {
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
