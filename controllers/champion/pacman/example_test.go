package pacman_test

import (
	"fmt"
	"log"

	champion "github.com/botcade/botcade/controllers/champion/pacman"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// The champion starts at the left end of a corridor, and is asked for its first step.
func ExampleChampion() {
	maze, err := pacman.ParseMap([]byte(`3 12
############
#..........#
############
1 1
1 1 1 2 1 3 1 4
`))
	if err != nil {
		log.Fatal(err)
	}
	const players, seed = 1, 1
	state, err := pacman.New(maze, players, seed)
	if err != nil {
		log.Fatal(err)
	}
	helper := state.View(0, game.Time{}).(pacman.View).Helper

	var bot champion.Champion
	bot.Initialize(helper)
	fmt.Println(bot.Decide(helper))
	// Output: right
}
