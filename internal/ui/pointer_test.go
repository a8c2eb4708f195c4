package ui

import (
	"image"
	"testing"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// finger returns the ticks of a touch that goes down at the first point, and comes up at the last.
func finger(points ...image.Point) []input.Input {
	var inputs []input.Input
	touch := input.Prompts{Device: input.Touch}
	for i, point := range points {
		inputs = append(inputs, input.Input{Pointer: point, Press: i == 0, Held: true, Moved: true, Prompts: touch})
	}
	return append(inputs, input.Input{Pointer: points[len(points)-1], Release: true, Prompts: touch})
}

func begin(f *Frame, in input.Input) {
	f.Begin(sprites.Painter{Canvas: &textCanvas{}, Skin: skin}, in, image.Pt(390, 720))
}

func TestAButtonFiresOnlyAtTheEndOfItsOwnTap(t *testing.T) {
	inside, alsoInside, outside := image.Pt(20, 20), image.Pt(150, 20), image.Pt(20, 200)
	cases := []struct {
		name      string
		inputs    []input.Input
		shownFrom int
		wantTick  int
	}{
		{"a tap", finger(inside), 0, 1},
		{"a shaky tap", finger(inside, inside.Add(image.Pt(5, 5))), 0, 2},
		{"a swipe within it", finger(inside, alsoInside), 0, -1},
		{"a swipe into it", finger(outside, inside), 0, -1},
		{"a swipe out of it", finger(inside, outside), 0, -1},
		{"it appears under the finger", finger(inside, inside), 1, -1},
	}
	for _, c := range cases {
		var f Frame
		firedAt := -1
		for tick, in := range c.inputs {
			begin(&f, in)
			if tick >= c.shownFrom && f.Clicked(sprites.Box(0, 0, 200, RowHeight)) {
				firedAt = tick
			}
		}
		if firedAt != c.wantTick {
			t.Errorf("%s: it fired in tick %d, want %d", c.name, firedAt, c.wantTick)
		}
	}
}

func TestAPageScrollsUnderAFingerAndAfterTheFocus(t *testing.T) {
	var f Frame
	var page Page
	pressed := -1
	run := func(inputs ...input.Input) {
		for _, in := range inputs {
			begin(&f, in)
			page.Begin(&f, sprites.Box(0, 0, 300, 200))
			for i := range 20 {
				if page.Button("", page.Row()) {
					pressed = i
				}
			}
			page.End(&f)
		}
	}
	run(input.Input{})
	run(finger(image.Pt(20, 300))...)
	run(finger(image.Pt(20, 170), image.Pt(20, 20))...)
	if pressed != -1 {
		t.Errorf("a tap outside or a swipe pressed button %d", pressed)
	}
	run(finger(image.Pt(20, 20))...)
	if pressed != 3 {
		t.Errorf("after 150 pixels the top button is %d, want 3", pressed)
	}
	for range 30 {
		run(press(input.Down))
	}
	run(finger(image.Pt(20, 190))...)
	if pressed != 19 {
		t.Errorf("the arrows end at button %d, want the last", pressed)
	}
}

func TestAGalleryReachesEveryCard(t *testing.T) {
	var f Frame
	var form Form
	gallery := Gallery{Count: 7, Least: image.Pt(90, 50)}
	seen := map[int]bool{}
	tick := func(in input.Input) {
		begin(&f, in)
		form.Begin(&f)
		form.Gallery(&gallery, sprites.Box(0, 0, 390, 50), func(card int, _ image.Rectangle) { seen[card] = true })
	}
	tick(input.Input{})
	tick(click(380, 20))
	tick(click(380, 20))
	tick(click(60, 20))
	if len(seen) != 7 || gallery.Chosen != 6 {
		t.Errorf("it showed %v, and chose %d", seen, gallery.Chosen)
	}
	tick(press(input.Right))
	if gallery.Chosen != 0 || gallery.page != 0 {
		t.Errorf("Right went to card %d on page %d", gallery.Chosen, gallery.page)
	}
}
