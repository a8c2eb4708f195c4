package main

import (
	"encoding/binary"
	"flag"
	"math/rand/v2"
	"os"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// selfPlay writes the positions of the champion's games against itself. It uses one core.
func selfPlay(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 1000, "how many games")
	nodes := flags.Int("nodes", 600, "nodes a move")
	seed := flags.Int64("seed", 1, "the seed")
	if err := flags.Parse(args); err != nil {
		return err
	}
	rng, engine := game.NewRand(*seed), champion.New()
	// A small table stays in the processor's cache.
	engine.SetOption("Hash", 1)
	for range *games {
		if err := binary.Write(os.Stdout, binary.LittleEndian, playGame(engine, rng, *nodes)); err != nil {
			return err
		}
	}
	return nil
}

func playGame(engine *champion.Champion, rng *rand.Rand, nodes int) []sample {
	// Past this many jumps in a row a game only goes round in circles.
	const circling = 24
	// Little is learned from a game that starts lopsided, or goes on once it is decided.
	const lopsided, decided = 500, 1500
	var samples []sample
	p, followed := randomOpening(rng, 2+rng.IntN(7), rng.IntN(4) == 0), false
	for !p.Over() && p.HalfMoves < circling {
		move, score := think(engine, p, nodes)
		lead := max(score, -score)
		if len(samples) == 0 && lead > lopsided {
			break
		}
		if followed {
			samples[len(samples)-1].Followed = move != ataxx.Pass()
		}
		// The search does not score a forced pass.
		if followed = move != ataxx.Pass(); followed {
			chance := float32(sigmoid(float64(score) / network.Scale))
			samples = append(samples, sample{Us: p.Stones[p.Turn], Them: p.Stones[p.Turn.Other()], Empty: p.Empty(), Chance: chance, From: move.From, To: move.To})
		}
		if lead > decided && rng.IntN(8) == 0 {
			break
		}
		// The search looks at worse moves too, so the network has to have seen where they lead.
		if rng.IntN(200) == 0 {
			moves := p.Moves(nil)
			move, followed = moves[rng.IntN(len(moves))], false
		}
		p = p.Play(move)
	}
	return samples
}
