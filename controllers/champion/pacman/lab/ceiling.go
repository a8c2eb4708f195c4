package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/stats"
)

// yardstick is the bot that the ceiling is compared with.
const yardstick = "ai1-2"

func printCeiling(flags *flag.FlagSet, args []string, out io.Writer) error {
	width := flags.Int("width", 4, "how many walks the search keeps for each cell and time")
	games := flags.Int("games", 1, "how many games to play; each takes the next seed and the next map")
	firstSeed := flags.Int64("seed", 1, "the first seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *width < 1 || *games < 1 || flags.NArg() == 0 {
		return errors.New("usage: lab ceiling [-width N] [-games N] [-seed N] MAP..., with counts of 1 or more")
	}

	var percent stats.Mean
	for i := range *games {
		file := flags.Arg(i % flags.NArg())
		seed := *firstSeed + int64(i)
		state, err := newGame(file, seed)
		if err != nil {
			return err
		}
		f := newFuture(state)
		// The game's own seed has dealt the first items, and would deal the same cells again.
		f.drawReturns(game.NewRand(^seed))
		ceiling := bestScore(f, *width)
		usual := playYardstick(state)
		percent.Add(100 * float64(ceiling) / float64(max(1, usual)))
		_, err = fmt.Fprintf(out, "%s, seed %d: %d, and %s %d\n", file, seed, ceiling, yardstick, usual)
		if err != nil {
			return err
		}
	}
	_, err := fmt.Fprintf(out, "In percent of %s: %.1f %s\n", yardstick, percent.Value, percent.PlusMinus())
	return err
}

func newGame(mapFile string, seed int64) (*pacman.State, error) {
	text, err := os.ReadFile(mapFile)
	if err != nil {
		return nil, err
	}
	maze, err := pacman.ParseMap(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", mapFile, err)
	}
	return pacman.New(maze, 1, seed)
}

// playYardstick plays a game to its end, and returns the score.
func playYardstick(state *pacman.State) int {
	bot := controllers.PacmanBots.New(yardstick)
	bot.Initialize(state.Helper(0))
	for !state.Over() {
		state.Move(bot.Decide(state.Helper(0)), nil)
	}
	return state.Pacman(0).Score
}
