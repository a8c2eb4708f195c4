package devices

import (
	"image"
	"testing"

	"github.com/botcade/botcade/internal/input"
)

func TestGamepadPressesOnceAndRepeatsDirections(t *testing.T) {
	var pad gamepad
	held := input.Confirm | stickDirection(-0.9, 0.4)
	counts := map[input.Action]int{}
	for range 30 {
		var stick input.Stick
		pressed := pad.update(held, &stick)
		counts[pressed]++
		if stick.Held != input.Left {
			t.Fatalf("the stick holds %b, want left", stick.Held)
		}
	}
	if counts[input.Confirm|input.Left] != 1 || counts[input.Left] != 2 {
		t.Errorf("want one press of both and two repeats of left, got %v", counts)
	}
}

func TestGamepadPromptsNameTheButtonsThatExist(t *testing.T) {
	prompts := input.Prompts{Device: input.Gamepad}
	var onButtons input.Action
	for _, actions := range gamepadButtons {
		onButtons |= actions
	}
	for _, action := range input.AllActions() {
		if label := prompts.Of(action); (label != "") != onButtons.Has(action) {
			t.Errorf("action %b has the label %q", action, label)
		}
	}
}

func TestSwipeSteers(t *testing.T) {
	steps := []struct {
		in   input.Input
		want input.Action
	}{
		{input.Input{Pointer: image.Pt(50, 50), Press: true, Held: true}, 0},
		{input.Input{Pointer: image.Pt(55, 45), Held: true}, 0},
		{input.Input{Pointer: image.Pt(55, 20), Held: true}, input.Up},
		{input.Input{Pointer: image.Pt(80, 20), Held: true}, input.Right},
		{input.Input{Pointer: image.Pt(0, 20)}, 0},
	}
	var s swipe
	for i, step := range steps {
		if got := s.follow(step.in); got != step.want {
			t.Errorf("step %d steers %b, want %b", i, got, step.want)
		}
	}
}
