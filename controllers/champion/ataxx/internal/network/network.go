// Package network is the small neural network with which the Ataxx champion scores a position.
//
// A feature is one fact about a position, such as what stands on a certain 2×2 patch (features.go).
// Each feature has a row of learned weights. The rows of a position's features are added up to give the
// hidden layer. Each hidden unit is then clipped, squared and weighted, and their sum is the score.
//
// The same weights look at the board in each of its eight symmetries (symmetry.go),
// so in training one game teaches as much as eight.
//
// Each part of the game has an expert, a network of this kind with weights of its own. One network for the whole
// game would spend its units on the ending, where its errors are largest, and play the opening poorly.
package network

import "github.com/botcade/botcade/game/ataxx"

const (
	// Channels is the number of hidden units for each symmetry.
	Channels = 16

	// HiddenOne stands for 1 in a feature's row. The network uses integers, because they are faster.
	HiddenOne = 1024
	// OutputOne stands for 1 in the output weights and the biases.
	OutputOne = 512
	// squaredOne stands for 1 in a hidden unit that has been squared.
	squaredOne = 4096

	// Scale is the score at which the odds of winning are e to 1.
	Scale = 400
	// maxScore keeps every guess below the score of a game that is really won.
	maxScore = 20000
)

const (
	channelBits     = 16
	channelsPerWord = 64 / channelBits
)

// row holds the weights of one feature, four to a word and the first in the lowest bits.
// That lets even plain Go add several at once.
type row [Channels / channelsPerWord]uint64

// Experts is the number of parts of the game that have weights of their own.
const Experts = 4

// ExpertFor says which expert scores a position, by its free squares.
func ExpertFor(empty ataxx.Bitboard) int {
	// These are the fewest free squares of the experts 1, 2 and 3.
	const (
		late    = 8
		middle  = 16
		opening = 26
	)
	switch holes := empty.Count(); {
	case holes < late:
		return 0
	case holes < middle:
		return 1
	case holes < opening:
		return 2
	default:
		return 3
	}
}

// Network scores positions. Get it from [Load].
//
// Each expert is allocated by itself, because Go starts a large allocation on a new page of memory.
// In one array their rows would straddle the lines of the processor's cache, and be slower to read.
type Network [Experts]*expert

type expert struct {
	// rows has each feature's rows for all symmetries side by side, so they are read from memory together.
	rows   [FeatureCount][Symmetries]row
	output [Phases][Channels]int16
	bias   [Phases]int16
}

// Evaluate scores a position for the side to move.
func (n *Network) Evaluate(us, them, empty ataxx.Bitboard) int {
	var features [MaxActive]uint16
	count, phase := Features(us, them, empty, &features)
	e := n[ExpertFor(empty)]
	sum := int64(e.forward(features[:count], phase)) + int64(e.bias[phase])*squaredOne
	score := sum * Scale / (squaredOne * OutputOne)
	return int(min(max(score, -maxScore), maxScore))
}

// forwardGo adds up the rows of some features, clips and squares each sum, and weighs the squares.
// It is forward in plain Go, for processors without AVX2.
func (e *expert) forwardGo(features []uint16, phase int) int32 {
	var total int32
	for symmetry := range Symmetries {
		// Four variables stay in registers, where the elements of an array would not.
		var sum0, sum1, sum2, sum3 uint64
		for _, feature := range features {
			weights := &e.rows[feature][symmetry]
			sum0 += addable(weights[0])
			sum1 += addable(weights[1])
			sum2 += addable(weights[2])
			sum3 += addable(weights[3])
		}
		sums := row{sum0, sum1, sum2, sum3}
		for i, word := range sums {
			first := channelsPerWord * i
			for _, weight := range e.output[phase][first : first+channelsPerWord] {
				// Subtracting the lowest channel also gives back what it has borrowed from the next.
				sum := int16(word)
				word = (word - uint64(sum)) >> channelBits
				total += activate(sum) * int32(weight)
			}
		}
	}
	return total
}

// addable changes a word of four signed channels so that such words can simply be added. Each negative
// channel borrows one from the channel above it, which cancels the carry that adding it would cause.
func addable(word uint64) uint64 {
	const signBits = 0x8000_8000_8000_8000
	return word - (word&signBits)<<1
}

// activate clips a hidden unit to the range from 0 to 1, and squares it.
func activate(sum int16) int32 {
	clipped := int32(min(max(sum, 0), HiddenOne))
	return clipped * clipped / (HiddenOne * HiddenOne / squaredOne)
}
