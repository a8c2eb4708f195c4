package sound

import "math"

// sampleRate is the number of samples in a second.
const sampleRate = 44100

const (
	// pitchOfA is the frequency of the A above middle C, in hertz.
	pitchOfA           = 440
	semitonesPerOctave = 12
	// attackSamples is how long a note takes to reach its full loudness.
	attackSamples = 100
	// squareHeight is below 1, because a square wave sounds louder than a triangle wave of the same height.
	squareHeight = 0.6
	// squareSlope tilts a square wave's edges. Upright ones would add shrill tones that are out of tune.
	squareSlope = 4
)

// instrument is the character of a sound.
type instrument struct {
	// bend is how many semitones a note slides while it lasts.
	bend float64
	// buzz and hiss, from 0 to 1, are the shares of a harsh square wave and of noise that are mixed into the soft
	// triangle wave.
	buzz, hiss float64
	// pluck, if it is above 0, is the seconds in which a note loses half of its loudness.
	pluck    float64
	loudness float64
}

// voice is a note that is sounding. It is worked out sample by sample, so no sound takes any memory.
// The zero value is silent.
type voice struct {
	buzz, hiss float64
	// age and length are in samples.
	age, length int
	// phase runs from 0 to 1 in each period of the wave, and goes on by step in each sample.
	phase, step float64
	loudness    float64
	// With each sample, step is multiplied by glide, and loudness by decay.
	glide, decay float64
	noise        uint32
}

// play starts a note that lasts some samples. Its pitch is in semitones from the A above middle C.
func (i instrument) play(pitch float64, length int) voice {
	v := voice{
		buzz:     i.buzz,
		hiss:     i.hiss,
		length:   length,
		step:     pitchOfA * math.Exp2(pitch/semitonesPerOctave) / sampleRate,
		loudness: i.loudness,
		glide:    math.Exp2(i.bend / semitonesPerOctave / float64(length)),
		decay:    1,
	}
	if i.pluck > 0 {
		v.decay = math.Exp2(-1 / (i.pluck * sampleRate))
	}
	return v
}

func (v *voice) ended() bool { return v.age >= v.length }

func (v *voice) nextSample() float64 {
	if v.ended() {
		return 0
	}
	// Starting and ending at silence keeps a note from clicking.
	progress := float64(v.age) / float64(v.length)
	envelope := v.loudness * (1 - progress*progress)
	if v.age < attackSamples {
		envelope *= float64(v.age) / attackSamples
	}
	sample := envelope * ((1-v.hiss)*v.wave() + v.hiss*v.nextNoise())

	v.age++
	v.loudness *= v.decay
	v.step *= v.glide
	v.phase += v.step
	if v.phase >= 1 {
		v.phase--
	}
	return sample
}

func (v *voice) wave() float64 {
	triangle := 4*math.Abs(v.phase-0.5) - 1
	square := squareSlope * triangle
	if math.Abs(square) > squareHeight {
		square = math.Copysign(squareHeight, square)
	}
	return (1-v.buzz)*triangle + v.buzz*square
}

// nextNoise returns a number from -1 to 1, from a linear congruential generator. So a drum always sounds the same.
func (v *voice) nextNoise() float64 {
	const multiplier, increment = 1664525, 1013904223
	v.noise = v.noise*multiplier + increment
	return 2*float64(v.noise)/math.MaxUint32 - 1
}
