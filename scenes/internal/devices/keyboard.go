package devices

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/botcade/botcade/internal/input"
)

// keyReport is what Ebitengine says of the keyboard in one tick. Its keys are places on a US keyboard.
type keyReport struct {
	// down includes the keys that began, even if they are up again.
	down, began []ebiten.Key
	text        string
}

func (r keyReport) holds(places ...ebiten.Key) bool {
	return slices.ContainsFunc(places, func(place ebiten.Key) bool { return slices.Contains(r.down, place) })
}

func (r keyReport) shift() bool {
	return r.holds(ebiten.KeyShiftLeft, ebiten.KeyShiftRight)
}

func (r keyReport) alt() bool {
	return r.holds(ebiten.KeyAltLeft, ebiten.KeyAltRight)
}

// command reports whether Ctrl or Cmd is down.
func (r keyReport) command() bool {
	return r.holds(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight)
}

var modifiers = []ebiten.Key{
	ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight,
	ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight,
	ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight, ebiten.KeyCapsLock, ebiten.KeyNumLock,
}

func nameOf(place ebiten.Key) input.Key {
	return input.Key(place.String())
}

// keyboard turns places into keys by the layout, and keys into actions by the keymap.
type keyboard struct {
	layout layoutFinder
	// strokes are the keys that are down, the newest last.
	strokes []stroke
}

// stroke is one press of a key, until it comes up.
type stroke struct {
	place ebiten.Key
	key   input.Key
	// ticks is how long it has been down.
	ticks int
	// shortcut is set if it came with Ctrl, Cmd or Alt, and so is meant for the system.
	shortcut bool
	// typed is set once its character has come. More characters are only the system's repeats.
	typed bool
}

// poll fills in the keys. It reports whether they ask for a paste.
func (k *keyboard) poll(in *input.Input) bool {
	report := keyReport{
		down:  inpututil.AppendPressedKeys(nil),
		began: inpututil.AppendJustPressedKeys(nil),
		text:  string(ebiten.AppendInputChars(nil)),
	}
	if InBrowser {
		k.layout.learn(report, ebiten.KeyName)
	} else {
		k.layout.watch(report, ebiten.KeyName)
	}
	return k.update(in, report)
}

// update takes the keymap from the input's prompts. It reports whether the keys ask for a paste.
func (k *keyboard) update(in *input.Input, report keyReport) bool {
	in.Prompts.Layout = k.layout.current
	in.Text = k.textOf(report)
	paste := k.follow(report, in.Text)
	k.takeSigns(in.Text)
	for _, s := range k.strokes {
		if !s.shortcut {
			s.apply(in)
		}
	}
	if in.Pressed.Has(input.Next) && report.shift() {
		in.Pressed &^= input.Next
		in.Pressed |= input.Previous
	}
	if in.Key != "" {
		in.Prompts.Device = input.Keyboard
	}
	return paste
}

// textOf leaves out the letter that a browser reports for a shortcut. With Alt, a key that types another character
// than its own is no shortcut: that is AltGr, which Windows reports as Ctrl and Alt, or a Mac's Option.
func (k *keyboard) textOf(report keyReport) string {
	if !report.alt() && report.command() {
		return ""
	}
	isPlain := func(place ebiten.Key) bool {
		return strings.EqualFold(k.layout.current.Print(nameOf(place)), report.text)
	}
	if report.alt() && slices.ContainsFunc(report.down, isPlain) {
		return ""
	}
	return report.text
}

// follow brings the strokes up to date. It reports whether a new one asks for a paste.
func (k *keyboard) follow(report keyReport, text string) bool {
	k.strokes = slices.DeleteFunc(k.strokes, func(s stroke) bool {
		return !report.holds(s.place) || slices.Contains(report.began, s.place)
	})
	for i := range k.strokes {
		k.strokes[i].ticks++
	}
	altGr := report.holds(ebiten.KeyAltRight) && text != ""
	shortcut := (report.command() || report.alt()) && !altGr
	paste := false
	for _, place := range report.began {
		if slices.Contains(modifiers, place) {
			continue
		}
		key := k.layout.current.KeyAt(nameOf(place))
		k.strokes = append(k.strokes, stroke{place: place, key: key, shortcut: shortcut})
		pastesByV := key == "V" && report.command() && !report.alt()
		pastesByInsert := key == "Insert" && report.shift()
		paste = paste || pastesByV || pastesByInsert
	}
	return paste
}

// takeSigns makes a stroke that has typed a sign count as that sign, as Shift+3 is + on a Hungarian keyboard. With an
// input method, the character may come a tick or two after its key.
func (k *keyboard) takeSigns(text string) {
	if text == "" {
		return
	}
	for _, character := range text {
		if sign, ok := input.SignKey(character); ok {
			k.takeSign(sign)
		}
	}
	for i := range k.strokes {
		k.strokes[i].typed = true
	}
}

func (k *keyboard) takeSign(sign input.Key) {
	if slices.ContainsFunc(k.strokes, func(s stroke) bool { return s.key == sign }) {
		return
	}
	for i, s := range slices.Backward(k.strokes) {
		if !s.typed && s.mayTypeASign() {
			k.strokes[i].key = sign
			k.strokes[i].ticks = 0
			return
		}
	}
}

// mayTypeASign leaves out the letters and the numpad, with which someone else may be steering in the same tick.
func (s stroke) mayTypeASign() bool {
	return nameOf(s.place).FollowsLayout() && !s.key.IsLetter()
}

func (s stroke) apply(in *input.Input) {
	effect := in.Prompts.Keymap.EffectOf(s.key)
	in.Sticks[effect.Person].Held |= effect.Steer
	began := s.ticks == 0
	if began {
		in.Key = s.key
		in.Sticks[effect.Person].Pressed |= effect.Steer
	}
	repeated := effect.Action.Has(repeatingActions) && repeatsAt(s.ticks)
	if !began && !repeated {
		return
	}
	in.Pressed |= effect.Action
	if s.key.Types() {
		in.Typed |= effect.Action
	}
}
