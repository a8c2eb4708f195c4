package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"os"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
)

type vector [network.Channels]float32

// addScaled is written out, as it is nearly all of the training's time.
func (v *vector) addScaled(w *vector, by float32) {
	v[0], v[1], v[2], v[3] = v[0]+by*w[0], v[1]+by*w[1], v[2]+by*w[2], v[3]+by*w[3]
	v[4], v[5], v[6], v[7] = v[4]+by*w[4], v[5]+by*w[5], v[6]+by*w[6], v[7]+by*w[7]
}

func (v *vector) squared() (sum float32) {
	for _, x := range v {
		sum += x * x
	}
	return sum
}

// row learns by Adagrad: the more it has been corrected, the smaller its steps.
type row struct {
	weights   vector
	corrected float32
}

func (r *row) correct(gradient *vector, squared, rate float32) {
	const caution = 1
	r.corrected += squared
	// Halving the exponent gives 1/√x to within 4%, at a fraction of the cost.
	r.weights.addScaled(gradient, -rate*math.Float32frombits(0x5f3759df-math.Float32bits(r.corrected+caution)>>1))
}

// model is the network in floating point. A feature's weights are its own plus those of its kind.
type model struct {
	own    [network.Rows]row
	kinds  [network.Kinds]row
	output [network.Phases]row
	// bias uses only its first weight.
	bias   [network.Phases]row
	turned [network.Rows][8]uint16
	kindOf [network.Rows]uint16

	// The rest is what forward leaves for backward.
	active       [network.MaxActive]uint16
	count, phase int
	hidden       [8]vector
}

func newModel(rng *rand.Rand) *model {
	m := new(model)
	for feature := range m.own {
		m.kindOf[feature] = uint16(network.Kind(feature))
		for symmetry := range 8 {
			m.turned[feature][symmetry] = uint16(network.Turned(feature, symmetry))
		}
		for i := range network.Channels {
			m.own[feature].weights[i] = float32(rng.NormFloat64()*0.01 + 0.006)
		}
	}
	for phase := range m.output {
		for i := range network.Channels {
			m.output[phase].weights[i] = float32(i%2) - 0.5
		}
	}
	return m
}

// forward returns the chance that the side to move wins.
func (m *model) forward(s *sample) float32 {
	m.count, m.phase = network.Features(s.Us, s.Them, s.Empty, &m.active)
	var common vector
	m.hidden = [8]vector{}
	for _, feature := range m.active[:m.count] {
		common.addScaled(&m.kinds[m.kindOf[feature]].weights, 1)
		for symmetry, turned := range &m.turned[feature] {
			m.hidden[symmetry].addScaled(&m.own[turned].weights, 1)
		}
	}
	odds := m.bias[m.phase].weights[0]
	for symmetry := range m.hidden {
		for i, sum := range m.hidden[symmetry] {
			clipped := min(max(sum+common[i], 0), 1)
			m.hidden[symmetry][i] = clipped
			odds += clipped * clipped * m.output[m.phase].weights[i]
		}
	}
	return float32(sigmoid(float64(odds)))
}

// backward follows the gradient of the cross-entropy for the last forward, which missed by so much.
func (m *model) backward(miss, rate float32) {
	var gradients [8]vector
	var squares [8]float32
	var common, output vector
	for symmetry := range m.hidden {
		for i, clipped := range m.hidden[symmetry] {
			output[i] += miss * clipped * clipped
			if clipped < 1 {
				gradients[symmetry][i] = 2 * miss * clipped * m.output[m.phase].weights[i]
			}
		}
		squares[symmetry] = gradients[symmetry].squared()
		common.addScaled(&gradients[symmetry], 1)
	}
	commonSquared := common.squared()
	for _, feature := range m.active[:m.count] {
		m.kinds[m.kindOf[feature]].correct(&common, commonSquared, rate/2)
		for symmetry, turned := range &m.turned[feature] {
			m.own[turned].correct(&gradients[symmetry], squares[symmetry], rate)
		}
	}
	m.output[m.phase].correct(&output, output.squared(), 3*rate)
	m.bias[m.phase].correct(&vector{miss}, miss*miss, rate)
}

func (m *model) weights() *network.Weights {
	round := func(x float32, one float64) int16 { return int16(math.Round(min(max(float64(x), -7.9), 7.9) * one)) }
	w := new(network.Weights)
	for i := range network.Channels {
		for feature := range w.Rows {
			// A feature that never occurs keeps no noise, which also makes the file pack well.
			own := m.own[feature].weights[i]
			if m.own[feature].corrected == 0 {
				own = 0
			}
			w.Rows[feature][i] = round(own+m.kinds[m.kindOf[feature]].weights[i], network.HiddenOne)
		}
		for phase := range w.Output {
			w.Output[phase][i], w.Bias[phase] = round(m.output[phase].weights[i], network.OutputOne), round(m.bias[phase].weights[0], network.OutputOne)
		}
	}
	return w
}

func (m *model) load(file string) error {
	data, err := os.ReadFile(file)
	w := new(network.Weights)
	if err == nil {
		_, err = binary.Decode(data, binary.LittleEndian, w)
	}
	for i := range network.Channels {
		for feature := range w.Rows {
			// Weights that have been learned once count as corrected, so they move slowly and are kept.
			m.own[feature].weights[i], m.own[feature].corrected = float32(w.Rows[feature][i])/network.HiddenOne, 4
		}
		for phase := range w.Output {
			m.output[phase].weights[i] = float32(w.Output[phase][i]) / network.OutputOne
			m.bias[phase].weights[0] = float32(w.Bias[phase]) / network.OutputOne
		}
	}
	return err
}
