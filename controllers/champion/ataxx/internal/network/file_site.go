//go:build botcade_site

package network

import "github.com/botcade/botcade/internal/sitefile"

func readFile() string {
	return sitefile.Await(sitefile.AtaxxNetwork)
}
