package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// openings prints positions after a few random moves that the champion finds level.
func openings(flags *flag.FlagSet, args []string) error {
	const level = 100
	count := flags.Int("count", 200, "how many openings")
	seed := flags.Int64("seed", 1, "the seed")
	blocked := flags.Bool("blocked", false, "block some cells, symmetrically")
	if err := flags.Parse(args); err != nil {
		return err
	}
	fmt.Printf("# go run ./controllers/champion/ataxx/lab openings -count %d -seed %d -blocked=%v\n", *count, *seed, *blocked)
	rng, seen, engine := game.NewRand(*seed), map[ataxx.Position]bool{}, champion.New()
	for printed := 0; printed < *count; {
		p := randomOpening(rng, 4+rng.IntN(3), *blocked)
		if p.Over() || seen[p] {
			continue
		}
		seen[p] = true
		if _, score := think(engine, p, 20_000); max(score, -score) <= level {
			fmt.Println(p)
			printed++
		}
	}
	return nil
}

func randomOpening(rng *rand.Rand, plies int, blocked bool) ataxx.Position {
	const last = ataxx.Size - 1
	p := ataxx.Start()
	for want := 1 + rng.IntN(10); blocked && p.Blocked.Count() < want; {
		file, rank := rng.IntN(4), rng.IntN(4)
		for _, s := range []ataxx.Square{ataxx.SquareAt(file, rank), ataxx.SquareAt(last-file, rank), ataxx.SquareAt(file, last-rank), ataxx.SquareAt(last-file, last-rank)} {
			p.Blocked |= s.Bit() & p.Empty()
		}
	}
	for ; plies > 0 && !p.Over(); plies-- {
		moves := p.Moves(nil)
		// Most moves are jumps, which real games rarely open with; copies are listed first.
		p = p.Play(moves[min(rng.IntN(len(moves)), rng.IntN(len(moves)))])
	}
	return p
}

func think(engine *champion.Champion, p ataxx.Position, nodes int) (move ataxx.Move, score int) {
	move = engine.MakeMove(&ataxx.Turn{
		Position: p, Time: game.Time{Limit: ataxx.Endless, Nodes: nodes},
		Progress: func(info ataxx.Info) { score = info.Score },
	})
	return move, score
}
