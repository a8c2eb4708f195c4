package network

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// testBoard is a position. A square that is in none of its sets is blocked.
type testBoard struct {
	us    ataxx.Bitboard
	them  ataxx.Bitboard
	empty ataxx.Bitboard
}

// randomBoard blocks about a tenth of the squares, and shares out the others evenly.
func randomBoard(rng *rand.Rand) testBoard {
	var b testBoard
	for square := range ataxx.Board.Squares() {
		switch rng.IntN(10) {
		case 0, 1, 2:
			b.us |= square.Bit()
		case 3, 4, 5:
			b.them |= square.Bit()
		case 6, 7, 8:
			b.empty |= square.Bit()
		}
	}
	return b
}

// moved returns the board with the contents of each square moved to another.
func (b testBoard) moved(to func(ataxx.Square) ataxx.Square) testBoard {
	moveAll := func(set ataxx.Bitboard) ataxx.Bitboard {
		var result ataxx.Bitboard
		for square := range set.Squares() {
			result |= to(square).Bit()
		}
		return result
	}
	return testBoard{
		us:    moveAll(b.us),
		them:  moveAll(b.them),
		empty: moveAll(b.empty),
	}
}

func mirror(s ataxx.Square) ataxx.Square {
	return ataxx.SquareAt(ataxx.Size-1-s.File(), s.Rank())
}

func transpose(s ataxx.Square) ataxx.Square {
	return ataxx.SquareAt(s.Rank(), s.File())
}

func TestWeightsFileFitsTheFeatures(t *testing.T) {
	if want := Experts * binary.Size(Weights{}); len(weightsFile) != want {
		t.Fatalf("weights.bin has %d bytes, want %d", len(weightsFile), want)
	}
}

func TestAssemblyAndPlainGoAgree(t *testing.T) {
	n := Load()
	rng := game.NewRand(1)
	for range 2000 {
		b := randomBoard(rng)
		var features [MaxActive]uint16
		count, phase := Features(b.us, b.them, b.empty, &features)
		e := n[ExpertFor(b.empty)]
		fast := e.forward(features[:count], phase)
		plain := e.forwardGo(features[:count], phase)
		if fast != plain {
			t.Fatalf("%d, but in plain Go %d", fast, plain)
		}
	}
}

func TestSymmetricBoardsScoreAlike(t *testing.T) {
	n := Load()
	rng := game.NewRand(1)
	for range 2000 {
		b := randomBoard(rng)
		want := n.Evaluate(b.us, b.them, b.empty)
		for _, turned := range []testBoard{b.moved(mirror), b.moved(transpose)} {
			if got := n.Evaluate(turned.us, turned.them, turned.empty); got != want {
				t.Fatalf("%d, but turned %d", want, got)
			}
		}
	}
}
