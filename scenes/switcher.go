package scenes

import (
	"slices"

	"github.com/botcade/botcade/internal/ui"
)

// scene is one screen.
type scene interface {
	// update runs one tick, and draws it.
	update(f *ui.Frame)
}

// closer is a scene that has something to end when it leaves the stack.
type closer interface {
	close()
}

// dialog is a scene that covers only a part of the one under it.
type dialog interface {
	dialog()
}

func isDialog(s scene) bool {
	_, ok := s.(dialog)
	return ok
}

// switcher is the stack of scenes. Its methods only ask for a change, and apply makes the changes between two
// updates. So a scene always finishes its update as the top scene, whatever it has asked for.
type switcher struct {
	stack   []scene
	pending []func()
}

func (s *switcher) empty() bool {
	return len(s.stack) == 0
}

func (s *switcher) top() scene {
	return s.stack[len(s.stack)-1]
}

// behindDialog returns the scene that shows behind the top one, or nil if the top one is no dialog.
func (s *switcher) behindDialog() scene {
	if !isDialog(s.top()) {
		return nil
	}
	return s.screen()
}

// screen returns the highest scene that is no dialog, or nil if there is none.
func (s *switcher) screen() scene {
	for _, under := range slices.Backward(s.stack) {
		if !isDialog(under) {
			return under
		}
	}
	return nil
}

// open puts a scene on top.
func (s *switcher) open(next scene) {
	s.pending = append(s.pending, func() {
		s.stack = append(s.stack, next)
	})
}

// close takes off a scene, and any above it. It does nothing if that scene has already gone.
func (s *switcher) close(old scene) {
	s.pending = append(s.pending, func() {
		if place := slices.Index(s.stack, old); place >= 0 {
			s.shrinkTo(place)
		}
	})
}

// backTo takes off the scenes above one. It does nothing if that scene has already gone.
func (s *switcher) backTo(kept scene) {
	s.pending = append(s.pending, func() {
		if place := slices.Index(s.stack, kept); place >= 0 {
			s.shrinkTo(place + 1)
		}
	})
}

// closeAll empties the stack. Unless another scene is opened, that closes the window.
func (s *switcher) closeAll() {
	s.pending = append(s.pending, func() {
		s.shrinkTo(0)
	})
}

// apply makes the changes that were asked for, in order, and reports whether there were any.
func (s *switcher) apply() bool {
	changes := s.pending
	s.pending = nil
	for _, change := range changes {
		change()
	}
	return len(changes) > 0
}

func (s *switcher) shrinkTo(length int) {
	for _, old := range slices.Backward(s.stack[length:]) {
		if c, ok := old.(closer); ok {
			c.close()
		}
	}
	s.stack = slices.Delete(s.stack, length, len(s.stack))
}
