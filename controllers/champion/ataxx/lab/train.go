package main

import (
	"encoding/binary"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/network"
	"github.com/botcade/botcade/controllers/champion/internal/lab"
	"github.com/botcade/botcade/game"
)

// batchSize is how many samples add to the gradients before the weights take a step.
const batchSize = 8192

// trainNetwork fits each expert of the network to its share of some self-play files. It uses one core.
func trainNetwork(flags *flag.FlagSet, args []string) error {
	settings := lab.Training{
		Epochs:    4,
		Rate:      0.003,
		Hindsight: 0.85,
		Seed:      1,
		Out:       "controllers/champion/ataxx/internal/network/weights.bin",
	}
	from := flags.String("from", "", "a file of weights to go on from, instead of random ones")
	if err := settings.Parse(flags, args); err != nil {
		return err
	}
	weights := new([network.Experts]network.Weights)
	if *from != "" {
		if err := readWeights(*from, weights); err != nil {
			return err
		}
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	blendWithHindsight(samples, float32(settings.Hindsight))
	shares, err := shareOut(samples)
	if err != nil {
		return err
	}

	rng := game.NewRand(settings.Seed)
	for expert, share := range shares {
		log.Printf("expert %d", expert)
		t := trainer{model: newModel(rng), maxRate: settings.Rate}
		if *from != "" {
			t.model.load(&weights[expert])
		}
		t.train(rng, share, settings.Epochs)
		weights[expert] = *t.model.quantize()
	}

	data, err := binary.Append(nil, binary.LittleEndian, weights)
	if err != nil {
		return err
	}
	return lab.WriteWeights(settings.Out, data)
}

func readWeights(file string, weights *[network.Experts]network.Weights) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if len(data) != binary.Size(weights) {
		return fmt.Errorf("%s has %d bytes, but this network's weights have %d", file, len(data), binary.Size(weights))
	}
	_, err = binary.Decode(data, binary.LittleEndian, weights)
	return err
}

// shareOut gives each sample to the expert that scores such positions.
func shareOut(samples []sample) ([network.Experts][]sample, error) {
	var shares [network.Experts][]sample
	for _, s := range samples {
		expert := network.ExpertFor(s.Empty)
		shares[expert] = append(shares[expert], s)
	}
	for expert, share := range shares {
		// With less than a batch the weights would take no step at all.
		if len(share) < 2*batchSize {
			return shares, fmt.Errorf("play more games: expert %d has %d positions, and needs %d",
				expert, len(share), 2*batchSize)
		}
	}
	return shares, nil
}

// blendWithHindsight moves each sample's chance some share of the way toward that of the
// position that followed, because a later search knows more about how the game went.
func blendWithHindsight(samples []sample, share float32) {
	// Going backward carries what is known at the end of a game to all its earlier positions.
	for i := len(samples) - 2; i >= 0; i-- {
		s := &samples[i]
		if s.Followed {
			// The next sample has the rival's chance.
			laterChance := 1 - samples[i+1].Chance
			s.Chance += share * (laterChance - s.Chance)
		}
	}
}

// holdOut sets the last samples aside. The network never trains on them, so
// they show whether it has understood its data or only learned it by heart.
func holdOut(samples []sample) (lessons, heldOut []sample) {
	const heldOutOneIn = 100

	// The division rounds up, so that at least one sample is held out.
	heldOutCount := (len(samples) + heldOutOneIn - 1) / heldOutOneIn
	count := len(samples) - heldOutCount
	return samples[:count], samples[count:]
}

// trainer trains a model, and keeps track of how far the training has come.
type trainer struct {
	model   *model
	maxRate float64
	// done and total count samples, over all epochs.
	done  int
	total int
}

// train learns from the samples, whose order it changes.
func (t *trainer) train(rng *rand.Rand, samples []sample, epochs int) {
	lessons, heldOut := holdOut(samples)
	t.total = epochs * len(lessons)
	log.Printf("before training: squared error held out %.5f", meanSquaredError(t.model, heldOut))
	for epoch := 1; epoch <= epochs; epoch++ {
		shuffle(rng, lessons)
		trainingError := t.trainEpoch(lessons)
		log.Printf("epoch %d of %d positions: squared error %.5f, held out %.5f",
			epoch, len(lessons), trainingError, meanSquaredError(t.model, heldOut))
	}
}

// trainEpoch learns from each sample once, and returns the mean squared error that the model made on them.
func (t *trainer) trainEpoch(samples []sample) float64 {
	// Many positions are plainly won or lost. With an error below this, they have nothing left to teach.
	const minSquaredMiss = 1e-5

	var sum float64
	for i := range samples {
		miss := t.model.forward(&samples[i]) - samples[i].Chance
		if miss*miss > minSquaredMiss {
			t.model.backward(miss)
		}
		sum += float64(miss * miss)
		t.done++
		if t.done%batchSize == 0 {
			t.model.step(t.learningRate())
		}
	}
	return sum / float64(len(samples))
}

// learningRate rises over the first batches, and falls to zero at the end of the training.
func (t *trainer) learningRate() float32 {
	const warmUpSamples = 50 * batchSize

	warmUp := min(1, float64(t.done)/warmUpSamples)
	remaining := 1 - float64(t.done)/float64(t.total)
	return float32(t.maxRate * warmUp * remaining)
}

func meanSquaredError(m *model, samples []sample) float64 {
	var sum float64
	for i := range samples {
		miss := float64(m.forward(&samples[i]) - samples[i].Chance)
		sum += miss * miss
	}
	return sum / float64(len(samples))
}
