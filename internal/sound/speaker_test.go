package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// readSecond takes samples as a device does.
func readSecond(s *Speaker) []float64 {
	second := make([]byte, bytesPerSample*sampleRate)
	testkit.Must(s.Read(second))
	var samples []float64
	for bytes := range slices.Chunk(second, bytesPerSample) {
		samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(bytes))))
	}
	return samples
}

func TestEveryCueSoundsWithoutClippingAndMuteIsSilent(t *testing.T) {
	s := &Speaker{heard: true}
	peakOfMany := func(cue sprites.Cue, volume float64) float64 {
		for range 2 * maxPlaying {
			s.Play(cue, volume)
		}
		return peak(readSecond(s))
	}
	for cue := sprites.Blip; cue <= sprites.Notice; cue++ {
		if loud := peakOfMany(cue, 1); loud < 0.2 || loud > 1 {
			t.Errorf("cue %d peaks at %v", cue, loud)
		}
		if len(s.playing) > 0 {
			t.Errorf("cue %d lasts more than a second", cue)
		}
		if muted := peakOfMany(cue, 0); muted != 0 {
			t.Errorf("cue %d peaks at %v when muted", cue, muted)
		}
		if !cue.Outranks(sprites.Silence) {
			t.Errorf("cue %d has no rank, so it is never played", cue)
		}
	}
}

func TestEffectsDoNotWaitForADevice(t *testing.T) {
	var s Speaker
	s.Play(sprites.Fanfare, 1)
	if loud := peak(readSecond(&s)); loud != 0 {
		t.Errorf("an effect from before there was a device peaks at %v", loud)
	}
}

func TestMusicUnderAPileOfEffectsDoesNotClip(t *testing.T) {
	for name := range tunes {
		samples := renderPileUp(name)
		if loud := peak(samples); loud < 0.6 || loud > 0.95 {
			t.Errorf("%s peaks at %v", name, loud)
		}
	}
}

func TestAWAVFileHasItsHeaderAndSamples(t *testing.T) {
	want := "RIFF\x28\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x44\xac\x00\x00\x88\x58\x01\x00" +
		"\x02\x00\x10\x00data\x04\x00\x00\x00\xff\x7f\x01\x80"
	if got := string(wav([]float64{1, -1})); got != want {
		t.Errorf("the file is %q", got)
	}
}
