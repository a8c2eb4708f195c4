package controllers_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
)

// firstMoveBot is a whole Ataxx bot. It plays the first legal move.
type firstMoveBot struct{}

func (firstMoveBot) MakeMove(turn *ataxx.Turn) ataxx.Move {
	moves := turn.Position.Moves(nil)
	return moves[0]
}

// This registers a bot and asks it for a move. A bot's own file would register
// it in AtaxxBots instead, from an init function.
func ExampleRegistry() {
	var bots controllers.Registry[controllers.Ataxx]
	bots.Register("first", "the first legal move", func() controllers.Ataxx { return firstMoveBot{} })
	fmt.Println(bots.Names())
	fmt.Println(bots.About("first"))

	bot := bots.New("first")
	fmt.Println(bot.MakeMove(&ataxx.Turn{Position: ataxx.Start()}))
	// Output:
	// [first]
	// the first legal move
	// f1
}

// The bot named "example" takes the first open way. Here there is a wall above it.
func ExamplePacman() {
	maze, err := pacman.ParseMap([]byte(`3 6
######
#....#
######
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

	bot := controllers.PacmanBots.New("example")
	bot.Initialize(helper)
	fmt.Println(bot.Decide(helper))
	// Output: right
}

// The greedy bot pops the largest group of a random board.
func ExampleBallFight() {
	options := ballfight.Options{
		Width:  6,
		Height: 5,
		Types:  3,
	}
	const seed = 1
	board := ballfight.RandomMap(options, seed).Board

	bot := controllers.BallFightBots.New("greedy")
	move := bot.Move(&ballfight.Turn{Board: board})
	_, points := board.After(move)
	fmt.Println(move, "scores", points)
	// Output: n1x0 scores 25
}

// Two bots play a whole game of Ataxx.
func ExampleAtaxx() {
	bots := map[ataxx.Side]controllers.Ataxx{
		ataxx.X: controllers.AtaxxBots.New("greedy"),
		ataxx.O: controllers.AtaxxBots.New("random"),
	}
	position := ataxx.Start()
	for seed := int64(1); !position.Over(); seed++ {
		move := bots[position.Turn].MakeMove(&ataxx.Turn{
			Position: position,
			Seed:     seed,
		})
		position = position.Play(move)
	}
	fmt.Println("greedy leads by", position.Lead(ataxx.X))
	// Output: greedy leads by 13
}
