package sprites

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

// countedSeconds is how many of a game's last seconds are counted aloud.
const countedSeconds = 5

var cuesOfItems = map[pacman.Item]Cue{
	pacman.Apple:     Munch,
	pacman.Pineapple: Prize,
	pacman.Boots:     Dash,
	pacman.Cloak:     Vanish,
	pacman.Star:      Power,
}

func (v *Pacman) cueFor(event pacman.Event) Cue {
	people := v.people()
	isRivals := len(people) > 0 && !slices.Contains(people, event.Seat)
	switch {
	case isTheft(event) && isRivals && slices.Contains(people, event.Victim):
		return Robbed
	case isTheft(event):
		return Theft
	case event.Item == pacman.Apple && isRivals:
		// Otherwise people could not hear their own apples.
		return Silence
	default:
		return cuesOfItems[event.Item]
	}
}

// addTimeCues tells of a person's power that runs out, and of the game's last seconds.
func (v *Pacman) addTimeCues() {
	for _, seat := range v.people() {
		for _, e := range effectsOf(v.state.Pacman(seat)) {
			if e.ticksLeft == 1 {
				v.addCue(Expire)
			}
		}
	}
	if v.isCountingDown() && v.ticksLeft()%pacman.TicksPerSecond == 0 {
		v.addCue(Countdown)
	}
}

func (v *Pacman) isCountingDown() bool {
	return v.ticksLeft() > 0 && v.ticksLeft() <= countedSeconds*pacman.TicksPerSecond
}
