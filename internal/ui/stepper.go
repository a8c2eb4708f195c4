package ui

import (
	"fmt"
	"image"
	"strconv"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Stepper shows a value between two arrows. It returns -1 or 1 when the user steps it, and otherwise 0.
func (form *Form) Stepper(label, value string, box image.Rectangle) int {
	f := form.frame
	focused := form.add(box)
	if focused {
		form.keepsLeftAndRight = true
	}

	f.Label(label, sprites.CutLeft(&box, LabelWidth, 0), sprites.Style{Color: f.Colors.Dim})
	less := f.SymbolButton(LeftSymbol, sprites.CutLeft(&box, RowHeight, RowGap))
	more := f.SymbolButton(RightSymbol, sprites.CutRight(&box, RowHeight, RowGap))
	f.Card(box, false, focused)
	f.Label(value, box.Inset(4), sprites.Style{Align: sprites.AlignCentre})

	switch {
	case less, focused && f.Pressed(input.Left):
		return -1
	case more, form.pressed(box, focused), focused && f.Pressed(input.Right):
		return 1
	default:
		return 0
	}
}

// Number is a Stepper for an integer from least to most.
func (form *Form) Number(label string, value *int, least, most int, box image.Rectangle) {
	step := form.Stepper(label, strconv.Itoa(*value), box)
	*value = Clamp(*value+step, least, most)
}

// Level is a Stepper for an integer from 0 to most, and shows that scale.
func (form *Form) Level(label string, value *int, most int, box image.Rectangle) {
	step := form.Stepper(label, fmt.Sprintf("%d of %d", *value, most), box)
	*value = Clamp(*value+step, 0, most)
}
