package game

import "math/rand/v2"

// seatSeedBits keeps a controller's seed small enough for the int of a C program.
const seatSeedBits = 31

// NewRand returns a random number generator for a seed. A seed gives the same
// numbers on every platform, and neighbouring seeds give unrelated ones.
func NewRand(seed int64) *rand.Rand {
	source := NewSource(seed)
	return rand.New(&source)
}

// NewSource returns the source of NewRand's numbers. Unlike a rand.Rand, it can be copied.
func NewSource(seed int64) rand.PCG {
	// The generator needs two numbers. The second is made from the seed with every bit flipped.
	first := splitMix64(uint64(seed))
	second := splitMix64(^uint64(seed))
	return *rand.NewPCG(first, second)
}

// SeatSeed derives a controller's own seed, below 2³¹, from the game's.
func SeatSeed(seed int64, seat int) int64 {
	gameHash := splitMix64(uint64(seed))
	seatHash := splitMix64(gameHash + uint64(seat) + 1)
	return int64(seatHash >> (64 - seatSeedBits))
}

// splitMix64 mixes the bits of a number, so that similar numbers give very different results.
// The shifts and constants are those of the well-known generator of that name.
func splitMix64(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9
	x = (x ^ (x >> 27)) * 0x94d049bb133111eb
	return x ^ (x >> 31)
}
