package main

import (
	"math"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/game/ataxx"
)

// policyModel is the policy in floating point, with all that is needed to train it.
type policyModel struct {
	weights [policy.FeatureCount]adagradWeight
	// canonical saves calling policy.Canonical again and again.
	canonical [policy.FeatureCount]int32
	// These lists are used again for each sample. They have one element for each legal move.
	moves      []ataxx.Move
	candidates []candidate
}

// A move has three features for its target, and a jump has three more for its source.
const (
	copyFeatures = 3
	jumpFeatures = 6
)

// candidate is what the policy knows of one move.
type candidate struct {
	features     [jumpFeatures]int
	featureCount int
	// odds, divided by the sum for all moves, is the chance that this move is the best.
	odds float32
}

func newPolicyModel() *policyModel {
	m := new(policyModel)
	for feature := range m.canonical {
		m.canonical[feature] = int32(policy.Canonical(feature))
	}
	return m
}

// weight returns the weight that a feature shares with its symmetric forms.
func (m *policyModel) weight(feature int) *adagradWeight {
	return &m.weights[m.canonical[feature]]
}

// learn raises the rank of the move that the search chose, and lowers the others.
// It returns the chance that the model gave the chosen move before that.
func (m *policyModel) learn(s *sample, rate float32) float32 {
	// A smaller error is not worth the time that correcting it takes.
	const minSquaredMiss = 1e-6

	totalOdds := m.rateMoves(s)
	var chosenChance float32
	for i, c := range m.candidates {
		// The chance should be 1 for the chosen move, and 0 for any other.
		chance := c.odds / totalOdds
		miss := chance
		if m.moves[i] == s.move() {
			chosenChance = chance
			miss = chance - 1
		}
		if miss*miss < minSquaredMiss {
			continue
		}
		for _, feature := range c.features[:c.featureCount] {
			m.weight(feature).step(miss, rate)
		}
	}
	return chosenChance
}

// rateMoves fills in m.moves and m.candidates for a sample, and returns the sum of all odds.
func (m *policyModel) rateMoves(s *sample) float32 {
	view := policy.NewView(s.Us, s.Them, s.Empty)
	m.moves = s.position().Moves(m.moves[:0])
	m.candidates = m.candidates[:0]
	var totalOdds float32
	for _, move := range m.moves {
		c := newCandidate(&view, move, s.Them)
		var rank float32
		for _, feature := range c.features[:c.featureCount] {
			rank += m.weight(feature).value
		}
		c.odds = float32(math.Exp(float64(rank)))
		m.candidates = append(m.candidates, c)
		totalOdds += c.odds
	}
	return totalOdds
}

func newCandidate(view *policy.View, move ataxx.Move, them ataxx.Bitboard) candidate {
	ring, gain, place := view.TargetFeatures(move.To)
	if !move.IsJump() {
		return candidate{
			features:     [jumpFeatures]int{ring, gain, place},
			featureCount: copyFeatures,
		}
	}
	sourceRing, sourcePlace := view.SourceFeatures(move.From)
	gap := view.GapFeature(move.From, move.To.Near()&them)
	return candidate{
		features: [jumpFeatures]int{
			policy.ForJump(ring), policy.ForJump(gain), policy.ForJump(place),
			sourceRing, sourcePlace, gap,
		},
		featureCount: jumpFeatures,
	}
}

// quantize returns the weights as the signed bytes that the champion plays with.
func (m *policyModel) quantize() []byte {
	weights := make([]byte, policy.FeatureCount)
	for feature := range weights {
		scaled := math.Round(float64(m.weight(feature).value) * policy.Scale)
		limited := min(max(scaled, -math.MaxInt8), math.MaxInt8)
		weights[feature] = byte(int8(limited))
	}
	return weights
}
