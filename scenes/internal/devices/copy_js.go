package devices

import (
	"errors"
	"syscall/js"
)

// Copy puts a text on the clipboard without waiting. The channel brings nil, or why that did not work.
func Copy(text string) <-chan error {
	done := make(chan error, 1)
	clipboard := js.Global().Get("navigator").Get("clipboard")
	// A page that came by plain HTTP, as from a teacher's computer, has no such object.
	if !clipboard.Truthy() {
		done <- copyBySelecting(text)
		return done
	}
	var copied, refused js.Func
	finish := func(err error) {
		copied.Release()
		refused.Release()
		done <- err
	}
	copied = callback(func(js.Value) { finish(nil) })
	refused = callback(func(js.Value) { finish(copyBySelecting(text)) })
	clipboard.Call("writeText", text).Call("then", copied, refused)
	return done
}

// copyBySelecting is the older way, which needs an element that holds the text.
func copyBySelecting(text string) error {
	document := js.Global().Get("document")
	focused := document.Get("activeElement")
	field := document.Call("createElement", "textarea")
	field.Set("value", text)
	// A phone shows no keyboard for a field that cannot be changed.
	field.Set("readOnly", true)
	field.Set("style", "position: fixed; top: 0; opacity: 0")
	document.Get("body").Call("appendChild", field)
	field.Call("select")
	copied := document.Call("execCommand", "copy").Truthy()
	field.Call("remove")
	if focused.Truthy() {
		focused.Call("focus")
	}
	if !copied {
		return errors.New("this browser does not let the game copy")
	}
	return nil
}
