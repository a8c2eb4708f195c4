package ballfight_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/game/ballfight"
)

// mapText has a board of 3×2 cells, and three types of ball. Its top row comes first.
const mapText = `3 2
3
255 0 0
0 255 0
0 0 255
1 0 0
2 2 3
`

func exampleBoard() ballfight.Board {
	const topFirst = true
	m, err := ballfight.ParseMap([]byte(mapText), topFirst)
	if err != nil {
		log.Fatal(err)
	}
	return m.Board
}

// printBoard shows a board as the window does, with row 0 at the bottom.
func printBoard(board ballfight.Board) {
	width, height := board.Size()
	for y := height - 1; y >= 0; y-- {
		for x := range width {
			fmt.Print(board.At(x, y))
		}
		fmt.Println()
	}
}

// A greedy bot pops the group that scores most, and passes if there is none.
func Example() {
	board := exampleBoard()
	best := ballfight.Group{Move: ballfight.Pass()}
	for _, group := range board.Moves(nil) {
		if group.Points() > best.Points() {
			best = group
		}
	}
	fmt.Println(best.Move, "scores", best.Points())
	// Output: n0x0 scores 4
}

// After leaves the old board as it was, so a bot can look at what the opponent would get.
func ExampleBoard_After() {
	board := exampleBoard()
	next, points := board.After(ballfight.Move{X: 1, Y: 0})
	fmt.Println(points, "points")
	printBoard(next)
	// Output:
	// 4 points
	// 000
	// 130
}

// A rotation swaps the width and the height, and then the balls fall.
func ExampleBoard_Turned() {
	board := exampleBoard()
	printBoard(board.Turned(ballfight.Right))
	// Output:
	// 20
	// 20
	// 31
}
