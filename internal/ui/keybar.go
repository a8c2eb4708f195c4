package ui

import (
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

const (
	keyBarHeight = 26
	keyGap       = 14
	keycapHeight = 18
	// keycapPadding is the room round a key's name, and keycapGap that between the name and what the key does.
	keycapPadding = 8
	keycapGap     = 6
)

// Key says what an action does on some screen.
type Key struct {
	Action input.Action
	Does   string
	// Name is what to press. If it is empty, that is the action's key or button on the device in use.
	Name string
}

func keycapWidth(name string) int {
	return sprites.TextWidth(name) + keycapPadding
}

func (k Key) width() int {
	return keycapWidth(k.Name) + keycapGap + sprites.TextWidth(k.Does)
}

// KeyBar shows as many keys as fit along the bottom, and takes that room from Area. A phone gets no bar.
// Call it before reading the input, because a click on a key adds to the input.
func (f *Frame) KeyBar(keys ...Key) {
	if f.ByTouch() || f.Small() {
		return
	}
	bar := sprites.CutBottom(&f.Area, keyBarHeight, 0)
	f.Fill(bar, f.Colors.Panel)
	f.Fill(sprites.CutTop(&bar, 1, 0), f.Colors.Line)
	f.KeyLine(bar, keys...)
}

// KeyLine shows as many keys as fit in the middle of a line.
func (f *Frame) KeyLine(line image.Rectangle, keys ...Key) {
	var shown []Key
	width := -keyGap
	for _, key := range keys {
		if key.Name == "" {
			key.Name = f.In.Prompts.Of(key.Action)
		}
		if key.Name != "" && width+keyGap+key.width() <= line.Dx() {
			shown = append(shown, key)
			width += keyGap + key.width()
		}
	}
	line.Min.X += (line.Dx() - width) / 2
	for _, key := range shown {
		f.showKey(key, sprites.CutLeft(&line, key.width(), keyGap))
	}
}

func (f *Frame) showKey(key Key, box image.Rectangle) {
	textColor := f.Colors.Dim
	// It is too low to be a button for a finger, and a set of directions is no one thing to press.
	isButton := !f.Small() && slices.Contains(input.AllActions(), key.Action)
	if isButton && f.Hovers(box) {
		textColor = f.Colors.Accent
	}
	if isButton && f.Clicked(box) {
		f.In.Pressed |= key.Action
	}
	f.drawKeycap(key.Name, sprites.CutLeft(&box, keycapWidth(key.Name), keycapGap), f.Colors.Line)
	f.Label(key.Does, box, sprites.Style{Color: textColor})
}

func (f *Frame) drawKeycap(name string, box image.Rectangle, fill color.NRGBA) {
	keycap := sprites.Around(sprites.Centre(box), box.Dx(), keycapHeight)
	f.Fill(keycap, fill)
	f.Label(name, keycap, sprites.Style{Align: sprites.AlignCentre})
}
