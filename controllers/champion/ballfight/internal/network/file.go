package network

import _ "embed" // The weights are embedded.

// weightsFile is read where it lies. Unpacking it would cost time at every move of a program that starts anew for each.
//
//go:embed weights.bin
var weightsFile string
