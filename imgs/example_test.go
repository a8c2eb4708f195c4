package imgs_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/sprites"
)

func Example() {
	_, report, err := sprites.LoadSkin(imgs.Files, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Own[:3])
	// Output: [apple ball block]
}
