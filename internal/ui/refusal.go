package ui

import (
	"image"

	"github.com/botcade/botcade/sprites"
)

// Refusal answers a move that cannot be made, with a sound and a red cell. The zero value shows nothing.
type Refusal struct {
	cell      image.Rectangle
	ticksLeft int
}

const refusalTicks = 18

// Start refuses a move at a cell.
func (r *Refusal) Start(f *Frame, cell image.Rectangle) {
	f.Sound(sprites.Refuse)
	r.cell = cell
	r.ticksLeft = refusalTicks
}

// Show is called in every tick, after the board has been drawn. The mark goes once the board may move under it.
func (r *Refusal) Show(f *Frame, personToMove bool) {
	const opacity, thickness, shake, ticksPerShake = 0.4, 3, 2, 3
	if r.ticksLeft == 0 || !personToMove {
		r.ticksLeft = 0
		return
	}
	r.ticksLeft--
	cell := r.cell
	if !f.Calm {
		offsets := [...]int{-shake, shake}
		cell = cell.Add(image.Pt(offsets[r.ticksLeft/ticksPerShake%2], 0))
	}
	f.Fill(cell, sprites.Fade(f.Colors.Bad, opacity))
	f.Frame(cell, thickness, f.Colors.Bad)
}
