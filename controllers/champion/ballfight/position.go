package ballfight

import (
	"encoding/binary"
	"math/bits"

	"github.com/botcade/botcade/game/ballfight"
)

const (
	side = ballfight.MaxSide
	// columnBytes pads a column to whole words, with room to read one cell further.
	columnBytes = 32
)

// position is a board laid out so that eight cells are compared at once.
type position struct {
	// cells has an empty column after the last.
	cells   [side + 1][columnBytes]uint8
	heights [side + 1]uint8
	// width counts the columns that hold balls.
	width, balls int
}

func positionOf(b *ballfight.Board) position {
	p := position{balls: b.Balls()}
	for ; b.At(p.width, 0) != 0; p.width++ {
		for y := 0; b.At(p.width, y) != 0; y++ {
			p.cells[p.width][y] = uint8(b.At(p.width, y))
			p.heights[p.width]++
		}
	}
	return p
}

// turnBoth writes the position turned left and right. Each row becomes a
// column, so one of them is the other, reversed both ways.
func (p *position) turnBoth(left, right *position) {
	top := 0
	for _, height := range p.heights[:p.width] {
		top = max(top, int(height))
	}
	clear(left.cells[:top+1])
	clear(right.cells[:top+1])
	left.width, right.width, left.balls, right.balls = top, top, p.balls, p.balls
	left.heights[top], right.heights[top] = 0, 0
	for y := range top {
		// A gap is written and then overwritten, which is cheaper than a branch.
		forward, n := &left.cells[top-1-y], uint8(0)
		for x := range p.cells[:p.width] {
			ball := p.cells[x][y%columnBytes]
			forward[n%columnBytes] = ball
			n += uint8((uint(ball) + 255) >> 8)
		}
		left.heights[top-1-y], right.heights[y] = n, n
		var padded [2 * columnBytes]uint8
		for word := range 3 {
			binary.BigEndian.PutUint64(padded[16-8*word:], binary.LittleEndian.Uint64(forward[8*word:]))
		}
		right.cells[y] = [columnBytes]uint8(padded[24-n:])
	}
}

// equal returns a bit for each of the first height cells that is the same in a and b.
func equal(a, b []uint8, height uint8) uint32 {
	const low7, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	var mask uint32
	for at := 0; at < int(height); at += 8 {
		diff := binary.LittleEndian.Uint64(a[at:]) ^ binary.LittleEndian.Uint64(b[at:])
		zeros := ^(diff&low7 + low7 | diff | low7)
		mask |= uint32(zeros*gather>>56) << (at % 32)
	}
	return mask & (1<<(height%32) - 1)
}

// links says which balls are joined to the ball above them, and to the one on their right.
type links struct{ up, right [side + 1]uint32 }

func (p *position) link(l *links) {
	for x := range p.width {
		l.up[x] = equal(p.cells[x][:], p.cells[x][1:], p.heights[x])
		l.right[x] = equal(p.cells[x][:], p.cells[x+1][:], p.heights[x])
	}
}

// pop writes the position after a shot at a ball.
func (p *position) pop(l *links, x, y int, next *position) {
	var group [side + 1]uint32
	group[x] = 1 << y
	for pending := uint32(1) << x; pending != 0; {
		x := bits.TrailingZeros32(pending)
		pending &= pending - 1
		for before := uint32(0); before != group[x]; {
			before = group[x]
			group[x] |= (before&l.up[x])<<1 | before>>1&l.up[x]
		}
		if added := group[x] & l.right[x] &^ group[x+1]; added != 0 {
			group[x+1] |= added
			pending |= 1 << (x + 1)
		}
		if x > 0 && group[x]&l.right[x-1]&^group[x-1] != 0 {
			group[x-1] |= group[x] & l.right[x-1]
			pending |= 1 << (x - 1)
		}
	}
	next.width, next.balls = 0, 0
	for x := range p.width {
		column, height := &next.cells[next.width], p.heights[x]
		if group[x] == 0 {
			*column = p.cells[x]
		} else {
			*column, height = [columnBytes]uint8{}, 0
			for kept := (1<<p.heights[x] - 1) &^ group[x]; kept != 0; kept &= kept - 1 {
				column[height%columnBytes] = p.cells[x][bits.TrailingZeros32(kept)%columnBytes]
				height++
			}
		}
		next.heights[next.width] = height
		next.balls += int(height)
		next.width += min(1, int(height))
	}
	next.cells[next.width], next.heights[next.width] = [columnBytes]uint8{}, 0
}

func (p *position) hash() uint64 {
	hash := uint64(p.width)
	for x := range p.width {
		word := func(i int) uint64 { return binary.LittleEndian.Uint64(p.cells[x][8*i:]) }
		high, low := bits.Mul64(hash^word(0)^0xa0761d6478bd642f, word(1)^word(2)*0x9e3779b97f4a7c15^0xe7037ed1a0b428db)
		hash = high ^ low
	}
	return hash
}
