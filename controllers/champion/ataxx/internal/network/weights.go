package network

import (
	"encoding/binary"
	"sync"
)

// Weights is the layout of one expert in the file weights.bin, which holds them all in turn, in little-endian order.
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
	for i := range n {
		n[i] = new(expert)
		n[i].read(&file)
	}

	// The file holds only the first symmetry. In any other, a feature has the row of the feature that it becomes.
	for feature := range FeatureCount {
		for symmetry := 1; symmetry < Symmetries; symmetry++ {
			becomes := Transform(feature, symmetry)
			for i := range n {
				n[i].rows[feature][symmetry] = n[i].rows[becomes][0]
			}
		}
	}
	return n
}

func (e *expert) read(file *reader) {
	for feature := range e.rows {
		file.readRow(&e.rows[feature][0])
	}
	for phase := range e.output {
		file.readInt16s(e.output[phase][:])
	}
	file.readInt16s(e.bias[:])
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
