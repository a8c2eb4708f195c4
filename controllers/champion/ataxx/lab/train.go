package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"log"
	"math"
	"os"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// train fits the network to self-play files. It uses one core.
func train(flags *flag.FlagSet, args []string) error {
	epochs := flags.Int("epochs", 2, "passes over the data")
	rate := flags.Float64("rate", 0.018, "the first learning rate")
	seed := flags.Int64("seed", 1, "the seed")
	out := flags.String("out", "controllers/champion/ataxx/internal/network/weights.bin", "the file to write")
	fresh := flags.Bool("fresh", false, "start from random weights, not from those in -out")
	if err := flags.Parse(args); err != nil {
		return err
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	// The last games are held out, to see whether the network only learns its data by heart.
	samples, held := samples[:len(samples)*49/50], samples[len(samples)*49/50:]
	if len(samples) == 0 {
		return errors.New("name some files that selfplay wrote")
	}
	rng := game.NewRand(*seed)
	m := newModel(rng)
	if !*fresh {
		if err := m.load(*out); err != nil {
			return err
		}
	}
	for epoch := range *epochs {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		var loss, heldLoss float64
		for i := range samples {
			left := 1 - (float64(epoch)+float64(i)/float64(len(samples)))/float64(*epochs)
			miss := m.forward(&samples[i]) - float32(samples[i].Chance)
			// Many positions are plainly won or lost, and have nothing left to teach.
			if miss*miss > 1e-5 {
				m.backward(miss, float32(*rate*left))
			}
			loss += float64(miss * miss)
		}
		for i := range held {
			heldLoss += math.Pow(float64(m.forward(&held[i]))-held[i].Chance, 2)
		}
		log.Printf("epoch %d of %d positions: squared error %.5f, held out %.5f", epoch+1, len(samples), loss/float64(len(samples)), heldLoss/float64(len(held)))
	}
	data, err := binary.Append(nil, binary.LittleEndian, m.weights())
	return errors.Join(err, os.WriteFile(*out, data, 0o644))
}

func readSamples(files []string) ([]sample, error) {
	var samples []sample
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		more := make([]sample, len(data)/binary.Size(sample{}))
		if _, err := binary.Decode(data, binary.LittleEndian, more); err != nil {
			return nil, err
		}
		for _, s := range more {
			if (s.Us|s.Them|s.Empty)&^ataxx.Board != 0 {
				return nil, errors.New(file + " was not written by selfplay")
			}
		}
		samples = append(samples, more...)
	}
	return samples, nil
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
