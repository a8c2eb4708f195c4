package scenes

import (
	"encoding/base64"
	"path"
	"syscall/js"
)

// createFile hands the file to the browser as a download.
func createFile(name string, data []byte) error {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("download", path.Base(name))
	link.Set("href", "data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(data))
	link.Call("click")
	return nil
}

// replaceFile is a download too. The browser decides what happens to an older file of that name.
func replaceFile(name string, data []byte) error {
	return createFile(name, data)
}
