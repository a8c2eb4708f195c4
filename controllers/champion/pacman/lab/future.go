package main

import (
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// future is a game for one pacman, in which it is settled beforehand where each item will appear each time.
//
// The real game draws all places from one stream. A planner that knew that stream could steer it: by eating one apple
// more, it would move the next pineapple. Here each item has a list of its own, so there is only foresight.
// The price is that an item may appear on a cell that is not free.
type future struct {
	length int
	start  int
	// kinds has the kind of each item of the game.
	kinds []pacman.Item
	// keys has a random number for each item. Their sum tells sets of items apart.
	keys []uint32
	// The remaining slices have an element for each cell, row by row.
	appearances [][]appearance
	neighbors   [][4]int
	wall        []bool
	// landing is where a pacman without a cloak is put.
	landing []int
}

// appearance says that an item lies on a cell after it has been taken so many times.
type appearance struct {
	item       int
	timesTaken int16
}

// newFuture takes the maze and the items of a game that has not begun. No item returns yet.
func newFuture(state *pacman.State) *future {
	h := state.Helper(0)
	height, width := h.MapSize()
	index := func(c pacman.Coord) int { return c.X*width + c.Y }
	f := &future{
		length:      state.Length(),
		start:       index(h.Me()),
		appearances: make([][]appearance, height*width),
	}
	walkable := walkableCells(h)
	for cell := range height * width {
		at := pacman.Coord{X: cell / width, Y: cell % width}
		var neighbors [4]int
		for i, direction := range pacman.Directions() {
			neighbors[i] = index(h.Neighbor(at, direction))
		}
		f.neighbors = append(f.neighbors, neighbors)
		f.wall = append(f.wall, h.IsWall(at.X, at.Y))
		f.landing = append(f.landing, index(nearestThroughWalls(walkable, at, height, width)))
	}
	rng := game.NewRand(1)
	for kind := range pacman.ItemKinds {
		for _, at := range h.Items(kind) {
			f.appearances[index(at)] = []appearance{{item: len(f.kinds)}}
			f.kinds = append(f.kinds, kind)
			f.keys = append(f.keys, rng.Uint32())
		}
	}
	return f
}

// drawReturns settles where each item returns, as often as the game has time for.
func (f *future) drawReturns(rng *rand.Rand) {
	var walkable []int
	for cell, landing := range f.landing {
		if landing == cell {
			walkable = append(walkable, cell)
		}
	}
	for item, kind := range f.kinds {
		for i := range f.length / kind.ReturnTicks() {
			cell := walkable[rng.IntN(len(walkable))]
			f.appearances[cell] = append(f.appearances[cell], appearance{item: item, timesTaken: int16(i + 1)})
		}
	}
}

// walkableCells lists the cells that can be reached on foot, by x and then y.
func walkableCells(h *pacman.Helper) []pacman.Coord {
	var cells []pacman.Coord
	height, width := h.MapSize()
	for x := range height {
		for y := range width {
			at := pacman.Coord{X: x, Y: y}
			if h.Distance(h.Me(), at) >= 0 {
				cells = append(cells, at)
			}
		}
	}
	return cells
}

// nearestThroughWalls returns the first of the cells that are nearest to one, across borders too.
func nearestThroughWalls(cells []pacman.Coord, from pacman.Coord, height, width int) pacman.Coord {
	steps := func(c pacman.Coord) int {
		dx := max(c.X-from.X, from.X-c.X)
		dy := max(c.Y-from.Y, from.Y-c.Y)
		return min(dx, height-dx) + min(dy, width-dy)
	}
	return slices.MinFunc(cells, func(a, b pacman.Coord) int { return steps(a) - steps(b) })
}
