package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

func TestEveryCueSoundsWithoutClippingAndMuteIsSilent(t *testing.T) {
	var s Speaker
	s.load(nil)
	peak := func(cue sprites.Cue, volume float64) (loudest float64) {
		for range 2 * maxVoices {
			s.Play(cue, volume)
		}
		out := make([]byte, 4*sampleRate)
		testkit.Must(s.Read(out))
		for sample := range slices.Chunk(out, 4) {
			loudest = max(loudest, math.Abs(float64(math.Float32frombits(binary.LittleEndian.Uint32(sample)))))
		}
		return loudest
	}
	for cue := sprites.Blip; cue <= sprites.Fanfare; cue++ {
		if loud, muted := peak(cue, 1), peak(cue, 0); loud < 0.2 || loud > 1 || muted != 0 || len(s.voices) > 0 {
			t.Errorf("cue %d peaks at %v, and muted at %v", cue, loud, muted)
		}
	}
}
