package network

import (
	_ "embed" // For the weights.
	"encoding/binary"
	"sync"

	"github.com/botcade/botcade/game/ataxx"
)

const (
	// Channels is the number of hidden units for each symmetry.
	Channels = 8
	hidden   = 8 * Channels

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

// Network has each feature's rows for all eight symmetries side by side.
type Network struct {
	rows   [Rows][hidden]int16
	output [Phases][hidden]int16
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
	for row := range n.rows {
		read(n.rows[row][:Channels])
	}
	for phase := range n.output {
		read(n.output[phase][:Channels])
	}
	read(n.bias[:])
	for symmetry := 1; symmetry < 8; symmetry++ {
		for row := range n.rows {
			copy(n.rows[row][symmetry*Channels:], n.rows[Turned(row, symmetry)][:Channels])
		}
		for phase := range n.output {
			copy(n.output[phase][symmetry*Channels:], n.output[phase][:Channels])
		}
	}
	return n
})

// Evaluate scores a position for the side to move.
func (n *Network) Evaluate(us, them, empty ataxx.Bitboard) int {
	var list [MaxActive]uint16
	count, phase := Features(us, them, empty, &list)
	sum := int64(forward(&n.rows, list[:count], &n.output[phase])) + int64(n.bias[phase])*squaredOne
	return int(min(maxScore, max(-maxScore, sum*Scale/(squaredOne*OutputOne))))
}

// forwardGo adds the rows up, clips and squares each sum, and weighs the squares.
func forwardGo(rows *[Rows][hidden]int16, active []uint16, output *[hidden]int16) int32 {
	var sums [hidden]int16
	for _, row := range active {
		for i, weight := range &rows[row] {
			sums[i] += weight
		}
	}
	var total int32
	for i, sum := range sums {
		clipped := int32(min(max(sum, 0), HiddenOne))
		total += clipped * clipped / (HiddenOne * HiddenOne / squaredOne) * int32(output[i])
	}
	return total
}
