package devices

import (
	"strings"
	"syscall/js"

	"github.com/botcade/botcade/internal/input"
)

// InBrowser reports whether the program runs in a web page.
const InBrowser = true

// linesPerWheelUnit is for a wheel that counts pixels. A notch is about 100 of them, and should scroll three lines.
const linesPerWheelUnit = 1.0 / 32

// system collects the events of the page that Ebitengine does not pass on, or loses between two ticks. A page runs one
// thing at a time, so the listeners need no lock.
type system struct {
	touches []touch
	pasted  string
	files   []*input.File
	err     error
	// chooser is the hidden element that opens the file chooser.
	chooser js.Value
	// guarded is set while leaving the page would lose something.
	guarded bool
}

// start listens to the page, and returns the device that the user is likeliest to have.
func (s *system) start() input.Device {
	listen("keydown", allowPaste)
	listen("paste", s.takePaste)
	listen("beforeunload", s.askBeforeLeaving)
	s.listenToTouches()
	s.listenToFiles()
	if js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return input.Touch
	}
	return input.Keyboard
}

// GuardPage makes the browser ask before Back, a reload or a closed tab ends the program.
func (d *Devices) GuardPage(guarded bool) {
	d.system.guarded = guarded
}

func (s *system) askBeforeLeaving(event js.Value) {
	if s.guarded {
		event.Call("preventDefault")
	}
}

// listen hears an event anywhere in the page, before Ebitengine's canvas does.
func listen(kind string, handle func(event js.Value)) {
	const capture = true
	js.Global().Call("addEventListener", kind, callback(handle), capture)
}

// callback makes a function that JavaScript can call with one argument.
func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// allowPaste keeps the keys for a paste from Ebitengine, which would cancel them.
func allowPaste(event js.Value) {
	command := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	key := event.Get("key").String()
	// With another script than Latin, the browser goes by the place.
	isV := strings.EqualFold(key, "v") || event.Get("code").String() == "KeyV"
	pastesByV := isV && command && !event.Get("altKey").Truthy()
	pastesByInsert := key == "Insert" && event.Get("shiftKey").Truthy()
	if pastesByV || pastesByInsert {
		event.Call("stopPropagation")
	}
}

// askForPaste has nothing to do, because a browser sends the clipboard by itself.
func (*system) askForPaste() {}

func (s *system) takePaste(event js.Value) {
	event.Call("preventDefault")
	data := event.Get("clipboardData")
	if !data.Truthy() {
		return
	}
	line, err := pastedLine(data.Call("getData", "text/plain").String())
	if err != nil {
		s.err = err
	}
	s.pasted += line
}

// deliver adds what has arrived since the last tick.
func (s *system) deliver(in *input.Input) {
	in.Text += s.pasted
	s.pasted = ""
	in.Err = s.err
	s.err = nil
	if len(s.files) > 0 {
		in.Opened = s.files[0]
		s.files[0] = nil
		s.files = s.files[1:]
	}
}

// AskText lets the user type in the browser's own dialog, for which a phone shows its keyboard. The page stands still
// until it is closed. It reports false if the user cancels.
func AskText(title, current string) (text string, ok bool) {
	answer := js.Global().Call("prompt", title, current)
	releaseAll()
	if answer.Type() != js.TypeString {
		return "", false
	}
	return strings.Map(printable, answer.String()), true
}

// releaseAll lets go of all keys, buttons and fingers, because a dialog swallows the events of their coming up.
func releaseAll() {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	if canvas.Truthy() {
		canvas.Call("dispatchEvent", js.Global().Get("Event").New("blur"))
	}
}
