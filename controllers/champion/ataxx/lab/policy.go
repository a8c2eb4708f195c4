package main

import (
	"flag"
	"fmt"
	"log"
	"math"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
)

// Fewer samples than this would replace the weights with noise.
const minPolicySamples = 100_000

// trainPolicy fits a new policy to the moves in self-play files, in one pass.
func trainPolicy(flags *flag.FlagSet, args []string) error {
	seed := flags.Int64("seed", 1, "the seed")
	out := flags.String("out", "controllers/champion/ataxx/internal/policy/weights.bin", "the file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if err := lab.CheckFiles(flags.Args(), *out); err != nil {
		return err
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	if len(samples) < minPolicySamples {
		return fmt.Errorf("play more games: there are %d positions, and a policy needs %d",
			len(samples), minPolicySamples)
	}

	shuffle(game.NewRand(*seed), samples)
	m := newPolicyModel()
	loss := fitPolicy(m, samples)
	log.Printf("%d positions: cross-entropy %.3f near the end", len(samples), loss)
	return lab.WriteWeights(*out, m.quantize())
}

// fitPolicy learns from each sample once. It returns the mean loss on the last samples.
func fitPolicy(m *policyModel, samples []sample) float64 {
	const (
		// The learning rate falls from this to zero.
		firstRate = 0.1
		// Outside these chances a game is decided, and nearly any move will do.
		minChance = 0.03
		maxChance = 0.97
		// The mean loss covers about this many samples.
		lossWindow = 100_000
	)

	var meanLoss float64
	learned := 0
	for i := range samples {
		s := &samples[i]
		undecided := s.Chance > minChance && s.Chance < maxChance
		if !undecided {
			continue
		}
		progress := float32(i) / float32(len(samples))
		chance := m.learn(s, firstRate*(1-progress))
		learned++

		loss := -math.Log(float64(chance))
		meanLoss += (loss - meanLoss) / float64(min(learned, lossWindow))
	}
	return meanLoss
}
