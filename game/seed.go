package game

import "math/rand/v2"

// NewRand returns the generator for a seed. Neighbouring seeds give unrelated
// sequences, the same on every platform.
func NewRand(seed int64) *rand.Rand {
	return rand.New(rand.NewPCG(scramble(uint64(seed)), scramble(^uint64(seed))))
}

// SeatSeed derives a controller's own seed, below 2³¹, from the game's.
func SeatSeed(seed int64, seat int) int64 {
	return int64(scramble(scramble(uint64(seed))+uint64(seat)+1) >> 33)
}

// scramble is the SplitMix64 finaliser.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
