package devices

import (
	"image"
	"testing"

	"github.com/botcade/botcade/internal/input"
)

func TestFingers(t *testing.T) {
	start := image.Pt(50, 50)
	right := image.Pt(90, 50)
	far := image.Pt(300, 300)
	type tick struct {
		touches              []touch
		press, held, release bool
		pointer              image.Point
		steer                input.Action
	}
	down := tick{touches: []touch{{touchBegan, 1, start}}, press: true, held: true, pointer: start}
	tests := map[string][]tick{
		"a swipe within one tick": {
			{touches: []touch{{touchBegan, 1, start}, {touchEnded, 1, right}}, press: true, held: true, pointer: start},
			{release: true, pointer: right, steer: input.Right},
			{pointer: right},
		},
		"a second finger": {
			down,
			{touches: []touch{{touchBegan, 2, far}, {touchMoved, 2, right}}, held: true, pointer: start},
			{touches: []touch{{touchEnded, 2, far}}, held: true, pointer: start},
			{touches: []touch{{touchMoved, 1, right}}, held: true, pointer: right, steer: input.Right},
			{touches: []touch{{touchEnded, 1, right}}, release: true, pointer: right},
		},
		"a cancelled touch": {
			down,
			{touches: []touch{{touchCancelled, 1, far}}, pointer: start},
		},
		"a dialog that swallows the end": {
			down,
			{touches: []touch{{phase: touchesLost}}, pointer: start},
			{touches: []touch{{touchEnded, 1, far}}, pointer: start},
			down,
		},
	}
	for name, ticks := range tests {
		var p pointer
		var s swipe
		for i, want := range ticks {
			var in input.Input
			p.followFinger(&in, want.touches)
			steer := s.follow(in)
			sameButton := in.Press == want.press && in.Held == want.held && in.Release == want.release
			if !sameButton || in.Pointer != want.pointer || steer != want.steer {
				t.Errorf("%s, tick %d: got %+v and steering %b, want %+v", name, i, in, steer, want)
			}
			if in.Press && in.Prompts.Device != input.Touch {
				t.Errorf("%s: the prompts are for device %d", name, in.Prompts.Device)
			}
		}
	}
}

func TestSmallScrollsAddUp(t *testing.T) {
	var p pointer
	for i, want := range []int{0, 1, 1, 1, 0} {
		if got := p.scroll(0.75); got != want {
			t.Errorf("step %d scrolls %d lines, want %d", i, got, want)
		}
	}
}
