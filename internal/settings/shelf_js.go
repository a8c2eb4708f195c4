package settings

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// Browser is the Shelf in a browser's local storage.
type Browser struct{}

const storageKey = "botcade"

// storage turns the exception of a browser that forbids storage into an error.
func storage(use func(js.Value)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the browser keeps nothing: %v", cause)
		}
	}()
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (Browser) Read() ([]byte, error) {
	var item js.Value
	if err := storage(func(s js.Value) { item = s.Call("getItem", storageKey) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (Browser) Write(data []byte) error {
	return storage(func(s js.Value) { s.Call("setItem", storageKey, string(data)) })
}

// SetAside implements Shelf.
func (Browser) SetAside() (string, error) {
	const place = storageKey + "-damaged"
	return place, storage(func(s js.Value) { s.Call("setItem", place, s.Call("getItem", storageKey)) })
}
