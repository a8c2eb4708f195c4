package ui

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

var skin = testkit.Must(assets.DefaultSkin())

// textCanvas notes the texts that are drawn.
type textCanvas struct {
	sprites.List
	texts []string
}

func (c *textCanvas) Text(text string, _ image.Point, _ int, _ color.NRGBA) {
	c.texts = append(c.texts, text)
}

func newFrame(in input.Input) *Frame {
	return &Frame{
		Painter: sprites.Painter{Canvas: &textCanvas{}, Skin: skin},
		In:      in,
		Window:  image.Rect(0, 0, 600, 500),
		Area:    image.Rect(0, 0, 600, 500),
	}
}

func textsOf(f *Frame) []string {
	return f.Canvas.(*textCanvas).texts
}

func press(action input.Action) input.Input {
	return input.Input{Pressed: action}
}

func click(x, y int) input.Input {
	return input.Input{Pointer: image.Pt(x, y), Press: true, Release: true}
}

func grab(x, y int) input.Input {
	return input.Input{Pointer: image.Pt(x, y), Press: true, Held: true}
}

func moveTo(x, y int) input.Input {
	return input.Input{Pointer: image.Pt(x, y), Moved: true}
}

func TestFocusFollowsKeysAndPointer(t *testing.T) {
	// The buttons A and B are in the top row, and C is under A.
	boxes := []image.Rectangle{sprites.Box(0, 0, 90, 28), sprites.Box(100, 0, 90, 28), sprites.Box(0, 40, 90, 28)}
	labels := []string{"A", "B", "C"}
	cases := []struct {
		name   string
		inputs []input.Input
		want   string
	}{
		{"at first", nil, "A"},
		{"right", []input.Input{press(input.Right)}, "B"},
		{"down", []input.Input{press(input.Down)}, "C"},
		{"down and aside", []input.Input{press(input.Right), press(input.Down)}, "C"},
		{"against the edge", []input.Input{press(input.Up)}, "A"},
		{"tab", []input.Input{press(input.Next)}, "B"},
		{"shift and tab wrap round", []input.Input{press(input.Previous)}, "C"},
		{"a moving pointer", []input.Input{moveTo(110, 10)}, "B"},
		{"a resting pointer", []input.Input{{Pointer: image.Pt(110, 10)}}, "A"},
	}
	for _, c := range cases {
		var form Form
		pressed := ""
		for _, in := range slices.Concat([]input.Input{{}}, c.inputs, []input.Input{press(input.Confirm)}) {
			form.Begin(newFrame(in))
			for i, box := range boxes {
				if form.Button(labels[i], box) {
					pressed += labels[i]
				}
			}
		}
		if pressed != c.want {
			t.Errorf("%s: Enter pressed %q, want %q", c.name, pressed, c.want)
		}
	}
}

func TestOneClickPressesOneThing(t *testing.T) {
	f := newFrame(click(5, 5))
	box := sprites.Box(0, 0, 10, 10)
	first := f.Clicked(box)
	second := f.Clicked(box)
	if !first || second {
		t.Errorf("the click counted %v and then %v", first, second)
	}
	if !slices.Contains(f.Controls, box) {
		t.Errorf("the controls are %v", f.Controls)
	}
}

func TestFieldEdits(t *testing.T) {
	steps := []struct {
		in   input.Input
		want string
	}{
		{input.Input{Text: "ab\t芽"}, "ab芽"},
		{press(input.Erase), "ab"},
		{press(input.Left), "ab"},
		{input.Input{Text: "-"}, "a-b"},
		{press(input.Home), "a-b"},
		{press(input.Erase), "a-b"},
		{press(input.Delete), "-b"},
		{press(input.End), "-b"},
		{press(input.Delete), "-b"},
		{input.Input{Text: strings.Repeat("c", 2*maxFieldLength)}, "-b" + strings.Repeat("c", maxFieldLength-2)},
	}
	var form Form
	var field Field
	for i, step := range steps {
		form.Begin(newFrame(step.in))
		form.Field(&field, sprites.Box(0, 0, 200, RowHeight))
		if field.Text() != step.want {
			t.Fatalf("after step %d the text is %.20q, want %.20q", i, field.Text(), step.want)
		}
	}
}

func TestTypingIsNoShortcutAndSurvivesANudgedMouse(t *testing.T) {
	var form Form
	var field Field
	tick := func(in input.Input) *Frame {
		f := newFrame(in)
		form.Begin(f)
		form.Field(&field, sprites.Box(0, 0, 200, RowHeight))
		form.Button("Save", sprites.Box(0, 40, 200, RowHeight))
		return f
	}
	tick(input.Input{})
	tick(moveTo(10, 50))
	f := tick(input.Input{Text: "u", Pressed: input.Undo, Typed: input.Undo})
	if field.Text() != "u" || f.Pressed(input.Undo) {
		t.Errorf("the text is %q, and the actions left are %b", field.Text(), f.In.Pressed)
	}
}

func TestNumberStaysWithinItsLimits(t *testing.T) {
	steps := []struct {
		in   input.Input
		want int
	}{
		{input.Input{}, 2},
		{press(input.Right), 3},
		{press(input.Confirm), 3},
		{press(input.Left), 2},
		{click(LabelWidth+5, 5), 1},
		{press(input.Left), 1},
		{click(295, 5), 2},
	}
	var form Form
	value := 2
	for i, step := range steps {
		form.Begin(newFrame(step.in))
		form.Number("Count", &value, 1, 3, sprites.Box(0, 0, 300, RowHeight))
		if value != step.want {
			t.Fatalf("after step %d the value is %d, want %d", i, value, step.want)
		}
	}
}

func TestShortcutsStandForKeys(t *testing.T) {
	box := sprites.Box(0, 0, 100, RowHeight)
	for _, in := range []input.Input{press(input.Hint), click(5, 5)} {
		if !newFrame(in).Shortcut("Hint", input.Hint, true, box) {
			t.Errorf("%+v does not press the button", in)
		}
		if newFrame(in).Shortcut("Hint", input.Hint, false, box) {
			t.Errorf("%+v presses a disabled button", in)
		}
	}
}

func TestKeyBarFollowsTheDevice(t *testing.T) {
	keys := []Key{{Action: input.Pause, Does: "pause"}, {Action: input.Skin, Does: "skin"}}
	texts := map[input.Device][]string{
		input.Keyboard: {"P", "pause", "F2", "skin"},
		input.Gamepad:  {"Start", "pause"},
		input.Touch:    nil,
	}
	for device, want := range texts {
		f := newFrame(input.Input{Prompts: input.Prompts{Device: device}})
		f.KeyBar(keys...)
		if got := textsOf(f); !slices.Equal(got, want) {
			t.Errorf("device %d shows %q, want %q", device, got, want)
		}
	}

	f := newFrame(click(300, 490))
	f.KeyBar(keys[0])
	if !f.Pressed(input.Pause) {
		t.Error("a click did not press the key")
	}
}

func TestScrollerStaysInTheList(t *testing.T) {
	steps := []struct {
		in        input.Input
		wantFirst int
	}{
		{input.Input{Scroll: 3}, 3},
		{input.Input{Scroll: 3, Pointer: image.Pt(500, 0)}, 3},
		{press(input.PageDown), 13},
		{input.Input{Scroll: -99}, 0},
		{grab(95, 50), 20},
		{input.Input{Pointer: image.Pt(0, 999), Held: true}, 40},
		{input.Input{Pointer: image.Pt(95, 0)}, 40},
	}
	var scroller Scroller
	for i, step := range steps {
		box := sprites.Box(0, 0, 100, 100)
		first, end := scroller.Scroll(newFrame(step.in), &box, 50, 10)
		if first != step.wantFirst || end != first+10 {
			t.Fatalf("step %d shows rows %d to %d, want 10 from %d", i, first, end, step.wantFirst)
		}
	}
	scroller.Reveal(7, 10)
	if scroller.First != 7 {
		t.Errorf("to reveal row 7 it went to %d", scroller.First)
	}
}

func TestPaneFollowsItsEndUntilScrolledAway(t *testing.T) {
	var pane Pane
	lastShown := func(in input.Input) string {
		f := newFrame(in)
		pane.Show(f, "Log", f.Area)
		texts := textsOf(f)
		return texts[len(texts)-1]
	}
	for i := range maxPaneLines + 100 {
		pane.Add(fmt.Sprint("line ", i), sprites.Plain)
	}
	if got := lastShown(input.Input{}); got != "line 5099" || len(pane.lines) != maxPaneLines {
		t.Errorf("it ends with %q, and keeps %d lines", got, len(pane.lines))
	}
	lastShown(press(input.PageUp))
	pane.Add("newest", sprites.Plain)
	if lastShown(input.Input{}) == "newest" {
		t.Error("a new line must not pull the user back to the end")
	}
}

func TestCycle(t *testing.T) {
	cases := []struct{ index, step, want int }{
		{0, 1, 1}, {2, 1, 0}, {0, -1, 2}, {1, 0, 1}, {-1, 1, 0}, {-1, -1, 2},
	}
	for _, c := range cases {
		if got := Cycle(c.index, c.step, 3); got != c.want {
			t.Errorf("Cycle(%d, %d, 3) = %d, want %d", c.index, c.step, got, c.want)
		}
	}
}
