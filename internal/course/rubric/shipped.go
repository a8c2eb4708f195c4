package rubric

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // For the list of digests.
	"fmt"
	"image"
	"image/draw"
	"strings"
	"sync"

	"github.com/botcade/botcade/game/pacman"
)

// shippedList has a digest and a file's name on each line, for every map and image that has come with botcade.
// The files that this program carries would not do: in a student's own build, some are the student's.
//
// When a file changes, a test gives the line to add. Never remove one, since students may have an earlier release.
//
//go:embed shipped.txt
var shippedList string

// shipped returns the names of botcade's own maps and images, by their digests.
var shipped = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for line := range strings.Lines(shippedList) {
		digest, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		names[digest] = name
	}
	return names
})

// maxShippedSide is more pixels than any side of a shipped image has. A larger image need not be decoded.
const maxShippedSide = 512

func digest(width int, content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%d-%x", width, sum[:8])
}

// wallsDigest is the same for maps that differ only in their spacing or their starts.
func wallsDigest(maze *pacman.Map) string {
	height, width := maze.Size()
	cells := bytes.Repeat([]byte("."), height*width)
	for i := range cells {
		if maze.IsWall(i/width, i%width) {
			cells[i] = '#'
		}
	}
	return digest(width, cells)
}

// pixelsDigest is the same for an image that has only been saved again.
func pixelsDigest(img image.Image) string {
	pixels := image.NewRGBA(img.Bounds())
	draw.Draw(pixels, pixels.Rect, img, img.Bounds().Min, draw.Src)
	return digest(pixels.Rect.Dx(), pixels.Pix)
}

func isImage(data []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(data))
	return err == nil
}

func isShippedImage(data []byte) bool {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || max(config.Width, config.Height) > maxShippedSide {
		return false
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	return err == nil && shipped()[pixelsDigest(img)] != ""
}
