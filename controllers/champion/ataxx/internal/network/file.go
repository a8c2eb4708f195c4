//go:build !botcade_site

package network

import _ "embed" // The weights are embedded.

// weightsFile is a string, because the linker then stores it only once, although the course's hand-out embeds the
// same file. A []byte could be changed, and so would get a copy of its own.
//
//go:embed weights.bin
var weightsFile string

func readFile() string {
	return weightsFile
}
