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

const (
	// maxPlaying is how many effects can sound at once.
	maxPlaying = 4
	// bytesPerSample is the size of a float32.
	bytesPerSample = 4
	// The buffers are short, so that a sound comes together with its picture.
	deviceBuffer      = 40 * time.Millisecond
	playerBufferBytes = bytesPerSample * sampleRate / 20
)

// Speaker mixes the effects that are sounding. It is silent until Open has found a device.
type Speaker struct {
	mu sync.Mutex
	// player is kept here because oto stops a player that is garbage collected.
	player  *oto.Player
	effects map[sprites.Cue][]float32
	// playing holds the samples that are left of each effect that is sounding, the oldest effect first.
	playing [][]float32
	gain    float32
}

// Open looks for a device, which may take a while. Having none is no error: the speaker just stays silent.
// It uses oto directly, because Ebitengine's own audio ends the game in that case.
func (s *Speaker) Open() {
	quietDriver()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   sampleRate,
		ChannelCount: 1,
		Format:       oto.FormatFloat32LE,
		BufferSize:   deviceBuffer,
	})
	if err != nil {
		return
	}
	<-ready
	if device.Err() != nil {
		return
	}
	player := device.NewPlayer(s)
	player.SetBufferSize(playerBufferBytes)
	player.Play()
	effects := renderEffects()

	s.mu.Lock()
	defer s.mu.Unlock()
	s.player = player
	s.effects = effects
}

// Play starts an effect, at a volume from 0 to 1.
func (s *Speaker) Play(cue sprites.Cue, volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// The square makes equal steps of volume sound about equal. The division leaves room for every effect at once.
	s.gain = float32(volume * volume / maxPlaying)
	effect := s.effects[cue]
	if effect == nil || volume <= 0 {
		return
	}
	if len(s.playing) == maxPlaying {
		s.playing = s.playing[1:]
	}
	s.playing = append(s.playing, effect)
}

// Read gives the device its samples.
func (s *Speaker) Read(out []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	samples := len(out) / bytesPerSample
	for i := range samples {
		binary.LittleEndian.PutUint32(out[i*bytesPerSample:], math.Float32bits(s.nextSample()))
	}
	s.playing = slices.DeleteFunc(s.playing, func(left []float32) bool { return len(left) == 0 })
	return samples * bytesPerSample, nil
}

func (s *Speaker) nextSample() float32 {
	var sum float32
	for i, left := range s.playing {
		if len(left) > 0 {
			sum += left[0]
			s.playing[i] = left[1:]
		}
	}
	return sum * s.gain
}
