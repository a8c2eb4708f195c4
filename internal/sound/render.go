package sound

import (
	"encoding/binary"
	"maps"
	"math"
	"slices"

	"github.com/botcade/botcade/sprites"
)

// Render returns all that a speaker can play, at full volume, as WAV files by name. Each tune is played twice, so its
// loop joins in the middle of the file. "effects" has the cues in their order, one a second, and "pile-up" has a tune
// under as many effects as can sound at once.
func Render() map[string][]byte {
	files := map[string][]byte{"effects": wav(renderEffects()), "pile-up": wav(renderPileUp(TitleTune))}
	for name, t := range tunes {
		s := &Speaker{heard: true}
		files[name] = wav(s.recordMusic(name, 2*t.samples()))
	}
	return files
}

func allCues() []sprites.Cue { return slices.Sorted(maps.Keys(effects)) }

func renderEffects() []float64 {
	var samples []float64
	for _, cue := range allCues() {
		s := &Speaker{heard: true}
		s.Play(cue, 1)
		samples = append(samples, s.record(sampleRate)...)
	}
	return samples
}

// renderPileUp starts the copies of an effect together, so that their peaks add up.
func renderPileUp(name string) []float64 {
	s := &Speaker{heard: true}
	var samples []float64
	for _, cue := range allCues() {
		for range maxPlaying {
			s.Play(cue, 1)
		}
		samples = append(samples, s.recordMusic(name, sampleRate/4)...)
	}
	return samples
}

// recordMusic asks for a tune at full volume in every tick, as the window does.
func (s *Speaker) recordMusic(name string, length int) []float64 {
	const samplesPerTick = sampleRate / 60
	samples := make([]float64, 0, length)
	for len(samples) < length {
		s.PlayMusic(name, 1)
		samples = append(samples, s.record(min(samplesPerTick, length-len(samples)))...)
	}
	return samples
}

func (s *Speaker) record(length int) []float64 {
	samples := make([]float64, length)
	for i := range samples {
		samples[i] = s.nextSample()
	}
	return samples
}

// wav returns a file with one channel of 16-bit samples.
func wav(samples []float64) []byte {
	const (
		headerBytes, formatBytes = 36, 16
		plainPCM, channels       = 1, 1
		sampleBytes, sampleBits  = 2, 16
	)
	order := binary.LittleEndian
	dataBytes := uint32(len(samples) * sampleBytes)
	file := order.AppendUint32([]byte("RIFF"), headerBytes+dataBytes)
	file = append(file, "WAVEfmt "...)
	file = order.AppendUint32(file, formatBytes)
	file = order.AppendUint16(file, plainPCM)
	file = order.AppendUint16(file, channels)
	file = order.AppendUint32(file, sampleRate)
	file = order.AppendUint32(file, sampleRate*sampleBytes)
	file = order.AppendUint16(file, sampleBytes)
	file = order.AppendUint16(file, sampleBits)
	file = append(file, "data"...)
	file = order.AppendUint32(file, dataBytes)
	for _, sample := range samples {
		file = order.AppendUint16(file, uint16(int16(sample*math.MaxInt16)))
	}
	return file
}
