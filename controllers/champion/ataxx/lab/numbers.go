package main

import (
	"math"
	"math/rand/v2"
)

func abs(n int) int {
	return max(n, -n)
}

// sigmoid turns the logarithm of some odds into a chance from 0 to 1.
func sigmoid(logOdds float64) float64 {
	return 1 / (1 + math.Exp(-logOdds))
}

// randomBetween returns a random number from low to high, both included.
func randomBetween(rng *rand.Rand, low, high int) int {
	return low + rng.IntN(high-low+1)
}

// oneIn returns true about once in n calls.
func oneIn(rng *rand.Rand, n int) bool {
	return rng.IntN(n) == 0
}
