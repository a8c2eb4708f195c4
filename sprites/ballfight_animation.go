package sprites

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
)

// How long each part of a move is shown, in ticks.
const (
	rotateTicks = 24
	// settleTicks is the time for the balls to fall, and again for the columns to close up.
	settleTicks = 14
	// A group lights up until burstTick, and then bursts until popTicks.
	burstTick = 10
	popTicks  = 26
	// pauseTicks is how long the board stands still for a pass.
	pauseTicks = 30
)

// manyBalls is the size of the smallest group whose pop is celebrated.
const manyBalls = 10

// animatedBall goes from one cell to another during an animation. In most it stays where it is.
type animatedBall struct {
	ballType int
	from, to ballfight.Cell
	popping  bool
}

// animation is one part of a move: the rotation, the pop, the fall or the slide to the left.
type animation struct {
	columns, rows int
	// balls is sorted by column and then from the bottom up.
	balls []animatedBall
	ticks int
	// rotation is how the whole board turns.
	rotation ballfight.Rotation
	// backward plays the animation from its end, to take a rotation back.
	backward bool
	// popped is the number of balls that pop.
	popped int
	// falls is set if balls land at its end, and isPass if the board stands still for a pass.
	falls, isPass bool
}

func restingBall(ballType int, cell ballfight.Cell) animatedBall {
	return animatedBall{
		ballType: ballType,
		from:     cell,
		to:       cell,
	}
}

// stillFrame returns an animation of a board in which nothing moves. The others start from one.
func stillFrame(b *ballfight.Board) animation {
	columns, rows := b.Size()
	a := animation{columns: columns, rows: rows}
	for x := range columns {
		for y := 0; b.At(x, y) != 0; y++ {
			a.balls = append(a.balls, restingBall(b.At(x, y), ballfight.Cell{X: x, Y: y}))
		}
	}
	return a
}

// lastFrame returns a still frame of the board as the animation leaves it.
func (a animation) lastFrame() animation {
	last := animation{columns: a.columns, rows: a.rows}
	if a.rotation != ballfight.None {
		last.columns = a.rows
		last.rows = a.columns
	}
	for _, ball := range a.balls {
		if !ball.popping {
			last.balls = append(last.balls, restingBall(ball.ballType, a.rotateCell(ball.to)))
		}
	}
	slices.SortFunc(last.balls, compareByColumnThenRow)
	return last
}

// rotateCell returns where a cell is once the board has turned.
func (a animation) rotateCell(c ballfight.Cell) ballfight.Cell {
	switch a.rotation {
	case ballfight.Left:
		return ballfight.Cell{X: a.rows - 1 - c.Y, Y: c.X}
	case ballfight.Right:
		return ballfight.Cell{X: c.Y, Y: a.columns - 1 - c.X}
	default:
		return c
	}
}

func compareByColumnThenRow(a, b animatedBall) int {
	if a.to.X != b.to.X {
		return cmp.Compare(a.to.X, b.to.X)
	}
	return cmp.Compare(a.to.Y, b.to.Y)
}

func (a animation) movesAnyBall() bool {
	for _, ball := range a.balls {
		if ball.from != ball.to {
			return true
		}
	}
	return false
}

// fallAfter returns the animation in which the balls that another has left drop to the bottom.
func fallAfter(previous animation) animation {
	fall := previous.lastFrame()
	fall.ticks = settleTicks
	fall.falls = true
	var heights [ballfight.MaxSide]int
	for i, ball := range fall.balls {
		fall.balls[i].to.Y = heights[ball.from.X]
		heights[ball.from.X]++
	}
	return fall
}

// slideAfter returns the animation in which the columns close up to the left, once the balls have fallen.
func slideAfter(fall animation) animation {
	slide := fall.lastFrame()
	slide.ticks = settleTicks
	columnsSeen := 0
	for i, ball := range slide.balls {
		// The balls are sorted, so one in the bottom row starts the next column.
		if ball.from.Y == 0 {
			columnsSeen++
		}
		slide.balls[i].to.X = columnsSeen - 1
	}
	return slide
}

// withSettling returns an animation, followed by the fall and the slide if anything moves in them.
func withSettling(first animation) []animation {
	animations := []animation{first}
	fall := fallAfter(first)
	if fall.movesAnyBall() {
		animations = append(animations, fall)
	}
	slide := slideAfter(fall)
	if slide.movesAnyBall() {
		animations = append(animations, slide)
	}
	return animations
}

func rotationAnimations(b *ballfight.Board, r ballfight.Rotation) []animation {
	if r == ballfight.None {
		return nil
	}
	a := stillFrame(b)
	a.ticks = rotateTicks
	a.rotation = r
	return withSettling(a)
}

func popAnimations(b *ballfight.Board, group []ballfight.Cell) []animation {
	a := stillFrame(b)
	a.ticks = popTicks
	a.popped = len(group)
	for i, ball := range a.balls {
		a.balls[i].popping = slices.Contains(group, ball.from)
	}
	return withSettling(a)
}

func passAnimation(b *ballfight.Board) animation {
	a := stillFrame(b)
	a.ticks = pauseTicks
	a.isPass = true
	return a
}

// rewind changes a list of animations so that it plays backward, in two thirds of the time.
func rewind(animations []animation) []animation {
	slices.Reverse(animations)
	for i := range animations {
		animations[i].backward = true
		animations[i].ticks = animations[i].ticks * 2 / 3
	}
	return animations
}
