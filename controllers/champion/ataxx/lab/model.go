package main

import (
	"math"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
)

// model is the network in floating point, with all that is needed to train it.
//
// A feature's row is the sum of two parts: weights of its own, and weights
// that it shares with every feature of the same pattern.
type model struct {
	// rows and gradients come first, so that each of their vectors lies within one line of the processor's cache.
	rows      table
	gradients table
	own       [network.FeatureCount]parameter
	shared    [network.PatternCount]parameter
	// seen marks the features that training has met. Any other has only the weights of its pattern.
	seen  [network.FeatureCount]bool
	heads [network.Phases]head

	// These two save calling network.Transform and network.Pattern again and again.
	formsOf   [network.FeatureCount]symmetricForms
	patternOf [network.FeatureCount]uint16

	// The remaining fields are what forward leaves for backward.
	active      [network.MaxActive]symmetricForms
	activeCount int
	phase       int
	hidden      hiddenLayer
	// pooled holds each channel's squares, summed over the symmetries.
	pooled vector
}

// head turns the hidden layer into a score, in one phase of the game.
type head struct {
	output         parameter
	outputGradient vector
	// The bias is a single number, so only the first element of these is used.
	bias         parameter
	biasGradient vector
}

// newModel returns a model with small random weights.
func newModel(rng *rand.Rand) *model {
	const (
		ownSpread    = 0.01
		sharedSpread = 0.005
		// A hidden unit learns only while its sum is positive, so the sums start above zero.
		sharedMean = 0.005
		// The channels count against and for the side to move by turns.
		outputSize = 0.35
	)

	m := new(model)
	for feature := range network.FeatureCount {
		pattern := network.Pattern(feature)
		m.patternOf[feature] = uint16(pattern)
		for symmetry := range network.Symmetries {
			m.formsOf[feature][symmetry] = uint16(network.Transform(feature, symmetry))
		}
		for channel := range network.Channels {
			m.own[feature].value[channel] = float32(rng.NormFloat64() * ownSpread)
			m.shared[pattern].value[channel] = float32(rng.NormFloat64()*sharedSpread + sharedMean)
		}
	}
	for phase := range m.heads {
		for channel := 0; channel < network.Channels; channel += 2 {
			m.heads[phase].output.value[channel] = -outputSize
			m.heads[phase].output.value[channel+1] = outputSize
		}
	}
	// A step of size zero changes no weight, but it fills in the rows.
	m.step(0)
	return m
}

// forward returns the model's chance that the side to move wins.
func (m *model) forward(s *sample) float32 {
	var features [network.MaxActive]uint16
	m.activeCount, m.phase = network.Features(s.Us, s.Them, s.Empty, &features)
	for i, feature := range features[:m.activeCount] {
		m.active[i] = m.formsOf[feature]
	}
	gather(&m.rows, m.active[:m.activeCount], &m.hidden)
	for channel := range m.pooled {
		var sum float32
		for symmetry := range m.hidden {
			unit := m.hidden[symmetry][channel]
			sum += unit * unit
		}
		m.pooled[channel] = sum
	}
	h := &m.heads[m.phase]
	logOdds := h.bias.value[0] + m.pooled.dot(&h.output.value)
	return float32(sigmoid(float64(logOdds)))
}

// backward adds to the gradients of the cross-entropy loss, for the sample of the last call of forward.
// miss is the chance that forward returned, minus the chance that it should have returned.
func (m *model) backward(miss float32) {
	h := &m.heads[m.phase]
	h.biasGradient[0] += miss
	h.outputGradient.addScaled(&m.pooled, miss)

	var pooledGradient vector
	pooledGradient.addScaled(&h.output.value, miss)
	for symmetry := range m.hidden {
		replaceByGradients(&m.hidden[symmetry], &pooledGradient)
	}
	scatter(&m.gradients, m.active[:m.activeCount], &m.hidden)
}

// replaceByGradients replaces clipped hidden units by their gradients, given the gradients of their squares.
func replaceByGradients(units, squareGradients *vector) {
	for i, x := range units {
		// The slope of x² is 2x, but it is 0 where the unit was clipped at 1. Only there is int(x) not 0.
		// A look-up is faster here than a branch, which the processor would often guess wrongly.
		slopeFactors := [2]float32{2, 0}
		units[i] = x * squareGradients[i] * slopeFactors[int(x)&1]
	}
}

// step moves all weights against the gradients that backward has added up, and clears those.
func (m *model) step(rate float32) {
	const (
		// A feature's own weights shrink toward zero, so that a rare feature stays like its pattern.
		ownDecay = 0.3
		noDecay  = 0
		// The shared weights learn more slowly than the features' own, and the heads faster.
		sharedRateFactor = 0.5
		headRateFactor   = 3
	)

	var sharedGradients [network.PatternCount]vector
	for feature := range m.own {
		gradient := &m.gradients[feature]
		if !m.seen[feature] && *gradient == (vector{}) {
			continue
		}
		m.seen[feature] = true
		sharedGradients[m.patternOf[feature]].addScaled(gradient, 1)
		m.own[feature].step(gradient, rate, ownDecay)
	}
	for pattern := range m.shared {
		m.shared[pattern].step(&sharedGradients[pattern], sharedRateFactor*rate, noDecay)
	}
	for phase := range m.heads {
		h := &m.heads[phase]
		h.output.step(&h.outputGradient, headRateFactor*rate, noDecay)
		h.bias.step(&h.biasGradient, headRateFactor*rate, noDecay)
	}
	m.updateRows()
}

// updateRows adds the two parts of each feature's weights together.
func (m *model) updateRows() {
	for feature := range m.rows {
		m.rows[feature] = m.shared[m.patternOf[feature]].value
		if m.seen[feature] {
			m.rows[feature].addScaled(&m.own[feature].value, 1)
		}
	}
}

// quantize returns the weights as the integers that the champion plays with.
func (m *model) quantize() *network.Weights {
	weights := new(network.Weights)
	for feature := range m.rows {
		for channel, weight := range m.rows[feature] {
			weights.Rows[feature][channel] = toFixedPoint(weight, network.HiddenOne)
		}
	}
	for phase := range m.heads {
		h := &m.heads[phase]
		for channel, weight := range h.output.value {
			weights.Output[phase][channel] = toFixedPoint(weight, network.OutputOne)
		}
		weights.Bias[phase] = toFixedPoint(h.bias.value[0], network.OutputOne)
	}
	return weights
}

// toFixedPoint rounds a weight to an integer, on a scale where one stands for 1.
func toFixedPoint(weight float32, one float64) int16 {
	// The limit leaves room for adding weights up in 16 bits.
	const limit = 7.9

	limited := min(max(float64(weight), -limit), limit)
	return int16(math.Round(limited * one))
}

// load makes the model start from weights that were learned before. A pattern gets the mean of its features' rows.
func (m *model) load(weights *network.Weights) {
	var counts [network.PatternCount]float32
	for _, pattern := range m.patternOf {
		counts[pattern]++
	}
	clear(m.shared[:])
	for feature, row := range &weights.Rows {
		pattern := m.patternOf[feature]
		m.own[feature].value = fromFixedPoint(row, network.HiddenOne)
		m.shared[pattern].value.addScaled(&m.own[feature].value, 1/counts[pattern])
	}
	for feature, pattern := range m.patternOf {
		m.own[feature].value.addScaled(&m.shared[pattern].value, -1)
		m.seen[feature] = true
	}
	for phase := range m.heads {
		m.heads[phase].output.value = fromFixedPoint(weights.Output[phase], network.OutputOne)
		m.heads[phase].bias.value[0] = float32(weights.Bias[phase]) / network.OutputOne
	}
	m.updateRows()
}

func fromFixedPoint(row [network.Channels]int16, one float32) vector {
	var v vector
	for channel, weight := range row {
		v[channel] = float32(weight) / one
	}
	return v
}
