package network

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/game/ballfight"
)

func TestWeightsFileFitsTheFeatures(t *testing.T) {
	if want := RowCount * Hidden; len(weightsFile) != want {
		t.Fatalf("weights.bin has %d bytes, want %d", len(weightsFile), want)
	}
}

// A feature that left its own range would silently share the weights of another.
func TestEachFeatureStaysInItsRange(t *testing.T) {
	ends := []int{}
	for slot := range board.Rotations * groupsPerRotation {
		ends = append(ends, firstGroup+(slot+1)*groupStates)
	}
	ends = append(ends, firstDensity, firstChoice, firstShape, featuresPerClass)

	n := new(board.Node)
	rapid.Check(t, func(t *rapid.T) {
		options := ballfight.Options{
			Width:  rapid.IntRange(1, ballfight.MaxSide).Draw(t, "width"),
			Height: rapid.IntRange(1, ballfight.MaxSide).Draw(t, "height"),
			Types:  rapid.IntRange(1, 9).Draw(t, "types"),
		}
		b := ballfight.RandomMap(options, rapid.Int64().Draw(t, "seed")).Board
		for b.Balls() > 0 {
			n.Set(&b)
			moves := n.Moves(1)
			largest := board.Largest(moves)
			start := 0
			for i, feature := range FeaturesOf(n, moves, largest) {
				inClass := int(feature) - classOf(largest.Size())*featuresPerClass
				if inClass < start || inClass >= ends[i] {
					t.Fatalf("feature %d is %d, not from %d to %d", i, inClass, start, ends[i])
				}
				start = ends[i]
			}
			b, _ = b.After(largest.GameMove())
		}
	})
}
