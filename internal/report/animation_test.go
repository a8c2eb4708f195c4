package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

// animationAsRead returns a game's animation as the page's script would decode it.
func animationAsRead(t *testing.T, playback *replay.Playback, skin *sprites.Skin) animationJSON {
	t.Helper()
	encoded := testkit.Must(animate(playback, skin).encode())
	compressed := testkit.Must(base64.StdEncoding.DecodeString(encoded))
	text := testkit.Must(gzip.NewReader(bytes.NewReader(compressed)))
	var data animationJSON
	if err := json.NewDecoder(text).Decode(&data); err != nil {
		t.Fatal(err)
	}
	return data
}

// paintFrame does what the page's script does.
func paintFrame(data animationJSON, frame int) *image.RGBA {
	raster := sprites.NewRaster(image.Pt(data.Width, data.Height))
	for _, index := range data.Frames[frame] {
		numbers := data.Strokes[index]
		area := sprites.Box(int(numbers[1]), int(numbers[2]), int(numbers[3]), int(numbers[4]))
		rgba := numbers[5]
		ink := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
		switch kind := numbers[0]; kind {
		case fillStroke:
			raster.Fill(area, ink)
		case clipStroke:
			raster.Clip(area)
		default:
			raster.Sprite(decodePNG(data.Images[kind]), area, color.NRGBA{R: 255, G: 255, B: 255, A: ink.A})
		}
	}
	return raster.Image
}

func decodePNG(file []byte) *image.RGBA {
	decoded := testkit.Must(png.Decode(bytes.NewReader(file)))
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func TestLongGameIsShortenedAndEndsWithItsLastPicture(t *testing.T) {
	skin := testkit.Must(assets.DefaultSkin())
	playback := replay.New(pacmandef.Game, storedRecord("pacman"))
	data := animationAsRead(t, playback, skin)

	frames := len(data.Frames)
	if frames < maxFrames/2 || frames > maxFrames+1 || len(data.Captions) != frames {
		t.Fatalf("%d steps have %d frames and %d captions", playback.Steps, frames, len(data.Captions))
	}
	if data.Faults == nil {
		t.Error("the faults are null, which would stop the script")
	}

	playback.Seek(playback.Steps)
	want := playback.Image(skin)
	got := paintFrame(data, frames-1)
	// A tint and its transparency are applied in two steps, each of which rounds.
	const tolerance = 2
	for i := range want.Pix {
		if difference := int(got.Pix[i]) - int(want.Pix[i]); difference < -tolerance || difference > tolerance {
			t.Fatalf("byte %d of the last frame is %d, want %d", i, got.Pix[i], want.Pix[i])
		}
	}
}

func TestCaptionsTellOfDebugTextAndFaults(t *testing.T) {
	record := storedRecord("ballfight")
	record.Decisions = record.Decisions[:3]
	record.Decisions[0].Debug = strings.Repeat("x", 500)
	record.Decisions[2] = game.Decision{Seat: 0, Fault: &game.Fault{Kind: game.Late, Message: "too slow"}}
	data := animationAsRead(t, replay.New(ballfightdef.Game, record), testkit.Must(assets.DefaultSkin()))

	want := []string{
		"",
		"1. greedy: n2x1, 0.0 ms\n" + strings.Repeat("x", 400),
		"2. random: n4x1, 0.0 ms\n",
		"3. greedy: fault, 0.0 ms\ntoo slow",
	}
	if !slices.Equal(data.Captions, want) {
		t.Errorf("the captions are %q, want %q", data.Captions, want)
	}
	if !slices.Equal(data.Faults, []int{3}) {
		t.Errorf("the frames with faults are %v, want only 3", data.Faults)
	}
}
