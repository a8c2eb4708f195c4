package ballfight

import (
	"image/color"
	"math"

	"github.com/botcade/botcade/game"
)

// Map is a board with the colour of each type. It is what a .bm file holds.
type Map struct {
	Board Board
	// Colors holds the colour of type 1 first.
	Colors []color.NRGBA
}

// standardColors are for random maps. With more types than this, they are used again.
var standardColors = []color.NRGBA{
	rgb(240, 78, 92),   // red
	rgb(66, 150, 250),  // blue
	rgb(255, 205, 60),  // yellow
	rgb(84, 205, 106),  // green
	rgb(176, 112, 245), // purple
	rgb(255, 142, 56),  // orange
	rgb(78, 220, 220),  // cyan
	rgb(250, 140, 200), // pink
	rgb(225, 225, 235), // white
	rgb(160, 112, 72),  // brown
	rgb(175, 220, 60),  // lime
	rgb(110, 120, 160), // slate
}

// rgb returns an opaque colour.
func rgb(red, green, blue uint8) color.NRGBA {
	return color.NRGBA{
		R: red,
		G: green,
		B: blue,
		A: math.MaxUint8,
	}
}

// RandomMap returns a full board with the options' size and number of types. The seed decides its balls.
func RandomMap(o Options, seed int64) Map {
	board := Board{width: uint8(o.Width), height: uint8(o.Height)}
	rng := game.NewRand(seed)
	for x := range o.Width {
		for y := range o.Height {
			board.cells[x][y] = uint8(1 + rng.IntN(o.Types))
		}
	}
	// Nothing can fall on a full board, but this also counts the balls in each column.
	board.settle()

	var colors []color.NRGBA
	for i := range o.Types {
		colors = append(colors, standardColors[i%len(standardColors)])
	}
	return Map{Board: board, Colors: colors}
}
