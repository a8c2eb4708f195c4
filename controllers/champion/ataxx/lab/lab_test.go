package main

import (
	"math"
	"testing"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/game"
)

func someSamples() []sample {
	var samples []sample
	for rng, engine := game.NewRand(1), champion.New(); len(samples) < 500; {
		samples = append(samples, playGame(engine, rng, 100)...)
	}
	return samples
}

func TestTheNetworkLearnsItsGames(t *testing.T) {
	samples, m := someSamples(), newModel(game.NewRand(1))
	var losses [20]float32
	for pass := range losses {
		for i := range samples {
			miss := m.forward(&samples[i]) - samples[i].Chance
			m.backward(miss)
			losses[pass] += miss * miss
		}
		m.step(0.002)
	}
	if losses[len(losses)-1] > losses[0]/2 {
		t.Errorf("the loss went %v", losses)
	}
}

func TestThePolicyLearnsItsGames(t *testing.T) {
	samples, c := someSamples(), newChooser()
	var chances [3]float32
	for pass := range chances {
		for i := range samples {
			chances[pass] += c.learn(&samples[i], 0.1*float32(pass))
		}
	}
	if chances[2] < 2*chances[0] {
		t.Errorf("the chosen moves' chances went %v", chances)
	}
	for feature, twin := range c.twins {
		if policy.Weight(feature) != policy.Weight(int(twin)) {
			t.Fatalf("weights.bin does not fit the features, at %d", feature)
		}
	}
}

func TestFastAndPlainSumsAgree(t *testing.T) {
	m := newModel(game.NewRand(1))
	fast, plain := new(table), new(table)
	for _, s := range someSamples() {
		m.forward(&s)
		var sums [8]vector
		if gatherGo(&m.rows, m.active[:m.count], &sums); sums != m.hidden {
			t.Fatalf("%v, but in plain Go %v", m.hidden, sums)
		}
		scatter(fast, m.active[:m.count], &sums)
		scatterGo(plain, m.active[:m.count], &sums)
	}
	for feature := range fast {
		for i, x := range fast[feature] {
			if math.Abs(float64(x-plain[feature][i])) > 0.01 {
				t.Fatalf("feature %d: %v, but in plain Go %v", feature, fast[feature], plain[feature])
			}
		}
	}
}
