package main

import (
	"math"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
)

// dense is a parameter that is used as it is, so it gathers its own gradient.
type dense struct {
	parameter
	gradient vector
}

// head turns the channels into the odds of winning, in one phase of the game. bias uses only its first weight.
type head struct{ output, bias dense }

// model is the network in floating point. A feature's row is its own weights plus those of its kind.
type model struct {
	// These come first, so that a row lies in one cache line.
	rows, gradients table
	own             [network.Rows]parameter
	kinds           [network.Kinds]parameter
	seen            [network.Rows]bool
	heads           [network.Phases]head
	turned          [network.Rows]views
	kindOf          [network.Rows]uint16

	// The rest is what forward leaves for backward.
	active       [network.MaxActive]views
	count, phase int
	hidden       [8]vector
	// pooled is each channel's squares, summed over the symmetries.
	pooled vector
}

func newModel(rng *rand.Rand) *model {
	m := new(model)
	for feature := range m.own {
		m.kindOf[feature] = uint16(network.Kind(feature))
		for symmetry := range 8 {
			m.turned[feature][symmetry] = uint16(network.Turned(feature, symmetry))
		}
		for i := range network.Channels {
			m.own[feature].value[i] = float32(rng.NormFloat64() * 0.01)
			m.kinds[m.kindOf[feature]].value[i] = float32(rng.NormFloat64()*0.005 + 0.005)
		}
	}
	for i := range network.Channels {
		for phase := range m.heads {
			m.heads[phase].output.value[i] = (float32(i%2) - 0.5) * 0.7
		}
	}
	m.step(0)
	return m
}

// forward returns the chance that the side to move wins.
func (m *model) forward(s *sample) float32 {
	var features [network.MaxActive]uint16
	m.count, m.phase = network.Features(s.Us, s.Them, s.Empty, &features)
	for i, feature := range features[:m.count] {
		m.active[i] = m.turned[feature]
	}
	gather(&m.rows, m.active[:m.count], &m.hidden)
	for i := range m.pooled {
		var sum float32
		for symmetry := range m.hidden {
			sum += m.hidden[symmetry][i] * m.hidden[symmetry][i]
		}
		m.pooled[i] = sum
	}
	h := &m.heads[m.phase]
	odds := h.bias.value[0] + m.pooled.dot(&h.output.value)
	return float32(sigmoid(float64(odds)))
}

// backward adds up the gradient of the cross-entropy for the last forward, which missed by so much.
func (m *model) backward(miss float32) {
	h := &m.heads[m.phase]
	h.bias.gradient[0] += miss
	h.output.gradient.addScaled(&m.pooled, miss)
	var back vector
	back.addScaled(&h.output.value, miss)
	for symmetry := range m.hidden {
		m.hidden[symmetry].slope(&back)
	}
	scatter(&m.gradients, m.active[:m.count], &m.hidden)
}

// slope turns clipped values into the slopes of their squares, times a gradient.
func (v *vector) slope(by *vector) {
	for i, x := range v {
		// Only at 1, where the clip is flat, is int(x) not 0.
		v[i] = x * by[i] * [2]float32{2, 0}[int(x)&1]
	}
}

// step follows the gradients of a batch. A feature's own weights decay, so a rare one stays like its kind.
func (m *model) step(rate float32) {
	var ofKinds [network.Kinds]vector
	for feature := range m.own {
		gradient := &m.gradients[feature]
		if m.seen[feature] = m.seen[feature] || *gradient != (vector{}); m.seen[feature] {
			ofKinds[m.kindOf[feature]].addScaled(gradient, 1)
			m.own[feature].step(gradient, rate, 0.3)
		}
	}
	for kind := range m.kinds {
		m.kinds[kind].step(&ofKinds[kind], rate/2, 0)
	}
	for feature := range m.rows {
		if m.rows[feature] = m.kinds[m.kindOf[feature]].value; m.seen[feature] {
			m.rows[feature].addScaled(&m.own[feature].value, 1)
		}
	}
	for phase := range m.heads {
		h := &m.heads[phase]
		h.output.step(&h.output.gradient, 3*rate, 0)
		h.bias.step(&h.bias.gradient, 3*rate, 0)
	}
}

func (m *model) weights() *network.Weights {
	round := func(x float32, one float64) int16 { return int16(math.Round(min(max(float64(x), -7.9), 7.9) * one)) }
	w := new(network.Weights)
	for i := range network.Channels {
		for feature := range w.Rows {
			w.Rows[feature][i] = round(m.rows[feature][i], network.HiddenOne)
		}
		for phase, h := range &m.heads {
			w.Output[phase][i], w.Bias[phase] = round(h.output.value[i], network.OutputOne), round(h.bias.value[0], network.OutputOne)
		}
	}
	return w
}
