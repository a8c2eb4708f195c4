package custom_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/botcade/botcade/imgs"
	custom "github.com/botcade/botcade/imgs_custom"
	"github.com/botcade/botcade/sprites"
)

// A skin is loaded over the default one, which supplies any image that it lacks.
func Example() {
	base, _, err := sprites.LoadSkin(imgs.Files, nil)
	if err != nil {
		log.Fatal(err)
	}
	_, report, err := sprites.LoadSkin(custom.Files, base)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("its walls are its own:", slices.Contains(report.Changed, "wall"))
	// Output: its walls are its own: true
}
