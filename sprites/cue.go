package sprites

import "slices"

// Cue is an event for which the window plays a sound.
type Cue uint8

// The cues. A new one goes at the end, because other programs know the values.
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
	// Fanfare ends a game that no person has won or lost.
	Fanfare
	// StarWon is for each star of a stage, and Unlock for a stage that opens.
	StarWon
	Unlock
	// Victory and Defeat end a person's game.
	Victory
	Defeat
	// Refuse answers something that cannot be done.
	Refuse
	// Countdown is for each number before a start or an end, and Go for the start.
	Countdown
	Go
	// Dash and Vanish are for Pacman's boots and cloak, and Expire for the end of any power.
	Dash
	Vanish
	Expire
	// Robbed is a Theft from a person.
	Robbed
	// Burst is a Pop or a Flip of many at once.
	Burst
	// Thud is for things that land, Skip for a pass, and Lift for a piece that is picked up.
	Thud
	Skip
	Lift
	// Back leaves a screen, and Notice comes with a line of news.
	Back
	Notice
)

// cuesByImportance starts with the least important.
var cuesByImportance = []Cue{
	Silence, Blip, Back, Notice, Lift, Munch, Thud, Skip, Slide, Leap, Flip, Pop, Burst, Expire,
	Countdown, Go, Refuse, Prize, Dash, Vanish, Power, Blunder, Theft, Robbed,
	Unlock, StarWon, Fanfare, Defeat, Victory,
}

// Outranks reports whether a cue is played instead of another that happens together with it.
func (c Cue) Outranks(other Cue) bool {
	return slices.Index(cuesByImportance, c) > slices.Index(cuesByImportance, other)
}

// cueTracker remembers the most important cue since the last one was collected.
type cueTracker struct{ pending Cue }

func (t *cueTracker) addCue(cue Cue) {
	if cue.Outranks(t.pending) {
		t.pending = cue
	}
}

// Cue implements Picture.
func (t *cueTracker) Cue() Cue {
	cue := t.pending
	t.pending = Silence
	return cue
}
