package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// keymapScene lists what the keys do, and lets the user choose others.
type keymapScene struct {
	app  *app
	page ui.Page
}

func (s *keymapScene) update(f *ui.Frame) {
	const keyWidth = 120
	showKeyBar(f, menuKeys, "back")
	_, area := f.Screen("Keys", pageWidth)
	page := &s.page
	page.Begin(f, area)
	for _, binding := range input.Bindings() {
		row := page.Row()
		if page.Button(f.In.Prompts.OfBinding(binding.ID), sprites.CutRight(&row, keyWidth, ui.RowGap)) {
			s.app.scenes.open(&newKeyScene{app: s.app, binding: binding})
		}
		f.Panel(row, f.Colors.Line)
		f.Label(binding.Label, row.Inset(10), sprites.Style{})
	}
	if page.Button("Go back to the usual keys", page.Row()) {
		s.app.prefs.Keys = nil
	}
	page.End(f)
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// newKeyScene waits for the key that a binding is to have.
type newKeyScene struct {
	app     *app
	binding input.Binding
	form    ui.Form
}

func (*newKeyScene) dialog() {}

func (s *newKeyScene) update(f *ui.Frame) {
	f.KeyBar(ui.Key{Action: input.Back, Does: "cancel"})
	cancelled := f.Pressed(input.Back)
	if f.In.Key != "" {
		// The key must not also do what it did so far.
		f.Consume(f.In.Pressed)
	}
	box := f.Dialog("Press a key", 320, 2*sprites.LineHeight+ui.RowHeight)
	s.form.Begin(f)
	if s.form.Button("Cancel", sprites.CutBottom(&box, ui.RowHeight, 0)) || cancelled {
		s.app.scenes.close(s)
		return
	}
	f.Paragraph(s.binding.Label, box, sprites.Style{Align: sprites.AlignCentre})
	if f.In.Key == "" {
		return
	}
	keys, err := s.app.prefs.Keys.Bind(s.binding.ID, f.In.Key)
	if err != nil {
		s.app.notify(err.Error())
		return
	}
	s.tellOfOtherChange(f.In.Prompts, keys)
	s.app.prefs.Keys = keys
	s.app.scenes.close(s)
}

// tellOfOtherChange names the control that has had to give up its key, if one has.
func (s *newKeyScene) tellOfOtherChange(before input.Prompts, keys input.Keymap) {
	after := before
	after.Keymap = keys
	for _, other := range input.Bindings() {
		key := after.OfBinding(other.ID)
		if other.ID != s.binding.ID && key != before.OfBinding(other.ID) {
			s.app.notify(other.Label + " is now on " + key)
		}
	}
}
