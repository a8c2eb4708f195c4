package devices

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/botcade/botcade/internal/input"
)

// swipeLength is how many pixels a drag must cover to steer.
const swipeLength = 16

// pointer follows the mouse or a finger, whichever was used last.
type pointer struct {
	position image.Point
	mouse    image.Point
	// unscrolled is the part of a line that a touchpad has scrolled, kept until it makes a whole line.
	unscrolled float64

	// finger is the first one that came down. Others are ignored while it is touching.
	finger   int
	touching bool
	// waiting has the touches that no tick has used yet.
	waiting []touch
}

func (p *pointer) pollMouse(in *input.Input) {
	in.Press = inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	in.Release = inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	in.Held = inpututil.MouseButtonPressDuration(ebiten.MouseButtonLeft) > 0

	mouse := image.Pt(ebiten.CursorPosition())
	if mouse != p.mouse || in.Press {
		p.mouse = mouse
		p.moveTo(in, mouse)
	}
	_, wheel := ebiten.Wheel()
	in.Scroll = p.scroll(-wheel * linesPerWheelUnit)
	// A mouse that is only nudged does not take the prompts from a gamepad.
	if in.Press || in.Scroll != 0 {
		in.Prompts.Device = input.Keyboard
	}
}

// scroll returns the whole lines, and keeps the rest for later.
func (p *pointer) scroll(lines float64) int {
	p.unscrolled += lines
	whole := int(p.unscrolled)
	p.unscrolled -= float64(whole)
	return whole
}

func (p *pointer) moveTo(in *input.Input, position image.Point) {
	if position != p.position {
		in.Moved = true
		p.position = position
	}
}

// touch is one thing that a finger did.
type touch struct {
	phase    touchPhase
	finger   int
	position image.Point
}

type touchPhase int

const (
	touchBegan touchPhase = iota
	touchMoved
	touchEnded
	// touchCancelled is a touch that the system took away, for a gesture of its own.
	touchCancelled
	// touchesLost says that no finger is down, although the end of one may never have been reported.
	touchesLost
)

// followFinger takes the touches since the last tick, and sets the input's pointer. A press and a release each get a
// tick of their own, so the quickest tap or swipe still has a place where it began and one where it ended.
func (p *pointer) followFinger(in *input.Input, touches []touch) {
	p.waiting = append(p.waiting, touches...)
	for len(p.waiting) > 0 {
		next := p.waiting[0]
		p.waiting = p.waiting[1:]
		wasTouching := p.touching
		p.take(in, next)
		if p.touching != wasTouching {
			break
		}
	}
	in.Held = in.Held || p.touching
	in.Pointer = p.position
}

func (p *pointer) take(in *input.Input, t touch) {
	isFollowed := p.touching && t.finger == p.finger
	switch {
	case t.phase == touchBegan && !p.touching:
		p.finger = t.finger
		p.touching = true
		p.moveTo(in, t.position)
		in.Press = true
		in.Prompts.Device = input.Touch
	case t.phase == touchMoved && isFollowed:
		p.moveTo(in, t.position)
	case t.phase == touchEnded && isFollowed:
		p.touching = false
		p.moveTo(in, t.position)
		in.Release = true
	case t.phase == touchCancelled && isFollowed, t.phase == touchesLost:
		p.touching = false
	}
}

// swipe turns a drag into directions, so that a person can steer on a touch screen.
type swipe struct {
	start image.Point
}

// follow returns a direction each time the drag has gone far enough, and otherwise 0.
func (s *swipe) follow(in input.Input) input.Action {
	isDragging := in.Held || in.Release
	if in.Press || !isDragging {
		s.start = in.Pointer
	}
	way := mainDirection(in.Pointer.Sub(s.start), swipeLength)
	if way != 0 {
		s.start = in.Pointer
	}
	return way
}
