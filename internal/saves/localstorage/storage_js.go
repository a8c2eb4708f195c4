package localstorage

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
)

var errForbidden = errors.New("the browser does not let this page keep anything")

// Storage is the page's local storage.
type Storage struct{}

// Keys returns every key, also those of the site's other pages.
func (Storage) Keys() ([]string, error) {
	var keys []string
	err := with(func(storage js.Value) {
		// Unlike a loop over storage.key, this is not upset by a change in another tab.
		list := js.Global().Get("Object").Call("keys", storage)
		for i := range list.Length() {
			keys = append(keys, list.Index(i).String())
		}
	})
	return keys, err
}

// Get fails with fs.ErrNotExist if there is no such key.
func (Storage) Get(key string) (string, error) {
	var value js.Value
	err := with(func(storage js.Value) { value = storage.Call("getItem", key) })
	if err != nil {
		return "", err
	}
	if value.IsNull() {
		return "", fs.ErrNotExist
	}
	return value.String(), nil
}

// Set fails with ErrFull if the value does not fit. The old value then stays.
func (Storage) Set(key, value string) error {
	return with(func(storage js.Value) { storage.Call("setItem", key, value) })
}

// Remove does nothing if there is no such key.
func (Storage) Remove(key string) error {
	return with(func(storage js.Value) { storage.Call("removeItem", key) })
}

// with calls use. An exception reaches Go as a panic, and is returned as an error.
func with(use func(storage js.Value)) (err error) {
	defer func() {
		cause := recover()
		if exception, ok := cause.(js.Error); ok && exception.Get("name").String() == "QuotaExceededError" {
			err = ErrFull
		} else if cause != nil {
			err = fmt.Errorf("%w (%v)", errForbidden, cause)
		}
	}()
	// Go catches an exception only in a call, so the property is read by calling Reflect.get.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !storage.Truthy() {
		return errForbidden
	}
	use(storage)
	return nil
}
