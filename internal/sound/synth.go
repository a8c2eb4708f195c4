package sound

import (
	"math"

	"github.com/botcade/botcade/sprites"
)

const (
	sampleRate = 44100
	// pitchOfA is the frequency of the A above middle C, in hertz.
	pitchOfA           = 440
	semitonesPerOctave = 12
	// attackSamples is how long a note takes to reach its full loudness.
	attackSamples = 100
	// squareHeight is below 1, because a square wave sounds louder than a triangle wave of the same height.
	squareHeight = 0.6
)

// tune is a row of notes of equal length.
type tune struct {
	// notes are in semitones from the A above middle C.
	notes []float64
	// seconds is the length of each note, and bend how many semitones it slides in that time.
	seconds, bend float64
	// buzz, from 0 to 1, is the share of a harsh square wave that is mixed into the soft triangle wave.
	buzz     float64
	loudness float64
}

var tunes = map[sprites.Cue]tune{
	sprites.Blip:    {notes: []float64{7}, seconds: 0.04, buzz: 0.3, loudness: 0.5},
	sprites.Munch:   {notes: []float64{-2, 3}, seconds: 0.035, bend: 3, buzz: 0.2, loudness: 0.45},
	sprites.Slide:   {notes: []float64{-14}, seconds: 0.16, bend: 9, loudness: 0.8},
	sprites.Leap:    {notes: []float64{-7}, seconds: 0.18, bend: 14, buzz: 0.15, loudness: 0.7},
	sprites.Flip:    {notes: []float64{-5, 2, 7, 11}, seconds: 0.06, buzz: 0.2, loudness: 0.7},
	sprites.Pop:     {notes: []float64{14, 7, 12}, seconds: 0.055, bend: -14, buzz: 0.1, loudness: 0.9},
	sprites.Prize:   {notes: []float64{7, 11, 14}, seconds: 0.06, buzz: 0.4, loudness: 0.7},
	sprites.Power:   {notes: []float64{-5, 0, 4, 7, 12}, seconds: 0.05, bend: 1, buzz: 0.5, loudness: 0.7},
	sprites.Blunder: {notes: []float64{-14, -19}, seconds: 0.12, bend: -1, buzz: 0.7, loudness: 0.6},
	sprites.Theft:   {notes: []float64{15, 9, 3, -3, -9}, seconds: 0.06, bend: -3, buzz: 0.8, loudness: 0.8},
	sprites.Fanfare: {notes: []float64{3, 7, 10, 15, 10, 15, 15}, seconds: 0.11, buzz: 0.4, loudness: 0.8},

	sprites.StarWon:   {notes: []float64{10, 15, 22}, seconds: 0.07, buzz: 0.3, loudness: 0.7},
	sprites.Unlock:    {notes: []float64{-9, -2, 3, 10}, seconds: 0.07, buzz: 0.3, loudness: 0.7},
	sprites.Victory:   {notes: []float64{-2, 3, 7, 10, 15, 19, 22}, seconds: 0.11, buzz: 0.4, loudness: 0.8},
	sprites.Defeat:    {notes: []float64{-2, -4, -6, -9}, seconds: 0.2, buzz: 0.3, loudness: 0.7},
	sprites.Refuse:    {notes: []float64{-17, -17}, seconds: 0.06, buzz: 0.7, loudness: 0.6},
	sprites.Countdown: {notes: []float64{0}, seconds: 0.1, buzz: 0.5, loudness: 0.6},
	sprites.Go:        {notes: []float64{12}, seconds: 0.3, buzz: 0.5, loudness: 0.6},
}

// renderEffects returns the samples of every cue.
func renderEffects() map[sprites.Cue][]float32 {
	effects := map[sprites.Cue][]float32{}
	for cue, t := range tunes {
		effects[cue] = t.render()
	}
	return effects
}

func (t tune) render() []float32 {
	noteLength := int(t.seconds * sampleRate)
	samples := make([]float32, 0, noteLength*len(t.notes))
	// phase runs from 0 to 1 in each period of the wave.
	phase := 0.0
	for _, note := range t.notes {
		for i := range noteLength {
			progress := float64(i) / float64(noteLength)
			frequency := pitchOfA * math.Exp2((note+t.bend*progress)/semitonesPerOctave)
			phase = math.Mod(phase+frequency/sampleRate, 1)
			// Starting and ending at silence keeps a note from clicking.
			fadeIn := min(1, float64(i)/attackSamples)
			fadeOut := 1 - progress*progress
			samples = append(samples, float32(t.loudness*fadeIn*fadeOut*t.wave(phase)))
		}
	}
	return samples
}

func (t tune) wave(phase float64) float64 {
	triangle := 4*math.Abs(phase-0.5) - 1
	square := math.Copysign(squareHeight, triangle)
	return (1-t.buzz)*triangle + t.buzz*square
}
