package devices

import (
	"errors"
	"fmt"
	"syscall/js"

	"github.com/botcade/botcade/internal/input"
)

const (
	megabyte    = 1 << 20
	largestFile = 64 * megabyte
)

// ChooseFile opens the browser's file chooser, for endings such as ".txt,.json". The file arrives in a later tick, as
// Input.Opened. If the user cancels, nothing does.
func (d *Devices) ChooseFile(accept string) {
	activation := js.Global().Get("navigator").Get("userActivation")
	if activation.Truthy() && !activation.Get("isActive").Bool() {
		d.system.err = errors.New("the browser opens a file only after a click, a tap or a key")
		return
	}
	chooser := d.system.chooser
	chooser.Set("accept", accept)
	// Without this, choosing the same file again would be no change.
	chooser.Set("value", "")
	chooser.Call("click")
	releaseAll()
}

func (s *system) listenToFiles() {
	document := js.Global().Get("document")
	s.chooser = document.Call("createElement", "input")
	s.chooser.Set("type", "file")
	s.chooser.Set("hidden", true)
	s.chooser.Call("addEventListener", "change", callback(func(js.Value) { s.readAll(s.chooser.Get("files")) }))
	document.Get("body").Call("appendChild", s.chooser)

	listen("dragover", func(event js.Value) { event.Call("preventDefault") })
	listen("drop", func(event js.Value) {
		event.Call("preventDefault")
		event.Call("stopPropagation")
		if data := event.Get("dataTransfer"); data.Truthy() {
			s.readAll(data.Get("files"))
		}
	})
}

func (s *system) readAll(list js.Value) {
	for i := range list.Length() {
		s.readFile(list.Index(i))
	}
}

// readFile starts to read a file, and queues it when that is done.
func (s *system) readFile(source js.Value) {
	file := &input.File{Name: source.Get("name").String()}
	if source.Get("size").Float() > largestFile {
		file.Err = fmt.Errorf("%s is larger than %d MB", file.Name, largestFile/megabyte)
		s.files = append(s.files, file)
		return
	}
	reader := js.Global().Get("FileReader").New()
	var done js.Func
	done = callback(func(js.Value) {
		done.Release()
		file.Data, file.Err = contentOf(reader, file.Name)
		s.files = append(s.files, file)
	})
	reader.Set("onloadend", done)
	reader.Call("readAsArrayBuffer", source)
}

func contentOf(reader js.Value, name string) ([]byte, error) {
	if failure := reader.Get("error"); failure.Truthy() {
		return nil, fmt.Errorf("cannot read %s, which may be a folder (%s)", name, failure.Get("name").String())
	}
	bytes := js.Global().Get("Uint8Array").New(reader.Get("result"))
	data := make([]byte, bytes.Length())
	js.CopyBytesToGo(data, bytes)
	return data, nil
}
