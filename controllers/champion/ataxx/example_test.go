package ataxx_test

import (
	"fmt"
	"log"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// Here x wins at once, by jumping to a square that touches both of o's stones.
func ExampleChampion_MakeMove() {
	position, err := ataxx.ParseFEN("7/7/7/2o1o2/7/7/3x3 x")
	if err != nil {
		log.Fatal(err)
	}
	turn := &ataxx.Turn{
		Position: position,
		// With a limit in depth instead of time, the answer is the same on any machine.
		Time: game.Time{
			Limit: ataxx.Endless,
			Depth: 4,
		},
	}

	bot := champion.New()
	fmt.Println(bot.MakeMove(turn))
	// Output: d1d3
}

func ExampleChampion_SetOption() {
	bot := champion.New()
	for _, line := range bot.Options() {
		fmt.Println(line)
	}
	fmt.Println(bot.SetOption("Threads", 2))
	fmt.Println(bot.SetOption("Colour", 2))
	// Output:
	// option name Hash type spin default 16 min 1 max 512
	// option name Threads type spin default 1 min 1 max 64
	// true
	// false
}
