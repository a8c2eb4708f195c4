package network

import (
	"encoding/binary"
	"sync"
)

// Weights is the layout of the file weights.bin, whose numbers are in little-endian order.
type Weights struct {
	Rows   [FeatureCount][Channels]int16
	Output [Phases][Channels]int16
	Bias   [Phases]int16
}

// Load returns the network that is built into the program. It is unpacked on first use.
var Load = sync.OnceValue(unpack)

// unpack reads weights.bin. It does so by hand, because binary.Decode would delay the first move of a game.
func unpack() *Network {
	n := new(Network)
	file := reader{rest: readFile()}
	for feature := range n.rows {
		file.readRow(&n.rows[feature][0])
	}
	for phase := range n.output {
		file.readInt16s(n.output[phase][:])
	}
	file.readInt16s(n.bias[:])

	// The file holds only the first symmetry. In any other, a feature has the row of the feature that it becomes.
	for feature := range n.rows {
		for symmetry := 1; symmetry < Symmetries; symmetry++ {
			n.rows[feature][symmetry] = n.rows[Transform(feature, symmetry)][0]
		}
	}
	return n
}

// reader takes numbers from the front of some bytes.
type reader struct {
	rest string
}

func (r *reader) readRow(words *row) {
	const size = 8
	for i := range words {
		words[i] = binary.LittleEndian.Uint64([]byte(r.rest[:size]))
		r.rest = r.rest[size:]
	}
}

func (r *reader) readInt16s(values []int16) {
	const size = 2
	for i := range values {
		values[i] = int16(binary.LittleEndian.Uint16([]byte(r.rest[:size])))
		r.rest = r.rest[size:]
	}
}
