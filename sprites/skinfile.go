package sprites

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // Painters rename files, so every common format is read.
	_ "image/jpeg" // As above.
	_ "image/png"  // The format of skins.
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	_ "golang.org/x/image/bmp" // As above.
)

const (
	skinVersion  = 1
	versionFile  = "version.txt"
	maxImageFile = 16 << 20
	maxImageSide = 4096
	// keptSide is the size to which a larger image is reduced when it is loaded.
	keptSide = 256
)

// SkinReport is what loading a skin found.
type SkinReport struct {
	// Own names the images that the folder supplied, and Changed those of them that differ from the default's.
	Own, Changed []string
	// Notes are harmless. Problems fail `check`, though the game goes on.
	Notes, Problems []string
}

// LoadSkin reads a skin's folder. Whatever is missing or unreadable comes from
// the default skin, base, which is nil only when loading that skin itself.
func LoadSkin(dir fs.FS, base *Skin) (*Skin, SkinReport, error) {
	var report SkinReport
	entries, err := fs.ReadDir(dir, ".")
	if err == nil {
		err = checkSkinVersion(dir)
	}
	if err != nil {
		return nil, report, err
	}
	skin := &Skin{images: map[string]*image.RGBA{}}
	var unknown []string
	for _, entry := range entries {
		name, isPNG := strings.CutSuffix(strings.ToLower(entry.Name()), ".png")
		switch {
		case !isPNG || entry.IsDir() || strings.HasPrefix(name, "."):
		case base != nil && base.images[name] == nil:
			unknown = append(unknown, entry.Name())
		default:
			skin.load(dir, entry.Name(), name, &report)
		}
	}
	if len(unknown) > 0 {
		report.Notes = append(report.Notes, "not used, as the game has no image of that name: "+listSome(unknown))
	}
	if base != nil {
		skin.complete(base, &report)
	}
	palette := skin.images["palette"]
	if palette == nil {
		return nil, report, errors.New("the default skin has no palette.png")
	}
	skin.Colors = readPalette(palette)
	return skin, report, nil
}

func checkSkinVersion(dir fs.FS) error {
	text, err := fs.ReadFile(dir, versionFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	// Keeping only the digits reads the number in any of Notepad's encodings.
	digits := strings.Join(strings.FieldsFunc(string(text), func(r rune) bool { return !unicode.IsDigit(r) }), "")
	if version, err := strconv.Atoi(digits); err != nil || version > skinVersion {
		return fmt.Errorf("%s says %.20q, and this botcade reads skins up to version %d; use a newer botcade", versionFile, digits, skinVersion)
	}
	return nil
}

func (s *Skin) load(dir fs.FS, file, name string, report *SkinReport) {
	img, format, err := readImage(dir, file)
	if err != nil {
		report.Problems = append(report.Problems, fmt.Sprintf("%s cannot be used (%v); save it again as a PNG", file, err))
		return
	}
	if format != "png" {
		report.Problems = append(report.Problems, fmt.Sprintf("%s is really a %s; the game uses it, but save it as a PNG", file, strings.ToUpper(format)))
	}
	s.images[name] = img
	report.Own = append(report.Own, name)
}

func readImage(dir fs.FS, file string) (*image.RGBA, string, error) {
	if info, err := fs.Stat(dir, file); err == nil && (info.Size() > maxImageFile || !info.Mode().IsRegular()) {
		return nil, "", fmt.Errorf("it is not a plain file of at most %d MB", maxImageFile>>20)
	}
	data, err := fs.ReadFile(dir, path.Clean(file))
	if err != nil {
		return nil, "", err
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, "", err
	}
	if max(config.Width, config.Height) > maxImageSide || min(config.Width, config.Height) < 1 {
		return nil, "", fmt.Errorf("it is %d×%d, and the limit is %d pixels a side", config.Width, config.Height, maxImageSide)
	}
	img, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, "", err
	}
	return resize(img, image.Pt(min(config.Width, keptSide), min(config.Height, keptSide))), format, nil
}

// complete fills the gaps. A variant such as wall_cross falls back on the
// skin's own wall first, so that one painted file is enough.
func (s *Skin) complete(base *Skin, report *SkinReport) {
	var missing []string
	for _, name := range slices.Sorted(maps.Keys(base.images)) {
		main, _, _ := strings.Cut(name, "_")
		switch own, original := s.images[name], base.images[name]; {
		case own != nil && (own.Rect != original.Rect || !bytes.Equal(own.Pix, original.Pix)):
			report.Changed = append(report.Changed, name)
		case own != nil:
		case slices.Contains(report.Own, main):
			s.images[name] = s.images[main]
		default:
			s.images[name] = original
			missing = append(missing, name+".png")
		}
	}
	if len(missing) > 0 {
		report.Notes = append(report.Notes, "the default skin's images stand in for "+listSome(missing))
	}
}

func listSome(names []string) string {
	const most = 6
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}
