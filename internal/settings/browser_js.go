package settings

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// Browser is the Storage in a browser's local storage.
type Browser struct{}

const storageKey = "botcade"

// withLocalStorage calls use. A browser that forbids storage throws an exception, which reaches Go as a panic
// and is returned as an error.
func withLocalStorage(use func(storage js.Value)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the browser keeps nothing: %v", cause)
		}
	}()
	// Go catches an exception only in a call, so the property is read by calling Reflect.get.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

// Read implements Storage.
func (Browser) Read() ([]byte, error) {
	var item js.Value
	err := withLocalStorage(func(storage js.Value) {
		item = storage.Call("getItem", storageKey)
	})
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

// Write implements Storage.
func (Browser) Write(data []byte) error {
	return withLocalStorage(func(storage js.Value) {
		storage.Call("setItem", storageKey, string(data))
	})
}

// SetAside implements Storage.
func (Browser) SetAside() (string, error) {
	const place = storageKey + "-damaged"
	err := withLocalStorage(func(storage js.Value) {
		damaged := storage.Call("getItem", storageKey)
		storage.Call("setItem", place, damaged)
	})
	return place, err
}
