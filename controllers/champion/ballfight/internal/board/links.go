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

// findLinks writes the links of a position into l.
func (p *position) findLinks(l *links) {
	for x := range p.width {
		l.up[x] = matchingCells(p.cells[x][:], p.cells[x][1:], p.heights[x])
		l.right[x] = matchingCells(p.cells[x][:], p.cells[x+1][:], p.heights[x])
	}
}

// matchingCells returns a bit for each of the first height cells that is the same in a and b.
// It compares eight cells at once, by reading them as one word.
func matchingCells(a, b []uint8, height uint8) uint32 {
	const (
		// lowBits has the low seven bits of every byte.
		lowBits = 0x7f7f7f7f7f7f7f7f
		// Multiplying by gather moves the top bits of all eight bytes side by side into the top byte.
		gather       = 0x0002040810204081
		topByteShift = 56
	)
	var matches uint32
	for y := 0; y < int(height); y += wordBytes {
		// A byte of diff is zero where the cells match.
		diff := binary.LittleEndian.Uint64(a[y:]) ^ binary.LittleEndian.Uint64(b[y:])
		// Adding lowBits carries into a byte's top bit if any of its low bits is set.
		// So only a byte that was zero has its top bit set in zeros, and all other bits are clear.
		zeros := ^(((diff & lowBits) + lowBits) | diff | lowBits)
		matches |= uint32((zeros*gather)>>topByteShift) << (y % columnBytes)
	}
	return matches & (1<<(height%columnBytes) - 1)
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
