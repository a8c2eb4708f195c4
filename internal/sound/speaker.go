// Package sound makes the sound effects, and plays them where there is a device.
package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/botcade/botcade/sprites"
)

const maxVoices = 4

// Speaker mixes the effects that are sounding. Its zero value is silent.
type Speaker struct {
	mu      sync.Mutex
	player  *oto.Player
	effects map[sprites.Cue][]float32
	// voices are what is left of each effect.
	voices [][]float32
	volume float32
}

// Open looks for a device, which may take a while. Without one the speaker stays silent.
// It uses oto directly, as Ebitengine's own audio ends the game in that case.
func (s *Speaker) Open() {
	quietDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: 40 * time.Millisecond})
	if err != nil {
		return
	}
	if <-ready; device.Err() != nil {
		return
	}
	player := device.NewPlayer(s)
	player.SetBufferSize(4 * sampleRate / 20)
	player.Play()
	s.load(player)
}

func (s *Speaker) load(player *oto.Player) {
	effects := map[sprites.Cue][]float32{}
	for cue, t := range tunes {
		effects[cue] = t.render()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.player, s.effects = player, effects
}

// Play starts an effect, at a volume from 0 to 1.
func (s *Speaker) Play(cue sprites.Cue, volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// Loudness is heard roughly as the square root.
	if s.volume = float32(volume * volume / maxVoices); s.effects[cue] != nil && volume > 0 {
		s.voices = append(s.voices[max(0, len(s.voices)+1-maxVoices):], s.effects[cue])
	}
}

// Read gives the device its samples.
func (s *Speaker) Read(out []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for at := 0; at+4 <= len(out); at += 4 {
		var sum float32
		for i, voice := range s.voices {
			if len(voice) > 0 {
				sum, s.voices[i] = sum+voice[0], voice[1:]
			}
		}
		binary.LittleEndian.PutUint32(out[at:], math.Float32bits(sum*s.volume))
	}
	s.voices = slices.DeleteFunc(s.voices, func(voice []float32) bool { return len(voice) == 0 })
	return len(out) / 4 * 4, nil
}
