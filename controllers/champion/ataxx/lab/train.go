package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"log"
	"math"
	"os"

	"github.com/botcade/botcade/game"
)

// train fits a new network to self-play files. It uses one core.
func train(flags *flag.FlagSet, args []string) error {
	const batch = 4096
	epochs := flags.Int("epochs", 4, "passes over the data")
	rate := flags.Float64("rate", 0.003, "the greatest learning rate")
	hindsight := flags.Float64("hindsight", 0.85, "how much of a target comes from the positions that followed")
	seed := flags.Int64("seed", 1, "the seed")
	out := flags.String("out", "controllers/champion/ataxx/internal/network/weights.bin", "the file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	// What happened later knows more than the search did.
	for i := len(samples) - 2; i >= 0; i-- {
		if s := &samples[i]; s.Followed {
			s.Chance += float32(*hindsight) * (1 - samples[i+1].Chance - s.Chance)
		}
	}
	// The last games are held out, to see whether the network only learns its data by heart.
	kept := len(samples) - (len(samples)+99)/100
	samples, held := samples[:kept], samples[kept:]
	rng := game.NewRand(*seed)
	m := newModel(rng)
	for epoch := range *epochs {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		var loss, heldLoss float64
		for i := range samples {
			miss := m.forward(&samples[i]) - samples[i].Chance
			// Many positions are plainly won or lost, and have nothing left to teach.
			if miss*miss > 1e-5 {
				m.backward(miss)
			}
			loss += float64(miss * miss)
			if done := epoch*len(samples) + i + 1; done%batch == 0 {
				warm, left := min(1, float64(done)/float64(50*batch)), 1-float64(done)/float64(*epochs*len(samples))
				m.step(float32(*rate * warm * left))
			}
		}
		for i := range held {
			heldLoss += math.Pow(float64(m.forward(&held[i])-held[i].Chance), 2)
		}
		log.Printf("epoch %d of %d positions: squared error %.5f, held out %.5f", epoch+1, len(samples), loss/float64(len(samples)), heldLoss/float64(len(held)))
	}
	data, err := binary.Append(nil, binary.LittleEndian, m.weights())
	return errors.Join(err, os.WriteFile(*out, data, 0o644))
}
