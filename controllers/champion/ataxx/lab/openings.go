package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// printOpenings prints positions that come after a few random moves, and that the champion finds even.
func printOpenings(flags *flag.FlagSet, args []string) error {
	const (
		minPlies = 4
		maxPlies = 6
		// An opening is even if a search of judgeNodes nodes finds neither side ahead by more than about a stone.
		judgeNodes = 20_000
		maxScore   = 100
	)
	count := flags.Int("count", 200, "how many openings")
	seed := flags.Int64("seed", 1, "the seed")
	blocked := flags.Bool("blocked", false, "block some cells, symmetrically")
	if err := lab.ParseFlags(flags, args); err != nil {
		return err
	}

	fmt.Printf("# go run ./controllers/champion/ataxx/lab openings -count %d -seed %d -blocked=%v\n",
		*count, *seed, *blocked)
	rng := game.NewRand(*seed)
	engine := champion.New()
	seen := map[ataxx.Position]bool{}
	for printed := 0; printed < *count; {
		position := randomOpening(rng, randomBetween(rng, minPlies, maxPlies), *blocked)
		if position.Over() || seen[position] {
			continue
		}
		seen[position] = true
		_, score := analyze(engine, position, judgeNodes)
		if abs(score) <= maxScore {
			fmt.Println(position)
			printed++
		}
	}
	return nil
}

// randomOpening plays some random moves from the start, perhaps on a board with blocked cells.
func randomOpening(rng *rand.Rand, plies int, blocked bool) ataxx.Position {
	const maxBlockedWanted = 10

	position := ataxx.Start()
	// This is drawn even if it is not needed. Otherwise a seed would no longer give the openings in the folder maps.
	blockedWanted := randomBetween(rng, 1, maxBlockedWanted)
	if blocked {
		for position.Blocked.Count() < blockedWanted {
			position.Blocked |= randomMirroredSquares(rng) & position.Empty()
		}
	}
	for range plies {
		if position.Over() {
			break
		}
		// Most moves are jumps, but real games open with copies. Those are listed first,
		// so the lower of two random indexes favours them.
		moves := position.Moves(nil)
		index := min(rng.IntN(len(moves)), rng.IntN(len(moves)))
		position = position.Play(moves[index])
	}
	return position
}

// randomMirroredSquares returns a square in one quarter of the board, with its mirror images in the other three.
func randomMirroredSquares(rng *rand.Rand) ataxx.Bitboard {
	const (
		last   = ataxx.Size - 1
		middle = last / 2
	)
	file := randomBetween(rng, 0, middle)
	rank := randomBetween(rng, 0, middle)
	return ataxx.SquareAt(file, rank).Bit() |
		ataxx.SquareAt(last-file, rank).Bit() |
		ataxx.SquareAt(file, last-rank).Bit() |
		ataxx.SquareAt(last-file, last-rank).Bit()
}
