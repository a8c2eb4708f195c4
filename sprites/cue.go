package sprites

// Cue is something that is worth a sound. A later one drowns an earlier.
type Cue uint8

// The cues.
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

// cues remembers the loudest thing that has happened.
type cues struct{ pending Cue }

func (c *cues) sound(cue Cue) { c.pending = max(c.pending, cue) }

// Cue implements Picture.
func (c *cues) Cue() Cue {
	cue := c.pending
	c.pending = Silence
	return cue
}
