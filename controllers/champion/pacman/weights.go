package pacman

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// weights says what things are worth to the planner, in points. The numbers were tuned by playing many games.
type weights struct {
	// horizon is how many ticks a tour covers.
	horizon int
	// beamWidth is how many tours of each slot are carried on.
	beamWidth int
	// itemValue is what taking an item is worth.
	itemValue [victim + 1]float32
	// earlyBonus is added for each tick by which an item is taken before the
	// horizon, because the item then comes back sooner.
	earlyBonus [victim + 1]float32
	// tickValue is what one tick of time is worth.
	tickValue float32
	// A tour sees only the items that are on the map now, but boots and cloaks
	// also help with those that are yet to come. duringTour pays for the ticks
	// of the tour that have them, and afterTour for the ticks left at its end.
	duringTour powerUpRates
	afterTour  powerUpRates
	// decay is after how many ticks the discount has fallen to 1/e.
	decay      float32
	appleDecay float32
	star       starWeights
	// discount says what a point is worth if it is won some ticks from now. Apples have their own table.
	discount      *[maxHorizon]float32
	appleDiscount *[maxHorizon]float32
}

// powerUpRates says what one tick is worth with boots, with a cloak, and in addition with both.
type powerUpRates struct {
	boots float32
	cloak float32
	both  float32
}

func (r powerUpRates) value(bootsTicks, cloakTicks int) float32 {
	bothTicks := min(bootsTicks, cloakTicks)
	return product(r.boots, float32(bootsTicks)) + product(r.cloak, float32(cloakTicks)) +
		product(r.both, float32(bothTicks))
}

// product is for a product that is then added to something. Some processors would do both in one step, round
// differently, and so play another game. Go forbids that across a conversion.
func product(a, b float32) float32 {
	return float32(a * b)
}

// soloWeights is for a game of one pacman. The page docs/champions.md has the command that tuned them.
var soloWeights = withDiscounts(weights{
	horizon:   maxHorizon,
	beamWidth: maxBeamWidth,
	itemValue: [victim + 1]float32{
		pacman.Apple:     5,
		pacman.Pineapple: 74.6,
		// Most of the worth of boots and cloaks comes from duringTour and afterTour.
		pacman.Boots: 25.69,
		pacman.Cloak: -0.29,
	},
	earlyBonus: [victim + 1]float32{
		pacman.Pineapple: 0.0205,
		// Boots and cloaks are better saved until the last ones have worn off.
		pacman.Boots: -0.0095,
		pacman.Cloak: -0.0332,
	},
	tickValue: 0.4488,
	duringTour: powerUpRates{
		boots: 0.1803,
		cloak: 0.1728,
		both:  0.0232,
	},
	afterTour: powerUpRates{
		boots: 0.2066,
		cloak: 0.107,
		both:  0.205,
	},
	decay:      737.8,
	appleDecay: 312,
})

// fourPlayerWeights is for a game with rivals, where the map changes too fast for a long plan.
// The page docs/champions.md has the command that tuned the weights for the star.
var fourPlayerWeights = withDiscounts(weights{
	horizon:   240,
	beamWidth: 8,
	itemValue: [victim + 1]float32{
		pacman.Apple:     5,
		pacman.Pineapple: 50,
		pacman.Boots:     8,
		pacman.Cloak:     2,
		pacman.Star:      60,
	},
	afterTour: powerUpRates{
		boots: 0.22,
		cloak: 0.1904,
	},
	decay:      1000,
	appleDecay: 1000,
	star: starWeights{
		readyBoots:  0.95,
		readyCloak:  0.1517,
		leashSteps:  4.33,
		patience:    0.8819,
		waitCost:    111.9,
		impatience:  0.1508,
		safeLead:    0.439,
		chaseCost:   0.3027,
		noticeTicks: 37.66,
		escapeTicks: 43.09,
	},
})

// byName returns the weights that can be tuned. The horizon and the beam's width are not among them: they decide how
// long a decision takes, which tuning does not weigh.
func (w *weights) byName() map[string]*float32 {
	return map[string]*float32{
		"apple":           &w.itemValue[pacman.Apple],
		"pineapple":       &w.itemValue[pacman.Pineapple],
		"boots":           &w.itemValue[pacman.Boots],
		"cloak":           &w.itemValue[pacman.Cloak],
		"star":            &w.itemValue[pacman.Star],
		"early_pineapple": &w.earlyBonus[pacman.Pineapple],
		"early_boots":     &w.earlyBonus[pacman.Boots],
		"early_cloak":     &w.earlyBonus[pacman.Cloak],
		"tick":            &w.tickValue,
		"during_boots":    &w.duringTour.boots,
		"during_cloak":    &w.duringTour.cloak,
		"during_both":     &w.duringTour.both,
		"after_boots":     &w.afterTour.boots,
		"after_cloak":     &w.afterTour.cloak,
		"after_both":      &w.afterTour.both,
		"decay":           &w.decay,
		"apple_decay":     &w.appleDecay,
	}
}

// byName returns the weights that can be tuned.
func (w *starWeights) byName() map[string]*float32 {
	return map[string]*float32{
		"ready_boots": &w.readyBoots,
		"ready_cloak": &w.readyCloak,
		"leash":       &w.leashSteps,
		"patience":    &w.patience,
		"wait_cost":   &w.waitCost,
		"impatience":  &w.impatience,
		"safe_lead":   &w.safeLead,
		"chase_cost":  &w.chaseCost,
		"notice":      &w.noticeTicks,
		"escape":      &w.escapeTicks,
	}
}

// withDiscounts fills in the tables that follow from the decays. A decay of less than a tick counts as one tick.
func withDiscounts(w weights) *weights {
	w.discount = discountTable(float64(max(1, w.decay)))
	w.appleDiscount = discountTable(float64(max(1, w.appleDecay)))
	return &w
}

// discountTable returns a factor for each tick. It starts at 1, and falls to 1/e after decayTicks.
func discountTable(decayTicks float64) *[maxHorizon]float32 {
	var table [maxHorizon]float32
	for tick := range table {
		table[tick] = float32(math.Exp(-float64(tick) / decayTicks))
	}
	return &table
}

// stopValue returns what it is worth to reach a stop some ticks from now, with ticksLeft of the game to go after that.
func (w *weights) stopValue(target *stop, ticks, ticksLeft int) float32 {
	// With less of the game left than this, an item that comes back would not be taken again.
	const retakeTicks = 700

	switch {
	case target.item == pacman.Apple:
		return target.value * w.appleDiscount[ticks]
	case ticksLeft <= retakeTicks:
		return target.value * w.discount[ticks]
	default:
		bonus := product(w.earlyBonus[target.item], float32(w.horizon-ticks))
		return product(target.value, w.discount[ticks]) + bonus
	}
}

// powerUpValue returns what some ticks of a tour with boots and with a cloak are worth.
func (w *weights) powerUpValue(bootsTicks, cloakTicks, ticksLeft int) float32 {
	// The value fades over the game's last ticks, when few items are yet to come.
	const fadeTicks = 400

	value := w.duringTour.value(bootsTicks, cloakTicks)
	return product(value*float32(min(ticksLeft, fadeTicks)), 1.0/fadeTicks)
}
