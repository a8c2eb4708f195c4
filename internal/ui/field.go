package ui

import (
	"cmp"
	"image"
	"slices"
	"unicode"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

const (
	maxFieldLength = 4096
	// blinkTicks is how long the caret shows, and how long it hides.
	blinkTicks = 30
)

// Field is a line of text that the user edits.
type Field struct {
	// Label stands before the field, and Hint shows while it is empty.
	Label, Hint string
	// MaxLength limits the number of characters, unless it is 0.
	MaxLength int
	// Problem says what is wrong with the text. While it is set, the field has a red edge.
	Problem string

	text  []rune
	caret int
}

// Text returns what the field holds.
func (field *Field) Text() string {
	return string(field.text)
}

// Set replaces the text.
func (field *Field) Set(text string) {
	field.text = []rune(text)
	field.text = field.text[:min(len(field.text), field.maxLength())]
	field.caret = len(field.text)
}

func (field *Field) maxLength() int {
	return cmp.Or(field.MaxLength, maxFieldLength)
}

// Field shows a text field, and reports whether it has the focus.
func (form *Form) Field(field *Field, box image.Rectangle) bool {
	f := form.frame
	focused := form.add(box)
	if field.Label != "" {
		const labelWidth = 52
		style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignRight}
		f.Label(field.Label, sprites.CutLeft(&box, labelWidth, 8), style)
	}
	if f.Clicked(box) && f.ByTouch() && f.AskText != nil {
		if text, ok := f.AskText(field.Label, field.Text()); ok {
			field.Set(text)
		}
	}
	if focused {
		field.edit(f.In)
		form.typing = true
		// Left and right leave a field that is empty, or in which the user has pressed right up to the end.
		pushesAtEnd := field.caret == len(field.text) && f.Pressed(input.Right)
		form.keepsLeftAndRight = len(field.text) > 0 && !pushesAtEnd
	}
	field.draw(f, box, focused)
	return focused
}

func (field *Field) edit(in input.Input) {
	for _, char := range in.Text {
		if unicode.IsGraphic(char) && len(field.text) < field.maxLength() {
			field.text = slices.Insert(field.text, field.caret, char)
			field.caret++
		}
	}
	switch {
	case in.Pressed.Has(input.Erase) && field.caret > 0:
		field.caret--
		field.text = slices.Delete(field.text, field.caret, field.caret+1)
	case in.Pressed.Has(input.Delete) && field.caret < len(field.text):
		field.text = slices.Delete(field.text, field.caret, field.caret+1)
	case in.Pressed.Has(input.Home):
		field.caret = 0
	case in.Pressed.Has(input.End):
		field.caret = len(field.text)
	default:
		field.caret = Clamp(field.caret+in.Pressed.Offset().X, 0, len(field.text))
	}
}

func (field *Field) draw(f *Frame, box image.Rectangle, focused bool) {
	const padding = 8
	f.Fill(box.Inset(edge), f.Colors.Background)
	if field.Problem != "" {
		f.Frame(box, edge, f.Colors.Bad)
	} else {
		f.Frame(box, edge, f.Colors.Dim)
	}
	f.drawFocus(box, focused)
	inside := image.Rect(box.Min.X+padding, box.Min.Y, box.Max.X-padding, box.Max.Y)
	if len(field.text) == 0 {
		f.Label(field.Hint, inside, sprites.Style{Color: f.Colors.Dim})
	}

	// A long text slides to the left, so that the caret stays in sight.
	caretX := sprites.TextWidth(string(field.text[:field.caret]))
	slide := max(0, caretX-inside.Dx()+2)
	start := image.Pt(inside.Min.X-slide, sprites.Centre(box).Y-sprites.LineHeight/2)
	f.Clip(inside)
	f.Text(field.Text(), start, 1, f.Colors.Text)
	if focused && !f.ByTouch() && f.Tick/blinkTicks%2 == 0 {
		f.Fill(sprites.Box(start.X+caretX, start.Y, 1, sprites.LineHeight), f.Colors.Accent)
	}
	f.Clip(sprites.Everywhere)
}
