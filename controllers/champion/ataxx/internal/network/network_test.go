package network

import (
	"encoding/binary"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

func TestFastAndPlainAgreeAndSymmetriesScoreAlike(t *testing.T) {
	n, rng := Load(), game.NewRand(1)
	if len(weightsFile) != binary.Size(Weights{}) {
		t.Fatal("weights.bin does not fit the features")
	}
	for range 2000 {
		// Each of these holds our stones, the rival's, the free cells and the blocked ones.
		var plain, mirrored, transposed [4]ataxx.Bitboard
		for s := range ataxx.Board.Squares() {
			kind := rng.IntN(10) / 3
			plain[kind] |= s.Bit()
			mirrored[kind] |= ataxx.SquareAt(ataxx.Size-1-s.File(), s.Rank()).Bit()
			transposed[kind] |= ataxx.SquareAt(s.Rank(), s.File()).Bit()
		}
		var list [MaxActive]uint16
		count, phase := Features(plain[0], plain[1], plain[2], &list)
		if fast, slow := n.forward(list[:count], phase), n.forwardGo(list[:count], phase); fast != slow {
			t.Fatalf("%d, but in plain Go %d", fast, slow)
		}
		want := n.Evaluate(plain[0], plain[1], plain[2])
		for _, b := range [][4]ataxx.Bitboard{mirrored, transposed} {
			if got := n.Evaluate(b[0], b[1], b[2]); got != want {
				t.Fatalf("%d, but turned %d", want, got)
			}
		}
	}
}
