package main

import (
	"math"
	"os"
	"path/filepath"
	"testing"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/game"
)

// selfPlaySamples returns the samples of a few quick games.
func selfPlaySamples() []sample {
	const nodes = 100
	rng := game.NewRand(1)
	engine := champion.New()
	var samples []sample
	for len(samples) < 500 {
		samples = append(samples, playGame(engine, rng, nodes)...)
	}
	return samples
}

func TestTheNetworkLearnsItsGames(t *testing.T) {
	const rate = 0.002
	samples := selfPlaySamples()
	m := newModel(game.NewRand(1))
	var losses [40]float32
	for pass := range losses {
		for i := range samples {
			miss := m.forward(&samples[i]) - samples[i].Chance
			m.backward(miss)
			losses[pass] += miss * miss
		}
		m.step(rate)
	}
	if losses[len(losses)-1] > losses[0]/2 {
		t.Errorf("the loss went %v", losses)
	}
}

func TestTrainingGoesOnFromWeightsThatWereSaved(t *testing.T) {
	saved := newModel(game.NewRand(1)).quantize()
	m := newModel(game.NewRand(2))
	m.load(saved)
	if *m.quantize() != *saved {
		t.Error("the weights changed on the way")
	}
}

func TestTooFewGamesAreRefused(t *testing.T) {
	if _, err := shareOut(selfPlaySamples()); err == nil {
		t.Error("a few hundred positions are enough to replace the weights")
	}
}

func TestACutOffFileIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "cut.data")
	if err := os.WriteFile(file, make([]byte, 1000), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := readSampleFile(file); err == nil {
		t.Error("no error")
	}
}

func TestThePolicyLearnsItsGames(t *testing.T) {
	samples := selfPlaySamples()
	m := newPolicyModel()
	// The first pass has a rate of zero, so it measures the untrained model.
	rates := [3]float32{0, 0.1, 0.2}
	var chances [3]float32
	for pass, rate := range rates {
		for i := range samples {
			chances[pass] += m.learn(&samples[i], rate)
		}
	}
	if chances[2] < 2*chances[0] {
		t.Errorf("the chosen moves' chances went %v", chances)
	}
}

func TestSymmetricFeaturesShareAWeightInTheShippedPolicy(t *testing.T) {
	for feature, canonical := range newPolicyModel().canonical {
		if policy.Weight(feature) != policy.Weight(int(canonical)) {
			t.Fatalf("weights.bin does not fit the features, at %d", feature)
		}
	}
}

func TestAssemblyAndPlainGoAgree(t *testing.T) {
	m := newModel(game.NewRand(1))
	fast := new(table)
	plain := new(table)
	for _, s := range selfPlaySamples() {
		m.forward(&s)
		features := m.active[:m.activeCount]
		var sums hiddenLayer
		gatherGo(&m.rows, features, &sums)
		if sums != m.hidden {
			t.Fatalf("%v, but in plain Go %v", m.hidden, sums)
		}
		scatter(fast, features, &sums)
		scatterGo(plain, features, &sums)
	}

	// The two add in a different order, so they round a little differently.
	const tolerance = 0.01
	for feature := range fast {
		for channel := range fast[feature] {
			difference := fast[feature][channel] - plain[feature][channel]
			if math.Abs(float64(difference)) > tolerance {
				t.Fatalf("feature %d: %v, but in plain Go %v", feature, fast[feature], plain[feature])
			}
		}
	}
}
