package input

import (
	"image"
	"testing"
)

func TestDirectionsAddUpToAStep(t *testing.T) {
	steps := map[Action]image.Point{
		Confirm:      {0, 0},
		Up:           {0, -1},
		Down | Right: {1, 1},
		Left | Right: {0, 0},
	}
	for actions, want := range steps {
		if got := actions.Offset(); got != want {
			t.Errorf("actions %b make the step %v, want %v", actions, got, want)
		}
	}
}

func TestAllActionsRunFromTheFirstToTheLast(t *testing.T) {
	all := AllActions()
	if all[0] != Up || all[len(all)-1] != PageDown {
		t.Errorf("the actions are %b", all)
	}
}
