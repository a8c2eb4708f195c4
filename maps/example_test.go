package maps_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/maps"
)

func Example() {
	text, err := maps.Files.ReadFile("sprout.txt")
	if err != nil {
		log.Fatal(err)
	}
	maze, err := pacman.ParseMap(text)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(maze.Size())
	// Output: 15 72
}
