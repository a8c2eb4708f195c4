// Package custom holds botcade's second skin, so that every program that is built on botcade carries it.
package custom

import "embed"

// Files has the skin's images. sprites.LoadSkin reads them.
//
//go:embed *.png version.txt
var Files embed.FS
