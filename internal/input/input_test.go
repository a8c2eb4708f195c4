package input

import (
	"image"
	"testing"
)

func TestGamepadPressesOnceAndRepeatsDirections(t *testing.T) {
	var p pad
	counts := map[Action]int{}
	for range 30 {
		var stick Stick
		pressed := p.update(Confirm|direction(image.Pt(-90, 40), 50), &stick)
		counts[pressed]++
		if stick.Held != Left {
			t.Fatalf("held %v", stick.Held)
		}
	}
	if counts[Confirm|Left] != 1 || counts[Left] != 2 {
		t.Errorf("%v", counts)
	}
}

func TestSwipeSteers(t *testing.T) {
	var d Devices
	for _, step := range []struct {
		in   Input
		want Action
	}{
		{Input{Pointer: image.Pt(50, 50), Click: true, Held: true}, 0},
		{Input{Pointer: image.Pt(55, 45), Held: true}, 0},
		{Input{Pointer: image.Pt(55, 20), Held: true}, Up},
		{Input{Pointer: image.Pt(80, 20), Held: true}, Right},
		{Input{Pointer: image.Pt(0, 20)}, 0},
	} {
		if d.swipe(&step.in); step.in.Sticks[0].Pressed != step.want {
			t.Errorf("%+v", step)
		}
	}
}
