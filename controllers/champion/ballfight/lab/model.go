package main

import (
	"math"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/network"
)

// vector has a number for each hidden unit.
type vector [network.Hidden]float32

func (v *vector) dot(other *vector) float32 {
	var sum float32
	for i, x := range v {
		sum += x * other[i]
	}
	return sum
}

// addScaled adds another vector, multiplied by a factor.
func (v *vector) addScaled(other *vector, factor float32) {
	for i, x := range other {
		v[i] += x * factor
	}
}

// model is the network in floating point. It has the rows of weights.bin, in their order.
type model [network.RowCount]vector

// newModel returns a model with small random weights.
func newModel(rng *rand.Rand) *model {
	const (
		spread = 0.02
		// A hidden unit learns only while its sum is positive, so the sums start above zero.
		mean = 0.02
		// The units count for and against the side to move by turns.
		outputSize = 0.4
	)
	m := new(model)
	for feature := range network.FeatureCount {
		for i := range network.Hidden {
			m[feature][i] = float32(rng.NormFloat64()*spread + mean)
		}
	}
	for i := 0; i < network.Hidden; i += 2 {
		m[network.ShareRow][i] = outputSize
		m[network.ShareRow][i+1] = -outputSize
	}
	return m
}

// hiddenLayer returns the hidden units for some features.
func (m *model) hiddenLayer(features *network.Features) vector {
	var hidden vector
	for _, feature := range features {
		hidden.addScaled(&m[feature], 1)
	}
	for i, sum := range hidden {
		hidden[i] = max(sum, 0)
	}
	return hidden
}

// miss returns by how much the model's share for a sample is too high.
func (m *model) miss(s *sample) float32 {
	hidden := m.hiddenLayer(&s.features)
	return hidden.dot(&m[network.ShareRow]) - s.share
}

// learn takes one step of gradient descent on the squared errors of both outputs.
func (m *model) learn(s *sample, rate float32) {
	const (
		// The hidden units should serve the share first, and the doubt only second.
		doubtWeight = 0.3
		// Every sample changes the outputs' weights, so they take smaller steps.
		outputRateFactor = 0.05
	)
	hidden := m.hiddenLayer(&s.features)
	shareMiss := hidden.dot(&m[network.ShareRow]) - s.share
	doubtMiss := hidden.dot(&m[network.DoubtRow]) - max(shareMiss, -shareMiss)

	var gradient vector
	gradient.addScaled(&m[network.ShareRow], shareMiss)
	gradient.addScaled(&m[network.DoubtRow], doubtWeight*doubtMiss)
	for i, unit := range hidden {
		if unit == 0 {
			gradient[i] = 0
		}
	}
	for _, feature := range s.features {
		m[feature].addScaled(&gradient, -rate)
	}
	m[network.ShareRow].addScaled(&hidden, -rate*outputRateFactor*shareMiss)
	m[network.DoubtRow].addScaled(&hidden, -rate*outputRateFactor*doubtMiss)
}

// quantize returns the weights as the signed bytes that the champion plays with.
func (m *model) quantize() []byte {
	var file []byte
	for _, row := range m {
		for _, weight := range row {
			scaled := math.Round(float64(weight) * network.One)
			limited := min(max(scaled, -math.MaxInt8), math.MaxInt8)
			file = append(file, byte(int8(limited)))
		}
	}
	return file
}
