package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
	"github.com/botcade/botcade/controllers/champion/internal/batch"
	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// playedGame is one game of self-play. A file has one on each line, as JSON.
type playedGame struct {
	Options ballfight.Options
	Seed    int64
	Steps   []step
}

// step is one move of a game, with what the search made of the position before it.
type step struct {
	Value float32
	Move  ballfight.Move
	// Random is set if the move is not the search's choice.
	Random bool `json:",omitempty"`
}

func (g *playedGame) firstBoard() ballfight.Board {
	return ballfight.New(ballfight.RandomMap(g.Options, g.Seed), g.Options, g.Seed).Map().Board
}

// selfPlay writes the champion's games against itself. It uses one core.
func selfPlay(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", batch.Games, "how many games")
	nodes := flags.Int("nodes", 300, "nodes a move")
	seed := flags.Int64("seed", 1, "the seed of the first file; each further file takes the next")
	out := flags.String("out", "", "the folder for the games; the same command goes on where it was stopped")
	if err := lab.ParseFlags(flags, args); err != nil {
		return err
	}
	if *out == "" || *games < 1 || *nodes < 1 {
		return errors.New("selfplay needs a folder for -out, and -games and -nodes of 1 or more")
	}
	name := fmt.Sprintf("ballfight-nodes%d", *nodes)
	return batch.Run(*out, name, *games, *seed, func(file io.Writer, games int, seed int64) error {
		return writeGames(file, games, seed, *nodes)
	})
}

func writeGames(file io.Writer, games int, seed int64, nodes int) error {
	rng := game.NewRand(seed)
	searcher := new(search.Searcher)
	encoder := json.NewEncoder(file)
	for range games {
		if err := encoder.Encode(playGame(searcher, rng, nodes)); err != nil {
			return err
		}
	}
	return nil
}

// randomOptions returns any size of board, most often with about four types of ball.
func randomOptions(rng *rand.Rand) ballfight.Options {
	const (
		minSide = 5
		// In one game of so many, a single ball does not pop.
		pairsOneIn = 10
	)
	types := []int{2, 3, 3, 4, 4, 4, 4, 5, 5, 6, 7, 8}
	options := ballfight.Options{
		Width:    minSide + rng.IntN(ballfight.MaxSide-minSide+1),
		Height:   minSide + rng.IntN(ballfight.MaxSide-minSide+1),
		Types:    types[rng.IntN(len(types))],
		MinGroup: 1,
	}
	if rng.IntN(pairsOneIn) == 0 {
		options.MinGroup = 2
	}
	return options
}

// playGame plays until no group can be popped.
func playGame(searcher *search.Searcher, rng *rand.Rand, nodes int) playedGame {
	// The search looks at worse moves too, so the network has to have seen where they lead.
	const randomMoveOneIn = 3

	played := playedGame{Options: randomOptions(rng), Seed: rng.Int64()}
	board := played.firstBoard()
	for {
		found := searcher.Run(&board, search.Limits{Time: math.MaxInt64, Nodes: nodes})
		next := step{Value: float32(found.Value), Move: found.Move}
		// A pass would teach nothing, so the game goes on with some other move.
		if next.Move == ballfight.Pass() || rng.IntN(randomMoveOneIn) == 0 {
			groups := board.Moves(nil)
			if len(groups) == 0 {
				return played
			}
			next.Move = largestOfAFew(rng, groups)
			next.Random = true
		}
		played.Steps = append(played.Steps, next)
		board, _ = board.After(next.Move)
	}
}

// largestOfAFew returns a random move, more likely one that pops a large group.
func largestOfAFew(rng *rand.Rand, groups []ballfight.Group) ballfight.Move {
	const groupsPerDraw = 4

	largest := groups[rng.IntN(len(groups))]
	for range len(groups) / groupsPerDraw {
		if other := groups[rng.IntN(len(groups))]; other.Size > largest.Size {
			largest = other
		}
	}
	return largest.Move
}
