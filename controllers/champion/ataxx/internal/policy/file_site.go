//go:build botcade_site

package policy

import "github.com/botcade/botcade/internal/sitefile"

var weights string

// Load waits until the weights have been downloaded.
func Load() {
	weights = sitefile.Await(sitefile.AtaxxPolicy)
}
