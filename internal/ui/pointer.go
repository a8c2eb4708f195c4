package ui

import (
	"image"
	"slices"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// longestTap is how many pixels a finger may slide before its tap becomes a swipe.
const longestTap = 14

// pressState is what is known of the pointer since its button last went down.
type pressState struct {
	start image.Point
	// areas were listening under the pointer then. So a button that appears under a finger is not pressed by it.
	areas  []image.Rectangle
	swiped bool
}

func (p *pressState) follow(in input.Input) {
	if in.Press {
		*p = pressState{start: in.Pointer}
	}
	tapArea := sprites.Around(p.start, 2*longestTap, 2*longestTap)
	if in.Prompts.Device == input.Touch && !in.Pointer.In(tapArea) {
		p.swiped = true
	}
}

// ForgetPress keeps a press that began on one screen from ending on the next.
func (f *Frame) ForgetPress() {
	f.press.areas = nil
}

// Hovers reports whether the pointer is over an area.
func (f *Frame) Hovers(area image.Rectangle) bool {
	if f.page != nil {
		area = area.Intersect(*f.page)
	}
	return f.In.Pointer.In(area)
}

// PointsAt reports whether the pointer has just moved or gone down in an area. A pointer that merely rests there
// does not count, because it must not get in the way of the keyboard.
func (f *Frame) PointsAt(area image.Rectangle) bool {
	return f.Hovers(area) && (f.In.Moved || f.In.Press)
}

// Grabbed reports whether the pointer's button has just gone down in an area.
func (f *Frame) Grabbed(area image.Rectangle) bool {
	if f.page == nil || area.In(*f.page) {
		f.Controls = append(f.Controls, area)
	}
	return f.In.Press && f.Hovers(area)
}

// Lifted reports whether a press that began in an area has just ended there, however far it has slid.
func (f *Frame) Lifted(area image.Rectangle) bool {
	if f.Grabbed(area) {
		f.press.areas = append(f.press.areas, area)
	}
	if !f.In.Release || !f.Hovers(area) || !slices.Contains(f.press.areas, area) {
		return false
	}
	f.In.Release = false
	return true
}

// Clicked reports the end of a click or a tap in an area, and takes that out of the input. A swipe is no tap.
func (f *Frame) Clicked(area image.Rectangle) bool {
	if !f.Lifted(area) || f.press.swiped {
		return false
	}
	f.Sound(sprites.Blip)
	return true
}

// holds reports whether a click in an area has begun, and would count if it ended now.
func (f *Frame) holds(area image.Rectangle) bool {
	return f.In.Held && f.Hovers(area) && !f.press.swiped && slices.Contains(f.press.areas, area)
}

// Drag is a drag of the pointer that began in some area.
type Drag struct {
	active bool
	lastY  int
}

// Follow reports whether the drag is on: from a press in the area until the button is let go, wherever that is.
func (d *Drag) Follow(f *Frame, area image.Rectangle) bool {
	if f.Grabbed(area) {
		d.active = true
	} else if !f.In.Held {
		d.active = false
	}
	return d.active
}

// pull returns how far a finger has pulled the content of an area upward in this tick.
func (d *Drag) pull(f *Frame, area image.Rectangle) int {
	if f.In.Press || !f.In.Held {
		d.active = f.In.Press && f.ByTouch() && f.Hovers(area)
		d.lastY = f.In.Pointer.Y
	}
	// Until it is a swipe, it may be a tap, and then nothing may move under it.
	if !d.active || !f.press.swiped {
		return 0
	}
	pulled := d.lastY - f.In.Pointer.Y
	d.lastY = f.In.Pointer.Y
	return pulled
}
