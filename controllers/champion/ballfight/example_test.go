package ballfight_test

import (
	"fmt"
	"time"

	champion "github.com/botcade/botcade/controllers/champion/ballfight"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// On a small board the champion sees every way that the game can end, long before its time is up.
func ExampleChampion() {
	options := ballfight.Options{
		Width:  3,
		Height: 3,
		Types:  3,
	}
	const seed = 1
	turn := &ballfight.Turn{
		Board: ballfight.RandomMap(options, seed).Board,
		Time:  game.Time{Limit: time.Minute},
	}

	var bot champion.Champion
	move := bot.Move(turn)
	_, points := turn.Board.After(move)
	fmt.Println(move, "scores", points)
	// Output: r0x1 scores 16
}

func ExampleThinkingTime() {
	fmt.Println(champion.ThinkingTime(2 * time.Second))
	// Output: 1.5s
}
