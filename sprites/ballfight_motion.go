package sprites

import (
	"cmp"
	"image"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

// ball goes from one cell to another during a motion.
type ball struct {
	kind     int
	from, to image.Point
	popping  bool
}

// motion is one part of a move's animation.
type motion struct {
	// size is the board's columns and rows.
	size  image.Point
	balls []ball
	ticks int
	// quarters is how far the board turns anticlockwise: -1, 0 or 1.
	quarters int
	// backward plays it from its end, to take a rotation back.
	backward bool
	pops     bool
}

// A group lights up until burstTick, and then bursts.
const burstTick, popTicks = 10, 26

func still(b *ballfight.Board) motion {
	width, height := b.Size()
	m := motion{size: image.Pt(width, height)}
	for x := range width {
		for y := 0; b.At(x, y) != 0; y++ {
			m.balls = append(m.balls, ball{kind: b.At(x, y), from: image.Pt(x, y), to: image.Pt(x, y)})
		}
	}
	return m
}

// end returns a still of how a motion leaves the board.
func (m motion) end() motion {
	next := motion{size: m.size}
	if m.quarters != 0 {
		next.size = image.Pt(m.size.Y, m.size.X)
	}
	for _, b := range m.balls {
		at := [...]image.Point{{b.to.Y, m.size.X - 1 - b.to.X}, b.to, {m.size.Y - 1 - b.to.Y, b.to.X}}[m.quarters+1]
		if !b.popping {
			next.balls = append(next.balls, ball{kind: b.kind, from: at, to: at})
		}
	}
	slices.SortFunc(next.balls, func(a, b ball) int { return cmp.Or(a.to.X-b.to.X, a.to.Y-b.to.Y) })
	return next
}

// settling returns a motion, and after it the fall and the slide, if anything has to move.
func settling(first motion) []motion {
	motions := []motion{first}
	fall, rows := first.end(), map[int]int{}
	for i, b := range fall.balls {
		fall.balls[i].to.Y = rows[b.from.X]
		rows[b.from.X]++
	}
	slide, column := fall.end(), -1
	for i, b := range slide.balls {
		if b.from.Y == 0 {
			column++
		}
		slide.balls[i].to.X = column
	}
	for _, m := range []motion{fall, slide} {
		if slices.ContainsFunc(m.balls, func(b ball) bool { return b.from != b.to }) {
			m.ticks = 14
			motions = append(motions, m)
		}
	}
	return motions
}

func turning(b *ballfight.Board, r ballfight.Rotation) []motion {
	if r == ballfight.None {
		return nil
	}
	m := still(b)
	m.ticks, m.quarters = 24, 1
	if r == ballfight.Right {
		m.quarters = -1
	}
	return settling(m)
}

func takingBack(motions []motion) []motion {
	slices.Reverse(motions)
	for i := range motions {
		motions[i].backward, motions[i].ticks = true, motions[i].ticks*2/3
	}
	return motions
}

func popping(b *ballfight.Board, group []ballfight.Cell) []motion {
	m := still(b)
	m.ticks, m.pops = popTicks, true
	for i, b := range m.balls {
		m.balls[i].popping = slices.Contains(group, ballfight.Cell{X: b.from.X, Y: b.from.Y})
	}
	return settling(m)
}
