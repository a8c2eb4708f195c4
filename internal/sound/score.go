package sound

import (
	"fmt"
	"strings"
)

// score is a tune as it is written down. A bar has eight steps, with a word for each: "-" holds the note before it,
// and "." is a rest. A "|" parts the bars.
type score struct {
	beatsPerMinute int
	// melody has notes such as "C5", "F#4" and "Bb4". Middle C is "C4".
	melody string
	lead   instrument
	// chords has a word for each bar of the melody, such as "C" or "Am".
	chords string
	// bass and harp are played again in each bar. Their words 1, 3, 5 and 8 choose a note of the bar's chord.
	bass, harp string
	// drums are repeated too. "k" is the kick, "s" the snare and "h" the hi-hat.
	drums string
}

const (
	stepsPerBar  = 8
	stepsPerBeat = 2
	hold         = "-"
	rest         = "."
	// The chords' lowest notes lie in these octaves.
	bassOctave, harpOctave = "2", "3"
)

// note is what a part starts at a step. The zero value starts nothing.
type note struct {
	sound instrument
	pitch float64
	steps int
}

// part has an entry for each step of a tune, and plays one note at a time.
type part []note

// tune is a score that is ready to be played.
type tune struct {
	samplesPerStep int
	parts          []part
}

func (t *tune) samples() int { return len(t.parts[0]) * t.samplesPerStep }

var (
	bass  = instrument{buzz: 0.25, loudness: 0.26}
	harp  = instrument{buzz: 0.3, pluck: 0.16, loudness: 0.14}
	drums = map[string]note{
		"k": {sound: instrument{bend: -36, pluck: 0.035, loudness: 0.36}, pitch: -19},
		"s": {sound: instrument{bend: -12, hiss: 0.6, pluck: 0.025, loudness: 0.2}, pitch: -12},
		"h": {sound: instrument{hiss: 1, pluck: 0.009, loudness: 0.06}},
	}
	semitonesOfLetters = map[byte]int{'C': -9, 'D': -7, 'E': -5, 'F': -4, 'G': -2, 'A': 0, 'B': 2}
)

// mustArrange is for the scores in the source code, where a mistake is a programmer's.
func mustArrange(s score) *tune {
	t, err := s.arrange()
	if err != nil {
		panic(err)
	}
	return t
}

func (s score) arrange() (*tune, error) {
	const secondsPerMinute = 60
	chords := strings.Fields(s.chords)
	if bars := strings.Count(s.melody, "|") + 1; bars != len(chords) {
		return nil, fmt.Errorf("a melody of %d bars has %d chords", bars, len(chords))
	}
	lines := []struct {
		text string
		read func(word, chord string) (note, error)
	}{
		{s.melody, s.melodyNote},
		{s.bass, func(word, chord string) (note, error) { return chordNote(bass, bassOctave, word, chord) }},
		{s.harp, func(word, chord string) (note, error) { return chordNote(harp, harpOctave, word, chord) }},
		{s.drums, drumNote},
	}
	t := &tune{samplesPerStep: sampleRate * secondsPerMinute / (s.beatsPerMinute * stepsPerBeat)}
	for _, line := range lines {
		p, err := readPart(line.text, chords, line.read)
		if err != nil {
			return nil, err
		}
		t.parts = append(t.parts, p)
	}
	t.parts = append(t.parts, echoOf(t.parts[0]))
	return t, nil
}

// readPart repeats the bars of a text until each chord has one.
func readPart(text string, chords []string, read func(word, chord string) (note, error)) (part, error) {
	bars := strings.Split(text, "|")
	p := make(part, len(chords)*stepsPerBar)
	var sounding *note
	for bar, chord := range chords {
		words := strings.Fields(bars[bar%len(bars)])
		if len(words) != stepsPerBar {
			return nil, fmt.Errorf("the bar %q has %d steps", words, len(words))
		}
		for i, word := range words {
			switch {
			case word == rest:
				sounding = nil
			case word == hold && sounding == nil:
				return nil, fmt.Errorf("the bar %q holds a rest", words)
			case word == hold:
				sounding.steps++
			default:
				n, err := read(word, chord)
				if err != nil {
					return nil, err
				}
				n.steps = 1
				sounding = &p[bar*stepsPerBar+i]
				*sounding = n
			}
		}
	}
	return p, nil
}

// echoOf returns a part again, later and softer. It stops where the tune does, so that the loop joins at silence.
func echoOf(melody part) part {
	const delay, share = 1, 0.22
	echo := make(part, len(melody))
	for step := delay; step < len(echo); step++ {
		n := melody[step-delay]
		n.sound.buzz = 0
		n.sound.loudness *= share
		n.steps = min(n.steps, len(echo)-step)
		echo[step] = n
	}
	return echo
}

func (s score) melodyNote(word, _ string) (note, error) {
	pitch, err := pitchOf(word)
	return note{sound: s.lead, pitch: pitch}, err
}

func chordNote(sound instrument, octave, word, chord string) (note, error) {
	root, isMinor := strings.CutSuffix(chord, "m")
	pitch, err := pitchOf(root + octave)
	if err != nil {
		return note{}, err
	}
	semitones, ok := map[string]float64{"1": 0, "3": 4, "5": 7, "8": 12}[word]
	if !ok {
		return note{}, fmt.Errorf("%q is no note of a chord", word)
	}
	if isMinor && word == "3" {
		semitones--
	}
	return note{sound: sound, pitch: pitch + semitones}, nil
}

func drumNote(word, _ string) (note, error) {
	drum, ok := drums[word]
	if !ok {
		return note{}, fmt.Errorf("%q is no drum", word)
	}
	return drum, nil
}

// pitchOf returns the semitones from the A above middle C to a note such as "F#5".
func pitchOf(name string) (float64, error) {
	const octaveOfA = '4'
	if len(name) < 2 {
		return 0, fmt.Errorf("%q is no note", name)
	}
	last := len(name) - 1
	semitones, isLetter := semitonesOfLetters[name[0]]
	shift, isSign := map[string]int{"": 0, "#": 1, "b": -1}[name[1:last]]
	octave := int(name[last])
	if !isLetter || !isSign || octave < '1' || octave > '7' {
		return 0, fmt.Errorf("%q is no note", name)
	}
	return float64(semitones + shift + (octave-octaveOfA)*semitonesPerOctave), nil
}
