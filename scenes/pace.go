package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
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

func (p *pace) speedName() string {
	return speeds[p.speed].name
}

func (p *pace) changeSpeed(step int) {
	p.speed = ui.Clamp(p.speed+step, 0, len(speeds)-1)
}

func (p *pace) keys() []ui.Key {
	pause := ui.Key{Action: input.Pause, Does: "pause"}
	if p.paused {
		pause.Does = "go on"
	}
	return []ui.Key{
		pause,
		{Action: input.Slower, Does: "slower"},
		{Action: input.Faster, Does: "faster (" + p.speedName() + ")"},
	}
}

// showButtons shows a button for the pause and one for the speed, and takes their room off the left of a row.
func (p *pace) showButtons(f *ui.Frame, row *image.Rectangle) {
	const speedWidth = 52
	symbol := ui.PauseSymbol
	if p.paused {
		symbol = ui.PlaySymbol
	}
	if f.SymbolButton(symbol, sprites.CutLeft(row, ui.RowHeight, ui.RowGap)) {
		p.paused = !p.paused
	}
	if f.Shortcut(p.speedName(), 0, true, sprites.CutLeft(row, speedWidth, ui.RowGap)) {
		p.speed = ui.Cycle(p.speed, 1, len(speeds))
	}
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
		p.changeSpeed(1)
	case f.Pressed(input.Slower):
		p.changeSpeed(-1)
	}
	if p.paused {
		return 0
	}
	p.spareQuarters += speeds[p.speed].quarters
	due := p.spareQuarters / quartersPerTick
	p.spareQuarters %= quartersPerTick
	return due
}
