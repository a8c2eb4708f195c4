// Package viewer writes the replay viewer: a page that plays a record of any game in a browser, from a folder that
// is opened as a file or from a static web server. docs/viewer.md describes it for users.
//
// The page runs a WebAssembly build of package wasm, so its rules and pictures are the window's own.
// Decisions are numbered from 1 here, as `botcade replay --input` numbers them.
package viewer

import (
	"net/url"
	"strconv"
	"strings"
)

// folder holds the viewer's own files, inside the folder that it is installed in.
const folder = "viewer"

// Link returns the address that opens a game at a decision, or at its start for a decision below 1.
// Both the address and recordPath are relative to the folder that the viewer is installed in.
func Link(recordPath string, decision int) string {
	// Slashes need no escaping after the #, and the address is easier to read with them.
	escaped := strings.ReplaceAll(url.QueryEscape(recordPath), "%2F", "/")
	link := folder + "/index.html#game=" + escaped
	if decision >= 1 {
		link += "&decision=" + strconv.Itoa(decision)
	}
	return link
}
