package testkit

import (
	"bytes"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// tolerance is how much a colour may differ, because processors round the blending of colours differently.
const tolerance = 2

var update = flag.Bool("update", false, "rewrite the golden pictures")

// Golden compares a picture with testdata/NAME.png. `go test -update` rewrites that file.
func Golden(t testing.TB, name string, got *image.RGBA) {
	t.Helper()
	file := filepath.Join("testdata", name+".png")
	if *update {
		var data bytes.Buffer
		Check(t, png.Encode(&data, got))
		Check(t, os.WriteFile(file, data.Bytes(), 0o644))
	}
	stored := Must(png.Decode(bytes.NewReader(Must(os.ReadFile(file)))))
	want := image.NewRGBA(stored.Bounds())
	draw.Draw(want, want.Rect, stored, image.Point{}, draw.Src)
	if want.Rect != got.Rect {
		t.Fatalf("%s is %v, want %v", name, got.Rect, want.Rect)
	}
	for i := range want.Pix {
		difference := int(want.Pix[i]) - int(got.Pix[i])
		if difference < -tolerance || difference > tolerance {
			t.Fatalf("the picture differs from %s; if that is meant, run `go test -update` here and look at it", file)
		}
	}
}
