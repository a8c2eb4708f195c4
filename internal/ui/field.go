package ui

import (
	"image"
	"slices"
	"unicode"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

const maxFieldLength = 4096

// Field is a line of text that the user edits.
type Field struct {
	// Hint shows while the field is empty. Problem marks it as wrong.
	Hint, Problem string
	text          []rune
	caret         int
}

// Text returns what the field holds.
func (t *Field) Text() string { return string(t.text) }

// Set replaces the text.
func (t *Field) Set(text string) {
	t.text = []rune(text)
	t.caret = len(t.text)
}

// Field shows a text field, and reports whether it has the focus.
func (m *Form) Field(t *Field, box image.Rectangle) bool {
	f, focused := m.f, m.add(box)
	edge := f.Colors.Line
	if focused {
		edge, m.typing = f.Colors.Accent, true
		t.edit(f.In)
		// At the end of the text, right leaves the field.
		m.sideways = t.caret < len(t.text) || !f.Pressed(input.Right) && len(t.text) > 0
	}
	if t.Problem != "" {
		edge = f.Colors.Bad
	}
	f.Panel(box, edge)
	inner := image.Rect(box.Min.X+8, box.Min.Y, box.Max.X-8, box.Max.Y)
	if len(t.text) == 0 {
		f.Label(t.Hint, inner, sprites.Style{Color: f.Colors.Dim})
	}
	caret := sprites.TextWidth(string(t.text[:t.caret]))
	at := image.Pt(inner.Min.X-max(0, caret-inner.Dx()+2), sprites.Centre(box).Y-sprites.LineHeight/2)
	f.Clip(inner)
	f.Text(t.Text(), at, 1, f.Colors.Text)
	if focused && f.Tick/30%2 == 0 {
		f.Fill(sprites.Box(at.X+caret, at.Y, 1, sprites.LineHeight), f.Colors.Accent)
	}
	f.Clip(sprites.Everywhere)
	return focused
}

func (t *Field) edit(in input.Input) {
	for _, r := range in.Text {
		if unicode.IsGraphic(r) && len(t.text) < maxFieldLength {
			t.text = slices.Insert(t.text, t.caret, r)
			t.caret++
		}
	}
	switch pressed := in.Pressed; {
	case pressed.Has(input.Erase) && t.caret > 0:
		t.caret--
		t.text = slices.Delete(t.text, t.caret, t.caret+1)
	case pressed.Has(input.Delete) && t.caret < len(t.text):
		t.text = slices.Delete(t.text, t.caret, t.caret+1)
	case pressed.Has(input.Home):
		t.caret = 0
	case pressed.Has(input.End):
		t.caret = len(t.text)
	default:
		t.caret = min(len(t.text), max(0, t.caret+pressed.Offset().X))
	}
}
