package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
)

const (
	// Fewer samples than this would replace the weights with noise.
	minSamples = 10_000
	// The last samples are never trained on. They show whether the network has only learned its data by heart.
	heldOutOneIn = 20
)

// train fits a new network to self-play files. It uses one core.
func train(flags *flag.FlagSet, args []string) error {
	settings := lab.Training{
		Epochs:    10,
		Rate:      0.02,
		Hindsight: 0.5,
		Seed:      1,
		Out:       "controllers/champion/ballfight/internal/network/weights.bin",
	}
	if err := settings.Parse(flags, args); err != nil {
		return err
	}
	var samples []sample
	for _, file := range flags.Args() {
		more, err := readSamples(file, float32(settings.Hindsight))
		if err != nil {
			return err
		}
		samples = append(samples, more...)
	}
	if len(samples) < minSamples {
		return fmt.Errorf("name files with more games: there are %d positions, and it takes %d",
			len(samples), minSamples)
	}

	m := fit(game.NewRand(settings.Seed), samples, settings.Epochs, float32(settings.Rate))
	return lab.WriteWeights(settings.Out, m.quantize())
}

// fit returns a model that has learned from the samples, whose order it changes.
func fit(rng *rand.Rand, samples []sample, epochs int, firstRate float32) *model {
	count := len(samples) - len(samples)/heldOutOneIn
	lessons := samples[:count]
	heldOut := samples[count:]

	m := newModel(rng)
	for epoch := range epochs {
		rng.Shuffle(len(lessons), func(i, j int) {
			lessons[i], lessons[j] = lessons[j], lessons[i]
		})
		for i := range lessons {
			progress := (float32(epoch) + float32(i)/float32(len(lessons))) / float32(epochs)
			m.learn(&lessons[i], firstRate*(1-progress))
		}
		log.Printf("epoch %d of %d positions: squared error %.5f held out",
			epoch+1, len(lessons), meanSquaredError(m, heldOut))
	}
	return m
}

func meanSquaredError(m *model, samples []sample) float64 {
	var sum float64
	for i := range samples {
		miss := float64(m.miss(&samples[i]))
		sum += miss * miss
	}
	return sum / float64(len(samples))
}
