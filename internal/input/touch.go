package input

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// pollTouch makes the first finger the pointer.
func (d *Devices) pollTouch(in *Input) {
	if fresh := inpututil.AppendJustPressedTouchIDs(nil); len(fresh) > 0 {
		d.finger, d.touching, in.Click = fresh[0], true, true
	}
	if d.touching = d.touching && slices.Contains(ebiten.AppendTouchIDs(nil), d.finger); d.touching {
		at := image.Pt(ebiten.TouchPosition(d.finger))
		in.Moved, in.Held, d.pointer = at != d.pointer, true, at
	}
	in.Pointer = d.pointer
}

// swipe lets a drag steer the first person.
func (d *Devices) swipe(in *Input) {
	if in.Click || !in.Held {
		d.anchor = in.Pointer
	}
	if way := direction(in.Pointer.Sub(d.anchor), 16); way != 0 {
		in.Sticks[0].Pressed, d.anchor = way, in.Pointer
	}
}
