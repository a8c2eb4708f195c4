package main

import (
	"flag"
	"log"
	"math"
	"os"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// weight learns by Adagrad: the more it has been corrected, the smaller its steps.
type weight struct{ value, corrected float32 }

func (w *weight) correct(gradient, rate float32) {
	w.corrected += gradient * gradient
	w.value -= rate * gradient / float32(math.Sqrt(float64(w.corrected+1)))
}

// chooser is the policy in floating point.
type chooser struct {
	weights    [policy.Features]weight
	twins      [policy.Features]int32
	candidates []candidate
	moves      []ataxx.Move
}

// candidate is a move's features, and then its odds of being the best.
type candidate struct {
	features [6]int
	count    int
	odds     float32
}

func newChooser() *chooser {
	c := new(chooser)
	for feature := range c.twins {
		c.twins[feature] = int32(policy.Twin(feature))
	}
	return c
}

func (c *chooser) weight(feature int) *weight { return &c.weights[c.twins[feature]] }

// learn raises the rank of the move that the search chose, and returns the chance that it had.
func (c *chooser) learn(s *sample, rate float32) float32 {
	view := policy.Look(s.Us, s.Them, s.Empty)
	c.moves = ataxx.Position{Stones: [2]ataxx.Bitboard{s.Us, s.Them}, Blocked: ataxx.Board &^ (s.Us | s.Them | s.Empty)}.Moves(c.moves[:0])
	c.candidates = c.candidates[:0]
	var total, chance float32
	for _, m := range c.moves {
		ring, gain, place := view.Target(m.To)
		next := candidate{features: [6]int{ring, gain, place}, count: 3}
		if m.IsJump() {
			sourceRing, sourcePlace := view.Source(m.From)
			next = candidate{features: [6]int{ring + 1, gain + 1, place + 1, sourceRing, sourcePlace, view.Gap(m.From, m.To.Near()&s.Them)}, count: 6}
		}
		var rank float32
		for _, feature := range next.features[:next.count] {
			rank += c.weight(feature).value
		}
		next.odds = float32(math.Exp(float64(rank)))
		c.candidates, total = append(c.candidates, next), total+next.odds
	}
	for i, candidate := range c.candidates {
		miss := candidate.odds / total
		if c.moves[i] == (ataxx.Move{From: s.From, To: s.To}) {
			chance, miss = miss, miss-1
		}
		if miss*miss < 1e-6 {
			continue
		}
		for _, feature := range candidate.features[:candidate.count] {
			c.weight(feature).correct(miss, rate)
		}
	}
	return chance
}

// trainPolicy fits the policy to the moves in self-play files, in one pass.
func trainPolicy(flags *flag.FlagSet, args []string) error {
	seed := flags.Int64("seed", 1, "the seed")
	out := flags.String("out", "controllers/champion/ataxx/internal/policy/weights.bin", "the file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}
	samples, err := readSamples(flags.Args())
	if err != nil {
		return err
	}
	c := newChooser()
	game.NewRand(*seed).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	var surprise, learned float64
	for i := range samples {
		// In a decided game nearly any move will do.
		if s := &samples[i]; s.Chance > 0.03 && s.Chance < 0.97 {
			chance := c.learn(s, 0.1*(1-float32(i)/float32(len(samples))))
			learned++
			surprise += (-math.Log(float64(chance)) - surprise) / min(learned, 1e5)
		}
	}
	log.Printf("%d positions: cross-entropy %.3f near the end", len(samples), surprise)
	weights := make([]byte, policy.Features)
	for feature := range weights {
		weights[feature] = byte(int8(min(max(math.Round(float64(c.weight(feature).value)*policy.Scale), -127), 127)))
	}
	return os.WriteFile(*out, weights, 0o644)
}
