// Openings prints balanced Ataxx openings: a few random moves, kept if the champion finds the result level.
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

func main() {
	count := flag.Int("count", 200, "how many openings")
	seed := flag.Int64("seed", 1, "the seed")
	blocked := flag.Bool("blocked", false, "block some cells, symmetrically")
	flag.Parse()
	fmt.Printf("# go run ./internal/tools/openings -count %d -seed %d -blocked=%v\n", *count, *seed, *blocked)
	rng, seen := game.NewRand(*seed), map[ataxx.Position]bool{}
	for printed := 0; printed < *count; {
		p := opening(rng, *blocked)
		if !p.Over() && !seen[p] && level(p) {
			fmt.Println(p)
			printed++
		}
		seen[p] = true
	}
}

func opening(rng *rand.Rand, blocked bool) ataxx.Position {
	const last = ataxx.Size - 1
	p := ataxx.Start()
	for want := 1 + rng.IntN(10); blocked && p.Blocked.Count() < want; {
		file, rank := rng.IntN(4), rng.IntN(4)
		for _, s := range []ataxx.Square{ataxx.SquareAt(file, rank), ataxx.SquareAt(last-file, rank), ataxx.SquareAt(file, last-rank), ataxx.SquareAt(last-file, last-rank)} {
			p.Blocked |= s.Bit() & p.Empty()
		}
	}
	for plies := 4 + rng.IntN(3); plies > 0 && !p.Over(); plies-- {
		moves := p.Moves(nil)
		// Most moves are jumps, which real games rarely open with; copies are listed first.
		p = p.Play(moves[min(rng.IntN(len(moves)), rng.IntN(len(moves)))])
	}
	return p
}

func level(p ataxx.Position) bool {
	const margin = 80
	score := margin + 1
	controllers.AtaxxBots.New("champion").MakeMove(&ataxx.Turn{
		Position: p, Time: game.Time{Limit: ataxx.Endless, Nodes: 40_000},
		Progress: func(info ataxx.Info) { score = info.Score },
	})
	return max(score, -score) <= margin
}
