package main

import "math"

// parameter is a vector of the network's weights that learns by the AdamW method.
type parameter struct {
	value vector
	// These are running means of each weight's gradients, and of their squares.
	mean       vector
	meanSquare vector
}

// step moves the weights against a gradient, and then clears the gradient.
// decay says how strongly the weights are also pulled toward zero.
func (p *parameter) step(gradient *vector, rate, decay float32) {
	const (
		// These say how much the newest gradient counts in each running mean.
		meanShare   = 0.1
		squareShare = 0.002
		// minSquare keeps the divisor away from zero.
		minSquare = 1e-4
		// tiny keeps an idle mean from fading into subnormal numbers, with which processors are slow.
		tiny = 1e-20
	)
	for i, g := range gradient {
		mean := p.mean[i] + (g+tiny-p.mean[i])*meanShare
		meanSquare := p.meanSquare[i] + (g*g+minSquare-p.meanSquare[i])*squareShare
		direction := mean / float32(math.Sqrt(float64(meanSquare)))
		p.value[i] -= rate * (direction + decay*p.value[i])
		p.mean[i] = mean
		p.meanSquare[i] = meanSquare
		gradient[i] = 0
	}
}

// adagradWeight is one of the policy's weights. It learns by the Adagrad method:
// the more it has been corrected, the smaller its steps become.
type adagradWeight struct {
	value float32
	// sumOfSquares adds up the squares of all its gradients so far.
	sumOfSquares float32
}

// step moves the weight against a gradient.
func (w *adagradWeight) step(gradient, rate float32) {
	w.sumOfSquares += gradient * gradient
	w.value -= rate * gradient / float32(math.Sqrt(float64(w.sumOfSquares+1)))
}
