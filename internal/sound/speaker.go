// Package sound makes the sound effects and the music, and plays them where there is a device.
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
	// At full volume, an effect and the music are played at these shares of their loudness.
	effectShare, musicShare = 0.25, 0.5
	// bytesPerSample is the size of a float32.
	bytesPerSample = 4
	// The player must hold more than the device takes at once.
	playerBuffer      = deviceBuffer + 10*time.Millisecond
	playerBufferBytes = bytesPerSample * int(sampleRate*playerBuffer/time.Second)
)

// Speaker mixes the music and the effects that are sounding. It is silent until Open has found a device.
type Speaker struct {
	mu sync.Mutex
	// player is kept here because oto stops a player that is garbage collected.
	player *oto.Player
	// heard is set once the samples go somewhere. Until then effects are dropped, or they would all sound late.
	heard bool
	// playing holds the notes that are left of each effect that is sounding, the oldest effect first.
	playing [][]voice
	music   music
	// cut is the share by which makeRoom has turned the sound down.
	cut float64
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

	s.mu.Lock()
	defer s.mu.Unlock()
	s.player = player
	s.heard = true
}

// Play starts an effect, at a volume from 0 to 1.
func (s *Speaker) Play(cue sprites.Cue, volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e, ok := effects[cue]
	if !ok || !s.heard || volume <= 0 {
		return
	}
	if len(s.playing) == maxPlaying {
		s.playing = s.playing[1:]
	}
	e.loudness *= effectShare * gainOf(volume)
	s.playing = append(s.playing, e.voices())
}

// PlayMusic keeps a tune playing, at a volume from 0 to 1. Call it in every tick: the music stops without that.
// A game that has no tune of its own gets the title's.
func (s *Speaker) PlayMusic(name string, volume float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t, ok := tunes[name]
	if !ok {
		t = tunes[TitleTune]
	}
	s.music.wish(t, gainOf(volume))
}

// gainOf makes equal steps of volume sound about equal.
func gainOf(volume float64) float64 { return volume * volume }

// Read gives the device its samples.
func (s *Speaker) Read(out []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	samples := len(out) / bytesPerSample
	for i := range samples {
		binary.LittleEndian.PutUint32(out[i*bytesPerSample:], math.Float32bits(float32(s.nextSample())))
	}
	s.playing = slices.DeleteFunc(s.playing, func(left []voice) bool { return len(left) == 0 })
	return samples * bytesPerSample, nil
}

func (s *Speaker) nextSample() float64 {
	sum := musicShare * s.music.nextSample()
	sounding := 0
	for i, left := range s.playing {
		if len(left) == 0 {
			continue
		}
		sounding++
		sum += left[0].nextSample()
		if left[0].ended() {
			s.playing[i] = left[1:]
		}
	}
	s.makeRoom(sounding)
	return sum * (1 - s.cut)
}

// makeRoom turns everything down while many effects sound, so that the sum never clips. It does that as fast as
// a note starts, and goes back gently.
func (s *Speaker) makeRoom(sounding int) {
	const (
		roomyCount     = 2
		crowdedCut     = 0.3
		releaseSamples = sampleRate / 5
	)
	if sounding > roomyCount {
		s.cut = min(crowdedCut, s.cut+crowdedCut/attackSamples)
	} else if s.cut > 0 {
		s.cut = max(0, s.cut-crowdedCut/releaseSamples)
	}
}
