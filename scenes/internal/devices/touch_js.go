package devices

import (
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// listenToTouches takes the place of Ebitengine's touches, which miss a tap between two ticks, and keep a cancelled
// finger down.
func (s *system) listenToTouches() {
	listen("touchstart", func(event js.Value) {
		if event.Get("touches").Length() == event.Get("changedTouches").Length() {
			s.loseTouches()
		}
		s.addTouches(event, touchBegan)
	})
	listen("touchmove", func(event js.Value) { s.addTouches(event, touchMoved) })
	listen("touchend", func(event js.Value) { s.addTouches(event, touchEnded) })
	listen("touchcancel", func(event js.Value) { s.addTouches(event, touchCancelled) })
	listen("blur", func(event js.Value) {
		if isOnCanvas(event) {
			s.loseTouches()
		}
	})
}

func isOnCanvas(event js.Value) bool {
	return event.Get("target").Get("tagName").String() == "CANVAS"
}

func (s *system) loseTouches() {
	s.touches = append(s.touches, touch{phase: touchesLost})
}

func (s *system) addTouches(event js.Value, phase touchPhase) {
	if !isOnCanvas(event) {
		return
	}
	box := event.Get("target").Call("getBoundingClientRect")
	fingers := event.Get("changedTouches")
	for i := range fingers.Length() {
		finger := fingers.Index(i)
		id := finger.Get("identifier").Int()
		s.touches = append(s.touches, touch{phase: phase, finger: id, position: screenPosition(finger, box)})
	}
}

// screenPosition turns a place in the page into one on the game's screen, which is scaled to fit the canvas's box and
// centred in it.
func screenPosition(finger, box js.Value) image.Point {
	screen := image.Pt(ebiten.ScreenSize())
	width := max(1, box.Get("width").Float())
	height := max(1, box.Get("height").Float())
	scale := max(float64(screen.X)/width, float64(screen.Y)/height)
	rightOfCentre := finger.Get("clientX").Float() - box.Get("left").Float() - width/2
	belowCentre := finger.Get("clientY").Float() - box.Get("top").Float() - height/2
	x := float64(screen.X)/2 + rightOfCentre*scale
	y := float64(screen.Y)/2 + belowCentre*scale
	return image.Pt(int(x), int(y))
}

func (s *system) takeTouches() []touch {
	touches := s.touches
	s.touches = nil
	return touches
}
