package devices

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/botcade/botcade/internal/input"
)

const (
	linesPerNotch = 3
	// swipeLength is how many pixels a drag must cover to steer.
	swipeLength = 16
)

// pointer follows the mouse or a finger, whichever moved last.
type pointer struct {
	position image.Point
	mouse    image.Point
	finger   ebiten.TouchID
	touching bool
	// unscrolled is the part of a line that a touchpad has scrolled, kept until it makes a whole line.
	unscrolled float64
}

func (p *pointer) poll(in *input.Input) {
	p.pollMouse(in)
	p.pollTouch(in)
	in.Pointer = p.position
}

func (p *pointer) pollMouse(in *input.Input) {
	mouse := image.Pt(ebiten.CursorPosition())
	if mouse != p.mouse {
		in.Moved = true
		p.mouse = mouse
		p.position = mouse
	}
	in.Press = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Held = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)

	_, notches := ebiten.Wheel()
	p.unscrolled -= linesPerNotch * notches
	in.Scroll = int(p.unscrolled)
	p.unscrolled -= float64(in.Scroll)
}

func (p *pointer) pollTouch(in *input.Input) {
	newFingers := inpututil.AppendJustPressedTouchIDs(nil)
	if len(newFingers) > 0 {
		p.finger = newFingers[0]
		p.touching = true
		in.Press = true
	}
	if !p.touching || !slices.Contains(ebiten.AppendTouchIDs(nil), p.finger) {
		p.touching = false
		return
	}
	finger := image.Pt(ebiten.TouchPosition(p.finger))
	in.Moved = finger != p.position
	in.Held = true
	p.position = finger
}

// swipe turns a drag into directions, so that a person can steer on a touch screen.
type swipe struct {
	start image.Point
}

// follow returns a direction each time the drag has gone far enough, and otherwise 0.
func (s *swipe) follow(in input.Input) input.Action {
	if in.Press || !in.Held {
		s.start = in.Pointer
	}
	way := mainDirection(in.Pointer.Sub(s.start), swipeLength)
	if way != 0 {
		s.start = in.Pointer
	}
	return way
}
