package main

import (
	"math"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
)

// vector has a number for each channel.
type vector [network.Channels]float32

func (v *vector) addScaled(w *vector, by float32) {
	for i, x := range w {
		v[i] += x * by
	}
}

func (v *vector) dot(w *vector) (sum float32) {
	for i, x := range v {
		sum += x * w[i]
	}
	return sum
}

// parameter is some weights, with the running means of their gradients and of those squared.
type parameter struct{ value, mean, square vector }

// step is one step of AdamW. It uses the gradient up.
func (p *parameter) step(gradient *vector, rate, decay float32) {
	const meanShare, squareShare, leastSquare = 0.1, 0.002, 1e-4
	for i, g := range gradient {
		// The tiny term keeps an idle mean from fading into denormal numbers, which are slow.
		mean, square := p.mean[i]+(g+1e-20-p.mean[i])*meanShare, p.square[i]+(g*g+leastSquare-p.square[i])*squareShare
		p.value[i] -= rate * (mean/float32(math.Sqrt(float64(square))) + decay*p.value[i])
		p.mean[i], p.square[i], gradient[i] = mean, square, 0
	}
}

// table has a vector for each feature.
type table [network.Rows]vector

// views is a feature in each of the eight symmetries.
type views [8]uint16

// gatherGo adds up the rows of some features in each symmetry, and clips the sums to 0..1.
func gatherGo(rows *table, features []views, sums *[8]vector) {
	*sums = [8]vector{}
	for _, feature := range features {
		for symmetry, row := range feature {
			sums[symmetry].addScaled(&rows[row], 1)
		}
	}
	for symmetry := range sums {
		for i, sum := range sums[symmetry] {
			sums[symmetry][i] = min(max(sum, 0), 1)
		}
	}
}

// scatterGo adds each symmetry's gradient to the rows that gatherGo would read.
func scatterGo(rows *table, features []views, gradients *[8]vector) {
	for _, feature := range features {
		for symmetry, row := range feature {
			rows[row].addScaled(&gradients[symmetry], 1)
		}
	}
}
