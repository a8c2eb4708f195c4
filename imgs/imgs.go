// Package imgs holds botcade's default skin, so that every program that is built on botcade carries it.
package imgs

import "embed"

// Files has the skin's images. sprites.LoadSkin reads them.
//
//go:embed *.png version.txt
var Files embed.FS
