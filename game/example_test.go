package game_test

import (
	"fmt"

	"github.com/botcade/botcade/game"
)

// A bot that takes its random numbers from the seed it is given plays the same game every time.
func ExampleNewRand() {
	const seed = 7
	first := game.NewRand(seed)
	second := game.NewRand(seed)
	fmt.Println(first.IntN(1000) == second.IntN(1000))
	// Output: true
}

// A bot gets these methods with its pacman.Helper, ballfight.Turn or ataxx.Turn.
// The window draws the lines that start with @ on the board.
func ExampleNotes() {
	var notes game.Notes
	notes.Logf("%d apples left", 3)
	notes.Mark(2, 5)
	notes.Path(2, 3, 2, 4, 2, 5)
	notes.Say("mine!")
	fmt.Print(notes.Logged())
	// Output:
	// 3 apples left
	// @mark 2 5
	// @path 2 3 2 4 2 5
	// @say mine!
}

func ExampleRankScores() {
	fmt.Println(game.RankScores([]int{40, 95, 95, 10}))
	// Output: [3 1 1 4]
}

// Two players who tie for first place share the points of the first two places.
func ExampleResult_PlacePoints() {
	result := game.Result{
		Players: []game.PlayerResult{
			{Name: "ann", Rank: 1},
			{Name: "bob", Rank: 1},
			{Name: "eve", Rank: 3},
		},
	}
	for i, player := range result.Players {
		fmt.Println(player.Name, result.PlacePoints(i, 2, 1, 0.5))
	}
	// Output:
	// ann 1.5
	// bob 1.5
	// eve 0.5
}
