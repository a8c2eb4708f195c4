//go:build !botcade_site

package policy

import _ "embed" // The weights are embedded.

// weights has one signed byte for each feature.
//
//go:embed weights.bin
var weights string

// Load must be called before Weight. It has work to do only on the web site, where the weights are not built in.
func Load() {}
