package sprites

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/testkit"
)

func shippedSkin(name string, base *Skin) (*Skin, SkinReport) {
	skin, report, err := LoadSkin(os.DirFS("../"+name), base)
	return testkit.Must(skin, err), report
}

func TestSecondSkinIsCompleteAndDifferent(t *testing.T) {
	base, _ := shippedSkin("imgs", nil)
	_, report := shippedSkin("imgs_custom", base)
	if len(report.Changed) != len(base.images) || len(report.Notes)+len(report.Problems) > 0 {
		t.Errorf("%d of %d images differ; %q %q", len(report.Changed), len(base.images), report.Notes, report.Problems)
	}
}

func TestSloppySkinStillLoads(t *testing.T) {
	base, _ := shippedSkin("imgs", nil)
	var asPNG, asJPEG, huge bytes.Buffer
	picture := image.NewRGBA(image.Rect(0, 0, 700, 33))
	if err := errors.Join(png.Encode(&asPNG, picture), jpeg.Encode(&asJPEG, picture, nil), png.Encode(&huge, image.NewGray(image.Rect(0, 0, 5000, 1)))); err != nil {
		t.Fatal(err)
	}
	skin, report, err := LoadSkin(fstest.MapFS{
		"Wall.PNG": {Data: asPNG.Bytes()}, "apple.png": {Data: asJPEG.Bytes()}, "star.png": {Data: []byte("no")},
		"boots.png": {Data: huge.Bytes()}, "aple.png": {Data: asPNG.Bytes()}, "._wall.png": {},
	}, base)
	if err != nil {
		t.Fatal(err)
	}
	if skin.images["wall_cross"] != skin.images["wall"] || skin.images["apple"] == base.images["apple"] || skin.images["star"] != base.images["star"] {
		t.Error("the wrong images stand in")
	}
	said := fmt.Sprint(report.Problems, report.Notes)
	for _, want := range []string{"apple.png is really a JPEG", "star.png cannot be used", "5000×1", "aple.png", "stand in for"} {
		if !strings.Contains(said, want) {
			t.Errorf("%s lacks %q", said, want)
		}
	}
	_, _, err = LoadSkin(fstest.MapFS{"version.txt": {Data: []byte("2\r\n")}}, base)
	testkit.WantError(t, err, "newer botcade")
}

func TestWrap(t *testing.T) {
	got := Wrap("one two three\n\nabcdefghij", 7*6)
	if want := []string{"one two", "three", "", "abcdefg", "hij"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
