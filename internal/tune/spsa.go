package tune

import (
	"math"
	"slices"

	"github.com/botcade/botcade/game"
)

// A folder keeps only the games' results, and the search is worked out again from them. So a change to anything in
// this file needs a new formatVersion.
const (
	// lastNudge is how far each number is moved either way for the last pair, as a share of its range.
	lastNudge = 0.16
	// gain, divided by the root of the number of pairs, is how far an ordinary result of the last pair moves a number.
	gain = 0.15
	// Nudges and moves shrink during a run by these powers, which are the usual ones for SPSA. settling keeps the
	// first ones from being huge.
	nudgeDecay = 0.101
	moveDecay  = 0.602
	settling   = 0.1

	// Games score in different units, so a lead is measured against the last few. A freak counts only as maxSurprise.
	recentLeads = 200
	maxSurprise = 2

	// nudgeSalt keeps the nudges from using the same random numbers as the games.
	nudgeSalt = 0x74756e65 << 24
)

// search is SPSA: simultaneous perturbation stochastic approximation. For each pair of games it nudges every number up
// or down at random, which gives one side, and the other way, which gives the other. Then it moves all numbers a little
// toward the side that did better. What a number does not cause cancels out over many pairs.
type search struct {
	params []Param
	seed   int64
	// pairs is the length of the whole run.
	pairs int
	// leads has the result of each pair so far.
	leads []float64
	// path has the numbers' places in their ranges at the start, and after each step.
	path [][]float64
}

func newSearch(params []Param, seed int64, pairs int) *search {
	var places []float64
	for _, p := range params {
		places = append(places, p.placeOf(p.Start))
	}
	return &search{params: params, seed: seed, pairs: pairs, path: [][]float64{places}}
}

func (s *search) places() []float64 {
	return s.path[len(s.path)-1]
}

// nudge is what luck decides for one number in one pair.
type nudge struct {
	// direction is 1 or -1.
	direction float64
	// dither, from -0.5 to 0.5, is added before a whole number is rounded. So 2.25 is 3 a quarter of the time.
	dither float64
}

func (s *search) nudges(pair int) []nudge {
	rng := game.NewRand((s.seed + int64(pair)) ^ nudgeSalt)
	nudges := make([]nudge, len(s.params))
	for i := range nudges {
		nudges[i].direction = float64(2*rng.IntN(2) - 1)
		nudges[i].dither = rng.Float64() - 0.5
	}
	return nudges
}

// earliness falls to 1 at the end of the run.
func (s *search) earliness(pair int) float64 {
	return (1 + settling) / (float64(pair)/float64(s.pairs) + settling)
}

// sides returns the two sets of values that a pair of the present step compares.
func (s *search) sides(pair int) (first, second []float64) {
	for i, n := range s.nudges(pair) {
		p := s.params[i]
		place := s.places()[i]
		size := lastNudge * math.Pow(s.earliness(pair), nudgeDecay)
		if p.Whole {
			// The sides must be at least one apart, or they could be rounded to the same value.
			unit := 1 / (p.High - p.Low)
			size = max(size, unit/2)
			place += n.dither * unit
		}
		first = append(first, p.valueAt(place+n.direction*size))
		second = append(second, p.valueAt(place-n.direction*size))
	}
	return first, second
}

// step takes by how much the first side led in each of the next few pairs, and moves the numbers.
func (s *search) step(leads []float64) {
	firstPair := len(s.leads)
	s.leads = append(s.leads, leads...)
	usualLead := rootMeanSquare(s.leads[max(0, firstPair-recentLeads):])

	places := slices.Clone(s.places())
	for k, lead := range leads {
		if lead == 0 {
			continue
		}
		pair := firstPair + k
		surprise := clamp(lead/usualLead, -maxSurprise, maxSurprise)
		move := surprise * gain / math.Sqrt(float64(s.pairs)) * math.Pow(s.earliness(pair), moveDecay)
		for i, n := range s.nudges(pair) {
			places[i] = clamp(places[i]+n.direction*move, 0, 1)
		}
	}
	s.path = append(s.path, places)
}

func rootMeanSquare(numbers []float64) float64 {
	sum := 0.0
	for _, number := range numbers {
		sum += number * number
	}
	return math.Sqrt(sum / float64(len(numbers)))
}

// best returns the mean over the last quarter of the path, which has less luck in it than the last step alone.
func (s *search) best() []float64 {
	lastQuarter := s.path[len(s.path)*3/4:]
	var values []float64
	for i, p := range s.params {
		sum := 0.0
		for _, places := range lastQuarter {
			sum += places[i]
		}
		values = append(values, p.valueAt(sum/float64(len(lastQuarter))))
	}
	return values
}
