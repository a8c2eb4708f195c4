package scenes

import (
	"encoding/base64"
	"path"
	"syscall/js"
)

// saveFile hands the file to the browser as a download.
func saveFile(name string, data []byte, _ bool) error {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("download", path.Base(name))
	link.Set("href", "data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(data))
	link.Call("click")
	return nil
}
