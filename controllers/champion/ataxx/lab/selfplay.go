package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
	"github.com/botcade/botcade/controllers/champion/internal/batch"
	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

const (
	// A game begins with some random moves, and now and then with blocked cells.
	minOpeningPlies = 2
	maxOpeningPlies = 8
	blockedOneIn    = 4
	// People also draw boards that are lopsided, cut into parts or mostly blocked.
	oddBoardOneIn = 8
	// After this many jumps in a row, a game only goes round in circles.
	maxJumpsInARow = 24
	// Little is learned from a game that starts with a larger score than this, so it is dropped.
	maxOpeningScore = 500
	// Nor is much learned once a game is decided. From then on it may be ended at any move.
	decidedScore = 1500
	endOneIn     = 8
	// The search looks at bad moves too, so the network has to have seen where they lead.
	randomMoveOneIn = 200
)

// selfPlay writes the positions of the champion's games against itself. It uses one core.
func selfPlay(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 1000, "how many games")
	nodes := flags.Int("nodes", 600, "nodes a move")
	seed := flags.Int64("seed", 1, "the seed; with -out, each further file takes the next")
	out := flags.String("out", "", "a folder for the games, with which a run can be stopped and go on later")
	if err := lab.ParseFlags(flags, args); err != nil {
		return err
	}
	if *games < 1 || *nodes < 1 {
		return errors.New("-games and -nodes must be 1 or more")
	}
	play := func(file io.Writer, games int, seed int64) error {
		return writeGames(file, games, seed, *nodes)
	}
	if *out == "" {
		return play(os.Stdout, *games, *seed)
	}
	return batch.Run(*out, fmt.Sprintf("ataxx-nodes%d", *nodes), *games, *seed, play)
}

func writeGames(file io.Writer, games int, seed int64, nodes int) error {
	rng := game.NewRand(seed)
	engine := champion.New()
	// A table of one megabyte stays in the processor's cache.
	engine.SetOption("Hash", 1)
	for range games {
		samples := playGame(engine, rng, nodes)
		if err := binary.Write(file, binary.LittleEndian, samples); err != nil {
			return err
		}
	}
	return nil
}

// playGame plays one game, and returns a sample for each position that was searched.
func playGame(engine *champion.Champion, rng *rand.Rand, nodes int) []sample {
	plies := randomBetween(rng, minOpeningPlies, maxOpeningPlies)
	blocked := oneIn(rng, blockedOneIn)
	position := randomOpening(rng, plies, blocked)
	if oneIn(rng, oddBoardOneIn) {
		position.Blocked |= randomShareOf(rng, position.Empty())
	}

	var samples []sample
	// followsLastSample is set if position came from the move of the last sample.
	followsLastSample := false
	for !position.Over() && position.HalfMoves < maxJumpsInARow {
		move, score := analyze(engine, position, nodes)
		if len(samples) == 0 && abs(score) > maxOpeningScore {
			break
		}
		if move == ataxx.Pass() {
			// The search does not score a forced pass, so there is no sample.
			followsLastSample = false
		} else {
			if followsLastSample {
				samples[len(samples)-1].Followed = true
			}
			samples = append(samples, newSample(position, move, score))
			followsLastSample = true
		}

		if abs(score) > decidedScore && oneIn(rng, endOneIn) {
			break
		}
		if oneIn(rng, randomMoveOneIn) {
			moves := position.Moves(nil)
			move = moves[rng.IntN(len(moves))]
			followsLastSample = false
		}
		position = position.Play(move)
	}
	return samples
}

// randomShareOf picks any share of some squares, from none to nearly all.
func randomShareOf(rng *rand.Rand, squares ataxx.Bitboard) ataxx.Bitboard {
	share := rng.Float64()
	var picked ataxx.Bitboard
	for square := range squares.Squares() {
		if rng.Float64() < share {
			picked |= square.Bit()
		}
	}
	return picked
}

func newSample(position ataxx.Position, move ataxx.Move, score int) sample {
	return sample{
		Us:     position.Stones[position.Turn],
		Them:   position.Stones[position.Turn.Other()],
		Empty:  position.Empty(),
		Chance: float32(sigmoid(float64(score) / network.Scale)),
		From:   move.From,
		To:     move.To,
	}
}

// analyze searches a position for some nodes. It returns the best move, and the score of the last finished depth.
func analyze(engine *champion.Champion, position ataxx.Position, nodes int) (move ataxx.Move, score int) {
	move = engine.MakeMove(&ataxx.Turn{
		Position: position,
		Time: game.Time{
			Limit: ataxx.Endless,
			Nodes: nodes,
		},
		Progress: func(info ataxx.Info) { score = info.Score },
	})
	return move, score
}
