package rubric

import (
	"bytes"
	"image"
	"io/fs"
	"os"
	"testing"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

var repository = os.DirFS(testkit.Root())

func readShipped(name string) []byte {
	return testkit.Must(fs.ReadFile(repository, name))
}

func TestEveryShippedMapAndImageIsListed(t *testing.T) {
	wantListed := func(digest, name string) {
		if shipped()[digest] == "" {
			t.Errorf("add this line to shipped.txt, and keep the others: %s %s", digest, name)
		}
	}
	for _, name := range testkit.Must(fs.Glob(repository, "maps/*.txt")) {
		wantListed(wallsDigest(testkit.Must(pacman.ParseMap(readShipped(name)))), name)
	}
	for _, name := range testkit.Must(fs.Glob(repository, "careers/pacman/*.stage")) {
		_, text, _ := bytes.Cut(readShipped(name), []byte("\nmap:"))
		wantListed(wallsDigest(testkit.Must(pacman.ParseMap(text))), name)
	}
	for _, name := range testkit.Must(fs.Glob(repository, "imgs*/*.png")) {
		img, _, err := image.Decode(bytes.NewReader(readShipped(name)))
		testkit.Check(t, err)
		wantListed(pixelsDigest(img), name)
		if !isShippedImage(readShipped(name)) {
			t.Errorf("%s is not recognised", name)
		}
	}
}
