package main

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// sample is a position from the side to move, with its chance of winning.
type sample struct {
	Us, Them, Empty ataxx.Bitboard
	Chance          float64
}

// selfPlay writes the positions of the champion's games against itself. It uses one core.
func selfPlay(flags *flag.FlagSet, args []string) error {
	games := flags.Int("games", 1000, "how many games")
	nodes := flags.Int("nodes", 2000, "nodes a move")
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
	const lopsided, decided = 400, 1800
	var samples []sample
	var strayed []bool
	p := randomOpening(rng, 2+rng.IntN(7), rng.IntN(3) == 0)
	for !p.Over() && p.HalfMoves < circling {
		move, score := think(engine, p, nodes)
		lead := max(score, -score)
		if len(samples) == 0 && lead > lopsided {
			break
		}
		if lead > decided && math.Abs(samples[len(samples)-1].Chance-0.5) > 0.49 && rng.IntN(8) == 0 {
			break
		}
		// The search looks at worse moves too, so the network has to have seen where they lead.
		stray := rng.IntN(100) == 0
		if moves := p.Moves(nil); stray {
			move = moves[rng.IntN(len(moves))]
		}
		next := p.Play(move)
		// The search does not score a forced pass.
		if move != ataxx.Pass() {
			samples = append(samples, sample{p.Stones[p.Turn], p.Stones[p.Turn.Other()], p.Empty(), sigmoid(float64(score) / network.Scale)})
			strayed = append(strayed, stray || !next.Over() && next.Moves(nil)[0] == ataxx.Pass())
		}
		p = next
	}
	// What happened later knows more than the search did, unless a random move or a pass came between.
	const hindsight = 0.9
	for i := len(samples) - 2; i >= 0; i-- {
		if !strayed[i] {
			samples[i].Chance += hindsight * (1 - samples[i+1].Chance - samples[i].Chance)
		}
	}
	return samples
}
