package sound

import (
	"math"

	"github.com/botcade/botcade/sprites"
)

const sampleRate = 44100

// tune is a row of notes of equal length, in semitones from the A above middle C.
type tune struct {
	notes   []float64
	seconds float64
	// bend is how far each note slides, and edge mixes a square wave into the triangle.
	bend, edge, loudness float64
}

var tunes = map[sprites.Cue]tune{
	sprites.Blip:    {[]float64{7}, 0.04, 0, 0.3, 0.5},
	sprites.Munch:   {[]float64{-2, 3}, 0.035, 3, 0.2, 0.45},
	sprites.Slide:   {[]float64{-14}, 0.16, 9, 0, 0.8},
	sprites.Leap:    {[]float64{-7}, 0.18, 14, 0.15, 0.7},
	sprites.Flip:    {[]float64{-5, 2, 7, 11}, 0.06, 0, 0.2, 0.7},
	sprites.Pop:     {[]float64{14, 7, 12}, 0.055, -14, 0.1, 0.9},
	sprites.Prize:   {[]float64{7, 11, 14}, 0.06, 0, 0.4, 0.7},
	sprites.Power:   {[]float64{-5, 0, 4, 7, 12}, 0.05, 1, 0.5, 0.7},
	sprites.Blunder: {[]float64{-14, -19}, 0.12, -1, 0.7, 0.6},
	sprites.Theft:   {[]float64{15, 9, 3, -3, -9}, 0.06, -3, 0.8, 0.8},
	sprites.Fanfare: {[]float64{3, 7, 10, 15, 10, 15, 15}, 0.11, 0, 0.4, 0.8},
}

func (t tune) render() []float32 {
	length, phase := int(t.seconds*sampleRate), 0.0
	samples := make([]float32, 0, length*len(t.notes))
	for _, note := range t.notes {
		for i := range length {
			through := float64(i) / float64(length)
			_, phase = math.Modf(phase + 440*math.Exp2((note+t.bend*through)/12)/sampleRate)
			triangle := 4*math.Abs(phase-0.5) - 1
			// Starting and ending at silence keeps a note from clicking.
			envelope := min(1, float64(i)/100) * (1 - through*through)
			samples = append(samples, float32(t.loudness*envelope*((1-t.edge)*triangle+t.edge*math.Copysign(0.6, triangle))))
		}
	}
	return samples
}
