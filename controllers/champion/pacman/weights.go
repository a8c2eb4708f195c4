package pacman

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// style is what the planner thinks that things are worth, in points. The numbers were tuned by play.
type style struct {
	// horizon is how many ticks a tour covers, and beam how many tours of each slot go on.
	horizon, beam int
	prices        [pacman.ItemKinds + 1]price
	tickWorth     float32
	// A tour sees only the items that are there now. held pays for the ticks in it that have boots or
	// a cloak, which will serve the items yet to come. left pays for those that remain at its end.
	held, left rates
	// discount is what a point is worth some ticks from now. Apples have their own.
	discount, appleDiscount *[maxHorizon]float32
}

type price struct {
	worth float32
	// haste is paid for each tick by which the item is taken before the horizon, and so comes back sooner.
	haste float32
}

// rates are what a tick is worth with boots, with a cloak, and in addition with both.
type rates struct{ boots, cloak, both float32 }

func (r rates) of(speedup, ghost int) float32 {
	return r.boots*float32(speedup) + r.cloak*float32(ghost) + r.both*float32(min(speedup, ghost))
}

var (
	alone = &style{
		horizon: maxHorizon, beam: maxBeam, tickWorth: 0.6, discount: discounts(770), appleDiscount: discounts(525),
		held: rates{0.23, 0.13, 0.02}, left: rates{0.245, 0.135, 0.15},
		// Boots and cloaks are better saved until the last ones have worn off.
		prices: [...]price{pacman.Apple: {5, 0}, pacman.Pineapple: {68, 0.025}, pacman.Boots: {0, -0.035}, pacman.Cloak: {11, -0.025}, prey: {}},
	}
	// Among rivals the map changes too fast for a long plan.
	amongRivals = &style{
		horizon: 240, beam: 8, discount: discounts(1000), appleDiscount: discounts(1000), left: rates{0.22, 0.06, 0},
		prices: [...]price{pacman.Apple: {5, 0}, pacman.Pineapple: {50, 0}, pacman.Boots: {8, 0}, pacman.Cloak: {2, 0}, pacman.Star: {60, 0}, prey: {}},
	}
)

func discounts(patience float64) *[maxHorizon]float32 {
	var table [maxHorizon]float32
	for t := range table {
		table[t] = float32(math.Exp(-float64(t) / patience))
	}
	return &table
}

// reward is the worth of reaching a stop at a time, with some of the game to go after that.
func (s *style) reward(st *stop, time, rest int) float32 {
	// With less time, an item that comes back would not be taken again.
	const secondHelping = 700
	switch {
	case st.item == pacman.Apple:
		return st.worth * s.appleDiscount[time]
	case rest <= secondHelping:
		return st.worth * s.discount[time]
	default:
		return st.worth*s.discount[time] + s.prices[st.item].haste*float32(s.horizon-time)
	}
}

// holding is the worth of some ticks with boots and a cloak. It fades near the end, when few items are yet to come.
func (s *style) holding(speedup, ghost, rest int) float32 {
	const fade = 400
	return s.held.of(speedup, ghost) * float32(min(rest, fade)) * (1.0 / fade)
}
