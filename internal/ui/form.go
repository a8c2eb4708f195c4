package ui

import (
	"image"
	"math"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Form is a group of widgets, of which one has the focus. In every tick call Begin, and then the widgets.
// A widget is known by its place in that order, so keep the order the same.
type Form struct {
	frame *Frame
	focus int
	// boxes are where the widgets are. Begin still finds those of the last tick here.
	boxes []image.Rectangle
	// typing is set if a text field has the focus, and wasTyping if one had it in the last tick.
	typing, wasTyping bool
	// keepsLeftAndRight is set if the focused widget uses those keys, so that they must not move the focus.
	keepsLeftAndRight bool
	// focusedBox is where the widget that has just got the focus was in the last tick.
	focusedBox image.Rectangle
	// blockedStep is -1 or 1 if the user pressed up or down in this tick, and there was no widget that way.
	blockedStep int
}

// Begin moves the focus as the user asks.
func (form *Form) Begin(f *Frame) {
	form.frame = f
	if form.typing {
		// A letter is text now, and no shortcut.
		f.Consume(f.In.Typed)
	}
	before := form.focus
	form.blockedStep = f.In.Pressed.Offset().Y
	form.moveFocus()
	if form.focus != before {
		form.focusedBox = form.boxes[form.focus]
		form.blockedStep = 0
	}
	if form.focus != before || f.Pressed(input.Directions|input.Next|input.Previous|input.Confirm) {
		f.Sound(sprites.Blip)
	}

	form.boxes = form.boxes[:0]
	form.wasTyping = form.typing
	form.typing = false
	form.keepsLeftAndRight = false
}

func (form *Form) moveFocus() {
	f := form.frame
	count := len(form.boxes)
	if count == 0 {
		return
	}
	form.focus = min(form.focus, count-1)
	direction := f.In.Pressed.Offset()
	if form.keepsLeftAndRight {
		direction.X = 0
	}
	switch {
	case f.Pressed(input.Next):
		form.focus = Cycle(form.focus, 1, count)
	case f.Pressed(input.Previous):
		form.focus = Cycle(form.focus, -1, count)
	case direction != image.Point{}:
		form.focus = form.nearest(direction)
		f.Consume(input.Directions)
	}
}

// nearest returns the widget that lies closest in a direction, or the focused one if there is none.
func (form *Form) nearest(direction image.Point) int {
	// A widget that is off to one side counts as further away than one straight ahead.
	const sidewaysCost = 4
	from := form.boxes[form.focus]
	best := form.focus
	leastCost := math.MaxInt
	for i, box := range form.boxes {
		dx := gapBetween(from.Min.X, from.Max.X, box.Min.X, box.Max.X)
		dy := gapBetween(from.Min.Y, from.Max.Y, box.Min.Y, box.Max.Y)
		ahead := dx*direction.X + dy*direction.Y
		sideways := dx*direction.Y + dy*direction.X
		cost := ahead + sidewaysCost*max(sideways, -sideways)
		if ahead > 0 && cost < leastCost {
			best = i
			leastCost = cost
		}
	}
	return best
}

// gapBetween returns how far one range of pixels lies after another. It is negative for a range that lies before
// the other, and 0 if they overlap.
func gapBetween(fromStart, fromEnd, toStart, toEnd int) int {
	switch {
	case toStart >= fromEnd:
		return toStart - fromEnd + 1
	case toEnd <= fromStart:
		return toEnd - fromStart - 1
	default:
		return 0
	}
}

// add enters a widget into the form, and reports whether it has the focus.
func (form *Form) add(box image.Rectangle) bool {
	index := len(form.boxes)
	form.boxes = append(form.boxes, box)
	// While the user types, it takes a click to move the focus, because a mouse is easily nudged.
	if form.frame.PointsAt(box) && (form.frame.In.Press || !form.wasTyping) {
		form.focus = index
	}
	return form.focus == index
}

// pressed reports whether a widget was clicked or confirmed, and takes that out of the input.
func (form *Form) pressed(box image.Rectangle, focused bool) bool {
	if focused && form.frame.Pressed(input.Confirm) {
		form.frame.Consume(input.Confirm)
		return true
	}
	return form.frame.Clicked(box)
}

// Focus gives the focus to the widget that comes next.
func (form *Form) Focus() {
	form.focus = len(form.boxes)
}

// Area is a button that the caller draws.
func (form *Form) Area(box image.Rectangle) (pressed, focused bool) {
	focused = form.add(box)
	return form.pressed(box, focused), focused
}

// Typing reports whether a text field had the focus when the form was last shown.
func (form *Form) Typing() bool {
	return form.typing
}
