package network

import (
	_ "embed" // For the weights.
	"encoding/binary"
	"sync"

	"github.com/botcade/botcade/game/ataxx"
)

const (
	// Channels is the number of hidden units for each symmetry.
	Channels = 16

	// HiddenOne stands for 1 in a feature's row.
	HiddenOne = 1024
	// OutputOne stands for 1 in the weights that follow.
	OutputOne = 512
	// Scale is the score at which the odds of winning are e to 1.
	Scale = 400

	squaredOne = 4096
	maxScore   = 20000
)

// Weights is weights.bin, in little-endian order.
type Weights struct {
	Rows   [Rows][Channels]int16
	Output [Phases][Channels]int16
	Bias   [Phases]int16
}

//go:embed weights.bin
var weightsFile []byte

// row holds the channels four to a word, lowest first, so that plain Go too adds several at once.
type row [Channels / 4]uint64

// Network has each feature's rows for all eight symmetries side by side.
type Network struct {
	rows   [Rows][8]row
	output [Phases][Channels]int16
	bias   [Phases]int16
}

// Load returns the embedded network. It is unpacked on first use.
var Load = sync.OnceValue(func() *Network {
	n, next := new(Network), weightsFile
	read := func(values []int16) {
		for i := range values {
			values[i], next = int16(binary.LittleEndian.Uint16(next)), next[2:]
		}
	}
	for feature := range n.rows {
		for i := range n.rows[feature][0] {
			n.rows[feature][0][i], next = binary.LittleEndian.Uint64(next), next[8:]
		}
	}
	for phase := range n.output {
		read(n.output[phase][:])
	}
	read(n.bias[:])
	for feature := range n.rows {
		for symmetry := 1; symmetry < 8; symmetry++ {
			n.rows[feature][symmetry] = n.rows[Turned(feature, symmetry)][0]
		}
	}
	return n
})

// Evaluate scores a position for the side to move.
func (n *Network) Evaluate(us, them, empty ataxx.Bitboard) int {
	var list [MaxActive]uint16
	count, phase := Features(us, them, empty, &list)
	sum := int64(n.forward(list[:count], phase)) + int64(n.bias[phase])*squaredOne
	return int(min(maxScore, max(-maxScore, sum*Scale/(squaredOne*OutputOne))))
}

// forwardGo adds the rows up, clips and squares each sum, and weighs the squares.
func (n *Network) forwardGo(active []uint16, phase int) int32 {
	// Taking twice each sign away makes a word the plain sum of its channels at their places, and such words add up.
	const signs = 0x8000800080008000
	plain := func(word uint64) uint64 { return word - word&signs<<1 }
	var total int32
	for symmetry := range 8 {
		var a, b, c, d uint64
		for _, feature := range active {
			r := &n.rows[feature][symmetry]
			a, b, c, d = a+plain(r[0]), b+plain(r[1]), c+plain(r[2]), d+plain(r[3])
		}
		for i, word := range (row{a, b, c, d}) {
			for _, weight := range n.output[phase][4*i : 4*i+4] {
				sum := int16(word)
				word = (word - uint64(sum)) >> 16
				clipped := int32(min(max(sum, 0), HiddenOne))
				total += clipped * clipped / (HiddenOne * HiddenOne / squaredOne) * int32(weight)
			}
		}
	}
	return total
}
