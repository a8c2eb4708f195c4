package sprites

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/testkit"
)

// loadShippedSkin loads one of the skins that come with the program.
func loadShippedSkin(t *testing.T, folder string, base *Skin) (*Skin, SkinReport) {
	t.Helper()
	skin, report, err := LoadSkin(os.DirFS(filepath.Join("..", folder)), base)
	if err != nil {
		t.Fatal(err)
	}
	return skin, report
}

func pngFile(t *testing.T, img image.Image) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func jpegFile(t *testing.T, img image.Image) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	if err := jpeg.Encode(&data, img, nil); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestSecondSkinIsCompleteAndDifferent(t *testing.T) {
	base, _ := loadShippedSkin(t, "imgs", nil)
	_, report := loadShippedSkin(t, "imgs_custom", base)
	if len(report.Changed) != len(base.images) {
		t.Errorf("only %d of %d images differ", len(report.Changed), len(base.images))
	}
	if len(report.Notes) > 0 || len(report.Problems) > 0 {
		t.Errorf("got the notes %q and the problems %q", report.Notes, report.Problems)
	}
}

func TestSloppySkinStillLoads(t *testing.T) {
	base, _ := loadShippedSkin(t, "imgs", nil)
	oddlySized := image.NewRGBA(image.Rect(0, 0, 700, 33))
	tooWide := image.NewGray(image.Rect(0, 0, 5000, 1))
	folder := fstest.MapFS{
		"Wall.PNG":   pngFile(t, oddlySized),
		"apple.png":  jpegFile(t, oddlySized),
		"star.png":   {Data: []byte("not an image")},
		"boots.png":  pngFile(t, tooWide),
		"aple.png":   pngFile(t, oddlySized),
		"._wall.png": {},
	}
	skin, report, err := LoadSkin(folder, base)
	if err != nil {
		t.Fatal(err)
	}

	if skin.images["wall_cross"] != skin.images["wall"] {
		t.Error("the skin's own wall must stand in for wall_cross")
	}
	if skin.images["apple"] == base.images["apple"] {
		t.Error("a JPEG must be used in spite of its name")
	}
	if skin.images["star"] != base.images["star"] {
		t.Error("the default star must stand in for an unreadable one")
	}

	messages := strings.Join(slices.Concat(report.Problems, report.Notes), "\n")
	wantParts := []string{
		"apple.png is really a JPEG",
		"star.png cannot be used",
		"5000×1",
		"aple.png",
		"stand in for",
	}
	for _, want := range wantParts {
		if !strings.Contains(messages, want) {
			t.Errorf("the report lacks %q:\n%s", want, messages)
		}
	}
}

func TestRepaintedRivalsStandInForPortraits(t *testing.T) {
	base, _ := loadShippedSkin(t, "imgs", nil)
	repainted := pngFile(t, image.NewRGBA(image.Rect(0, 0, 16, 16)))
	folder := fstest.MapFS{
		"rival1.png": repainted,
		"level2.png": repainted,
		"rival3.png": {Data: testkit.Must(os.ReadFile("../imgs/rival3.png"))},
	}
	skin, _, err := LoadSkin(folder, base)
	if err != nil {
		t.Fatal(err)
	}
	if skin.images["level1"] != skin.images["rival1"] || skin.images["level2"] == skin.images["rival1"] {
		t.Error("a repainted rival must stand in for the missing portraits, and for no other")
	}
	if skin.images["level4"] != base.images["level4"] || skin.images["level8"] != base.images["level8"] {
		t.Error("where the rival is missing or not repainted, the default portrait must show")
	}
}

func TestNewerSkinIsRefused(t *testing.T) {
	base, _ := loadShippedSkin(t, "imgs", nil)
	folder := fstest.MapFS{"version.txt": {Data: []byte("2\r\n")}}
	_, _, err := LoadSkin(folder, base)
	testkit.WantError(t, err, "newer botcade")
}
