package sound

import (
	"math"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTunesLoopWithNoClickAndLeaveRoomForEffects(t *testing.T) {
	// A step of this height is 54 dB below full scale.
	const inaudible = 0.002
	for name, tune := range tunes {
		length := tune.samples()
		samples := (&Speaker{}).recordMusic(name, length+2*sampleRate)
		if loud := peak(samples); loud < 0.25 || loud > 0.45 {
			t.Errorf("%s peaks at %v", name, loud)
		}
		if jump := math.Abs(samples[length] - samples[length-1]); jump > inaudible {
			t.Errorf("%s jumps by %v where it loops", name, jump)
		}
		// The first second is left out, because it fades in.
		if !slices.Equal(samples[sampleRate:2*sampleRate], samples[length+sampleRate:]) {
			t.Errorf("%s is different the second time", name)
		}
	}
}

func TestNoNoteIsCutShort(t *testing.T) {
	for name, tune := range tunes {
		for i, p := range tune.parts {
			end := 0
			for step, n := range p {
				if n.steps == 0 {
					continue
				}
				if step < end || step+n.steps > len(p) {
					t.Errorf("part %d of %s has a note that overlaps at step %d", i, name, step)
				}
				end = step + n.steps
			}
		}
	}
}

func TestMusicFadesOutWhenNobodyAsksAndGoesOnFromThere(t *testing.T) {
	var s Speaker
	s.recordMusic("pacman", sampleRate)
	s.record(sampleRate)
	step := s.music.band.step
	if loud := peak(s.record(sampleRate)); loud != 0 || s.music.band.step != step {
		t.Fatalf("the music goes on, and peaks at %v", loud)
	}
	if loud := peak(s.recordMusic("pacman", sampleRate/2)); loud == 0 || s.music.band.step <= step {
		t.Errorf("the music stopped at step %d, and is now at %d with a peak of %v", step, s.music.band.step, loud)
	}
}

func TestAChangeOfTuneOrVolumeIsGradual(t *testing.T) {
	var s Speaker
	wishes := []struct {
		name   string
		volume float64
	}{{"pacman", 1}, {"ataxx", 1}, {"ataxx", 0.3}, {"ataxx", 0}, {"ballfight", 1}}
	for _, wish := range wishes {
		for range sampleRate {
			before := s.music
			s.PlayMusic(wish.name, wish.volume)
			s.nextSample()
			changedAloud := s.music.band.tune != before.band.tune && before.gain > 0
			if changedAloud || math.Abs(s.music.gain-before.gain) > 0.001 {
				t.Fatalf("%v comes suddenly", wish)
			}
		}
		if s.music.band.tune != tunes[wish.name] || s.music.gain != gainOf(wish.volume) {
			t.Errorf("%v has not come after a second", wish)
		}
	}
}

func TestNotesHaveTheirPitches(t *testing.T) {
	for name, want := range map[string]float64{"A4": 0, "C4": -9, "C#5": 4, "Bb3": -11} {
		if got := testkit.Must(pitchOf(name)); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}

func TestMistakesInAScoreAreNamed(t *testing.T) {
	const silence = ". . . . . . . ."
	for melody, want := range map[string]string{
		"C4 . .":                "has 3 steps",
		"H4 . . . . . . .":      `"H4" is no note`,
		". - . . . . . .":       "holds a rest",
		silence + "|" + silence: "2 bars has 1 chords",
	} {
		s := score{beatsPerMinute: 100, melody: melody, chords: "C", bass: silence, harp: silence, drums: silence}
		_, err := s.arrange()
		testkit.WantError(t, err, want)
	}
}

// BenchmarkASecondOfMusic takes the busiest tune.
func BenchmarkASecondOfMusic(b *testing.B) {
	var s Speaker
	tenth := make([]byte, bytesPerSample*sampleRate/10)
	for b.Loop() {
		for range 10 {
			s.PlayMusic("pacman", 1)
			testkit.Must(s.Read(tenth))
		}
	}
}
