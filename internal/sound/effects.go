package sound

import "github.com/botcade/botcade/sprites"

// effect is a row of notes of equal length.
type effect struct {
	// notes are in semitones from the A above middle C.
	notes []float64
	// seconds is the length of each note. The other fields are those of an instrument.
	seconds, bend, buzz, hiss, loudness float64
}

var effects = map[sprites.Cue]effect{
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

	sprites.Dash:   {notes: []float64{-5, 2, 9}, seconds: 0.07, bend: 10, buzz: 0.4, loudness: 0.65},
	sprites.Vanish: {notes: []float64{19, 15, 12, 7, 3}, seconds: 0.08, bend: 2, hiss: 0.1, loudness: 0.65},
	sprites.Expire: {notes: []float64{7, 0}, seconds: 0.09, bend: -4, buzz: 0.2, loudness: 0.55},
	sprites.Robbed: {notes: []float64{-5, -11, -17}, seconds: 0.14, bend: -5, buzz: 0.8, hiss: 0.2, loudness: 0.9},
	sprites.Burst:  {notes: []float64{3, 10, 15, 19, 22, 27}, seconds: 0.05, bend: -7, hiss: 0.2, loudness: 0.9},
	sprites.Thud:   {notes: []float64{-12}, seconds: 0.08, bend: -14, hiss: 0.05, loudness: 0.7},
	sprites.Skip:   {notes: []float64{-2, -7}, seconds: 0.1, loudness: 0.6},
	sprites.Lift:   {notes: []float64{3}, seconds: 0.06, bend: 7, buzz: 0.1, loudness: 0.6},
	sprites.Back:   {notes: []float64{3, -2}, seconds: 0.04, buzz: 0.3, loudness: 0.5},
	sprites.Notice: {notes: []float64{15, 19}, seconds: 0.07, loudness: 0.45},
}

// voices returns a voice for each note of an effect.
func (e effect) voices() []voice {
	sound := instrument{bend: e.bend, buzz: e.buzz, hiss: e.hiss, loudness: e.loudness}
	var voices []voice
	for _, pitch := range e.notes {
		voices = append(voices, sound.play(pitch, int(e.seconds*sampleRate)))
	}
	return voices
}
