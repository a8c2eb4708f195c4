package replay

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func encodeGIF(t *testing.T, p *Playback, from, to int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := p.WriteGIF(&file, defaultSkin, from, to); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func makeGIF(t *testing.T, p *Playback, from, to int) *gif.GIF {
	t.Helper()
	return testkit.Must(gif.DecodeAll(bytes.NewReader(encodeGIF(t, p, from, to))))
}

// compose returns what a viewer shows after some frames, each of which is drawn over the ones before.
func compose(frames []*image.Paletted) *image.RGBA {
	screen := image.NewRGBA(image.Rectangle{Max: Size})
	for _, frame := range frames {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return screen
}

// wantSamePicture allows for a GIF having only 255 colours, so that a rare one is replaced by its nearest.
func wantSamePicture(t *testing.T, what string, got, want *image.RGBA) {
	t.Helper()
	const tolerance = 16
	for i := range want.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); difference < -tolerance || difference > tolerance {
			t.Fatalf("byte %d of %s is %d, want %d", i, what, got.Pix[i], want.Pix[i])
		}
	}
}

func TestGIFStartsAndEndsWithTheStillImages(t *testing.T) {
	cases := []struct {
		game     string
		from, to int
	}{
		{game: "pacman", from: 100, to: 130},
		{game: "ballfight", from: 2, to: 3},
		{game: "ataxx", from: 3, to: 5},
	}
	for _, c := range cases {
		t.Run(c.game, func(t *testing.T) {
			frames := makeGIF(t, openStored(c.game), c.from, c.to).Image

			still := openStored(c.game)
			still.Seek(c.from)
			wantSamePicture(t, "the first frame", compose(frames[:1]), still.Image(defaultSkin))
			still.Seek(c.to)
			wantSamePicture(t, "the last frame", compose(frames), still.Image(defaultSkin))
		})
	}
}

func TestGIFPlaysAtTheWindowsSpeed(t *testing.T) {
	// A step of Pacman is one tick, so 30 steps take half a second. The first and last frames are held for longer.
	want := slices.Concat([]int{50}, slices.Repeat([]int{5}, 10), []int{250})
	if got := makeGIF(t, openStored("pacman"), 0, 30).Delay; !slices.Equal(got, want) {
		t.Errorf("the delays are %v, want %v", got, want)
	}
}

func TestGIFOfNoStepsRepeatsNoPixel(t *testing.T) {
	frames := makeGIF(t, openStored("ataxx"), 4, 4).Image
	if len(frames) != 2 {
		t.Fatalf("there are %d frames, want a first and a last", len(frames))
	}
	wantSamePicture(t, "the second frame alone", compose(frames[1:]), compose(nil))
}

func TestLongGameIsSpedUp(t *testing.T) {
	// Tiny pictures make so many frames quick to encode.
	fullSize := Size
	Size = image.Pt(8, 8)
	t.Cleanup(func() { Size = fullSize })

	// At the window's speed, 1,201 steps would be 400 frames. With every fifth step they are 240.
	const wantFrames = 1 + 240 + 1
	if got := len(makeGIF(t, openStored("pacman"), 0, 1201).Image); got != wantFrames {
		t.Errorf("there are %d frames, want %d", got, wantFrames)
	}
}

func TestSameGameGivesTheSameFile(t *testing.T) {
	first := encodeGIF(t, openStored("pacman"), 0, 6)
	second := encodeGIF(t, openStored("pacman"), 0, 6)
	if !bytes.Equal(first, second) {
		t.Error("two GIFs of the same steps differ")
	}
}
