package ataxx

import (
	"image"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestEditorPaintsOverWhatWasThere(t *testing.T) {
	steps := []struct {
		cell     image.Point
		brush    int
		wantFEN  string
		playable bool
	}{
		{image.Pt(1, 0), blockBrush, "x-4o/7/7/7/7/7/o5x x 0 1\n", true},
		{image.Pt(0, 0), oBrush, "o-4o/7/7/7/7/7/o5x x 0 1\n", true},
		{image.Pt(6, 6), emptyBrush, "o-4o/7/7/7/7/7/o6 x 0 1\n", false},
		{image.Pt(1, 0), xBrush, "ox4o/7/7/7/7/7/o6 x 0 1\n", true},
	}
	edited := testkit.Must(editPosition(""))
	for _, step := range steps {
		edited.Paint(step.cell, step.brush)
		status, playable := edited.Status()
		if got := testkit.Must(edited.File(nil)); got != step.wantFEN || playable != step.playable {
			t.Errorf("got %q (%s), want %q", got, status, step.wantFEN)
		}
	}
}
