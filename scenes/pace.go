package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
)

var speedNames = [...]string{"¼×", "½×", "1×", "2×", "4×", "8×", "16×"}

// normalSpeed is the index of 1×.
const normalSpeed = 2

// pace turns the window's ticks into a game's: pause, single step and speed.
type pace struct {
	paused bool
	// shift is the speed as a power of two.
	shift int
	// quarters is the part of a tick that is left over.
	quarters int
}

func (p *pace) keys() []ui.Key {
	pause := "pause"
	if p.paused {
		pause = "go on"
	}
	return []ui.Key{
		{Name: "P", Does: pause, Action: input.Pause},
		{Name: "N", Does: "step", Action: input.Step},
		{Name: "-", Does: "slower", Action: input.Slower},
		{Name: "+", Does: "faster (" + speedNames[normalSpeed+p.shift] + ")", Action: input.Faster},
	}
}

// ticks reads the keys and returns how many of the game's ticks are due.
func (p *pace) ticks(f *ui.Frame) int {
	switch {
	case f.Pressed(input.Step):
		p.paused = true
		return 1
	case f.Pressed(input.Pause):
		p.paused = !p.paused
	case f.Pressed(input.Faster):
		p.shift = min(p.shift+1, len(speedNames)-1-normalSpeed)
	case f.Pressed(input.Slower):
		p.shift = max(p.shift-1, -normalSpeed)
	}
	if p.paused {
		return 0
	}
	p.quarters += 1 << (normalSpeed + p.shift)
	due := p.quarters / 4
	p.quarters %= 4
	return due
}
