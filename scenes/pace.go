package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
)

// speeds count in quarters of a game's tick for each of the window's ticks.
var speeds = []struct {
	name     string
	quarters int
}{
	{"¼×", 1}, {"½×", 2}, {"1×", 4}, {"2×", 8}, {"4×", 16}, {"8×", 32}, {"16×", 64},
}

const (
	// normalSpeed is the index of 1×.
	normalSpeed     = 2
	quartersPerTick = 4
)

var stepKey = ui.Key{Name: "N", Does: "step", Action: input.Step}

// pace turns the window's ticks into a game's ticks. It has the pause, the single step and the speed.
type pace struct {
	paused bool
	// speed is an index into speeds.
	speed int
	// spareQuarters is the part of a tick that has built up so far.
	spareQuarters int
}

func newPace() pace {
	return pace{speed: normalSpeed}
}

func (p *pace) pauseKey() ui.Key {
	if p.paused {
		return ui.Key{Name: "P", Does: "go on", Action: input.Pause}
	}
	return ui.Key{Name: "P", Does: "pause", Action: input.Pause}
}

func (p *pace) speedKeys() []ui.Key {
	return []ui.Key{
		{Name: "-", Does: "slower", Action: input.Slower},
		{Name: "+", Does: "faster (" + speeds[p.speed].name + ")", Action: input.Faster},
	}
}

func (p *pace) allKeys() []ui.Key {
	return append([]ui.Key{p.pauseKey(), stepKey}, p.speedKeys()...)
}

// update reads the keys, and returns how many of the game's ticks are due.
func (p *pace) update(f *ui.Frame) int {
	switch {
	case f.Pressed(input.Step):
		p.paused = true
		return 1
	case f.Pressed(input.Pause):
		p.paused = !p.paused
	case f.Pressed(input.Faster):
		p.speed = min(p.speed+1, len(speeds)-1)
	case f.Pressed(input.Slower):
		p.speed = max(p.speed-1, 0)
	}
	if p.paused {
		return 0
	}
	p.spareQuarters += speeds[p.speed].quarters
	due := p.spareQuarters / quartersPerTick
	p.spareQuarters %= quartersPerTick
	return due
}
