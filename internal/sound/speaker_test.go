package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

// peak plays a cue many times at once, and returns the loudest sample of the next second.
func peak(s *Speaker, cue sprites.Cue, volume float64) float64 {
	for range 2 * maxPlaying {
		s.Play(cue, volume)
	}
	second := make([]byte, bytesPerSample*sampleRate)
	testkit.Must(s.Read(second))
	loudest := 0.0
	for bytes := range slices.Chunk(second, bytesPerSample) {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(bytes))
		loudest = max(loudest, math.Abs(float64(sample)))
	}
	return loudest
}

func TestEveryCueSoundsWithoutClippingAndMuteIsSilent(t *testing.T) {
	s := &Speaker{effects: renderEffects()}
	for cue := sprites.Blip; cue <= sprites.Go; cue++ {
		if loud := peak(s, cue, 1); loud < 0.2 || loud > 1 {
			t.Errorf("cue %d peaks at %v", cue, loud)
		}
		if len(s.playing) > 0 {
			t.Errorf("cue %d lasts more than a second", cue)
		}
		if muted := peak(s, cue, 0); muted != 0 {
			t.Errorf("cue %d peaks at %v when muted", cue, muted)
		}
	}
}
