//go:build !js

package arcade_test

import (
	"context"
	"fmt"
	"log"

	"github.com/botcade/botcade/arcade"
	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// glutton always walks to the nearest pineapple.
type glutton struct{}

func (glutton) Initialize(*pacman.Helper) {}

func (glutton) Decide(h *pacman.Helper) pacman.Action {
	pineapple, found := h.Nearest(h.Pineapples())
	if !found {
		return pacman.Stay
	}
	return h.Toward(pineapple)
}

func init() {
	controllers.PacmanBots.Register("glutton", "eats pineapples", func() controllers.Pacman { return glutton{} })
}

// A real program passes os.Args[1:], and gives the status to os.Exit.
func ExampleMain() {
	status := arcade.Main([]string{"match", "pacman", "glutton", "--seed", "1", "--move-time", "10s", "--json"})
	fmt.Println("exit status", status)
	// Output:
	// {"game":"pacman","seed":1,"players":[{"name":"glutton","seat":0,"score":2280,"rank":1,"faults":0}]}
	// exit status 0
}

func ExamplePlay() {
	results, err := arcade.Play(context.Background(), arcade.Match{
		Game:    "ballfight",
		Players: []string{"greedy", "random"},
		Games:   2,
		Seed:    1,
		Options: map[string]string{"size": "8x8"},
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range results {
		first := result.Players[0]
		second := result.Players[1]
		fmt.Printf("%s %d, %s %d\n", first.Name, first.Score, second.Name, second.Score)
	}
	// Output:
	// greedy 276, random 22
	// greedy 236, random 38
}

// A record has every decision, so it can tell why a bot lost.
func ExamplePlay_records() {
	printOpening := func(record *game.Record) {
		for _, d := range record.Decisions[:2] {
			fmt.Println(record.Names()[d.Seat], "plays", d.Move)
		}
	}
	_, err := arcade.Play(context.Background(), arcade.Match{
		Game:     "ataxx",
		Players:  []string{"champion", "greedy"},
		Limits:   game.Limits{Depth: 2},
		Finished: printOpening,
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// champion plays b6
	// greedy plays b1
}
