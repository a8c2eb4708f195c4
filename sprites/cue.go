package sprites

// Cue is an event for which the window plays a sound.
type Cue uint8

// The cues, from the least important to the most. Of several that happen together, the most important is played.
const (
	Silence Cue = iota
	Blip
	Munch
	Slide
	Leap
	Flip
	Pop
	Prize
	Power
	Blunder
	Theft
	Fanfare
)

// cueTracker remembers the most important cue since the last one was collected.
type cueTracker struct{ pending Cue }

func (t *cueTracker) addCue(cue Cue) {
	if cue > t.pending {
		t.pending = cue
	}
}

// Cue implements Picture.
func (t *cueTracker) Cue() Cue {
	cue := t.pending
	t.pending = Silence
	return cue
}
