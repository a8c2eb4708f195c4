package board

import (
	"encoding/binary"
	"math/bits"
)

// ballSet is a set of balls. Bit y of element x stands for the ball at (x, y).
type ballSet [maxSide + 1]uint32

// links says which neighbouring balls are of the same type.
type links struct {
	// up holds the balls that match the ball above them.
	up ballSet
	// right holds the balls that match the ball on their right.
	right ballSet
}

// findLinks writes the links of a position into l. It compares eight cells at once, by reading them as one word.
func (p *position) findLinks(l *links) {
	for x := range p.width {
		cells := &p.cells[x]
		beside := &p.cells[x+1]
		var up, right uint32
		// Short columns are read as far as tall ones. The processor would often guess wrongly where each one ends.
		for y := 0; y < min(p.tallest, usedBytes); y += wordBytes {
			word := binary.LittleEndian.Uint64(cells[y:])
			up |= equalBytes(word, binary.LittleEndian.Uint64(cells[y+1:])) << y
			right |= equalBytes(word, binary.LittleEndian.Uint64(beside[y:])) << y
		}
		balls := uint32(1)<<(p.heights[x]%columnBytes) - 1
		l.up[x] = up & balls
		l.right[x] = right & balls
	}
}

// equalBytes returns a bit for each of the eight bytes that is the same in a and b.
func equalBytes(a, b uint64) uint32 {
	const (
		// lowBits has the low seven bits of every byte.
		lowBits = 0x7f7f7f7f7f7f7f7f
		// Multiplying by gather moves the top bits of all eight bytes side by side into the top byte.
		gather       = 0x0002040810204081
		topByteShift = 56
	)
	// A byte of diff is zero where the two match.
	diff := a ^ b
	// Adding lowBits carries into a byte's top bit if any of its low bits is set.
	// So only a byte that was zero has its top bit set in zeros, and all other bits are clear.
	zeros := ^(((diff & lowBits) + lowBits) | diff | lowBits)
	return uint32((zeros * gather) >> topByteShift)
}

// findGroup fills an empty set with the ball at (x, y) and all that are linked to it. It is a flood fill.
func (l *links) findGroup(x, y int, group *ballSet) {
	group[x] = 1 << y
	// pending has a bit for each column with new balls, whose neighbours are still to be added.
	pending := uint32(1) << x
	for pending != 0 {
		x := bits.TrailingZeros32(pending)
		pending &= pending - 1

		// The group spreads up and down the column until nothing changes.
		for before := uint32(0); before != group[x]; {
			before = group[x]
			above := (before & l.up[x]) << 1
			below := (before >> 1) & l.up[x]
			group[x] |= above | below
		}
		if added := (group[x] & l.right[x]) &^ group[x+1]; added != 0 {
			group[x+1] |= added
			pending |= 1 << (x + 1)
		}
		if x == 0 {
			continue
		}
		if added := (group[x] & l.right[x-1]) &^ group[x-1]; added != 0 {
			group[x-1] |= added
			pending |= 1 << (x - 1)
		}
	}
}
