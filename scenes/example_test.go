package scenes_test

import (
	"context"
	"fmt"
	"log"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/scenes"
)

// This program opens the title screen, and prints the scores of each game that is played to its end.
func Example() {
	window := scenes.Window{
		Finished: func(record *game.Record) error {
			for _, player := range record.Players {
				fmt.Println(player.Name, player.Score)
			}
			return nil
		},
	}
	if err := window.Menu(context.Background()); err != nil {
		log.Fatal(err)
	}
}
