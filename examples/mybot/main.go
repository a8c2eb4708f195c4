// Mybot is all of botcade, with one more Ataxx bot in it. Try these:
//
//	go run .
//	go run . play ataxx human careful
//	go run . match ataxx careful greedy --games 100 --map maps/openings.fen
package main

import (
	"os"

	"github.com/botcade/botcade/arcade"
	"github.com/botcade/botcade/controllers"
)

// Registering in init makes the bot known to the tests as well, which do not run main.
func init() {
	controllers.AtaxxBots.Register("careful", "minds the rival's best reply", func() controllers.Ataxx {
		return &careful{}
	})
}

func main() {
	os.Exit(arcade.Main(os.Args[1:]))
}
