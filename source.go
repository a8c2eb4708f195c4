//go:build !js

package main

import (
	"embed"

	"github.com/botcade/botcade/internal/handout"
)

//go:embed maps imgs imgs_custom fonts LICENSE
//go:embed go.mod go.sum main.go source.go arcade controllers game internal scenes sprites docs/*.md
var source embed.FS

func init() {
	handout.SetSource(source)
}
