package sprites

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// skinVersion is the newest version of skins that this program reads. A skin states its own in versionFile.
	skinVersion = 1
	versionFile = "version.txt"
)

// SkinReport is what loading a skin found.
type SkinReport struct {
	// Own names the images that the folder supplied, and Changed those of them that differ from the default's.
	Own, Changed []string
	// Notes are harmless. Problems make the `check` command fail, although the skin can still be played with.
	Notes, Problems []string
}

// LoadSkin reads a skin's folder. Whatever is missing or unreadable comes from
// the default skin, base, which is nil only when loading that skin itself.
func LoadSkin(dir fs.FS, base *Skin) (*Skin, SkinReport, error) {
	var report SkinReport
	entries, err := fs.ReadDir(dir, ".")
	if err != nil {
		return nil, report, err
	}
	if err := checkSkinVersion(dir); err != nil {
		return nil, report, err
	}

	skin := &Skin{images: map[string]*image.RGBA{}}
	var unknown []string
	for _, entry := range entries {
		name, isImage := imageName(entry)
		if !isImage {
			continue
		}
		if base != nil && base.images[name] == nil {
			unknown = append(unknown, entry.Name())
			continue
		}
		skin.loadImage(dir, entry.Name(), name, &report)
	}
	if len(unknown) > 0 {
		report.Notes = append(report.Notes, "not used, as the game has no image of that name: "+shortList(unknown))
	}
	if base != nil {
		report.Changed = skin.changedImages(base)
		skin.fillInMissingImages(base, &report)
	}

	palette := skin.images["palette"]
	if palette == nil {
		return nil, report, errors.New("the default skin has no palette.png")
	}
	skin.Colors = readPalette(palette)
	return skin, report, nil
}

// imageName returns "wall" for the file Wall.PNG. It returns false for a folder, a hidden file or another type.
func imageName(entry fs.DirEntry) (name string, isImage bool) {
	name, isPNG := strings.CutSuffix(strings.ToLower(entry.Name()), ".png")
	isHidden := strings.HasPrefix(name, ".")
	return name, isPNG && !isHidden && !entry.IsDir()
}

// checkSkinVersion accepts a skin that states no version.
func checkSkinVersion(dir fs.FS) error {
	text, err := fs.ReadFile(dir, versionFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	// Keeping only the digits finds the number in whichever encoding an editor saved it.
	digits := onlyDigits(string(text))
	version, err := strconv.Atoi(digits)
	if err != nil || version > skinVersion {
		return fmt.Errorf("%s says %.20q, and this botcade reads skins up to version %d; use a newer botcade",
			versionFile, digits, skinVersion)
	}
	return nil
}

func onlyDigits(text string) string {
	var digits strings.Builder
	for _, r := range text {
		if unicode.IsDigit(r) {
			digits.WriteRune(r)
		}
	}
	return digits.String()
}

// loadImage adds a file to the skin under a name, and tells the report if anything is wrong with it.
func (s *Skin) loadImage(dir fs.FS, file, name string, report *SkinReport) {
	img, format, err := readImage(dir, file)
	if err != nil {
		problem := fmt.Sprintf("%s cannot be used (%v); save it again as a PNG", file, err)
		report.Problems = append(report.Problems, problem)
		return
	}
	if format != "png" {
		problem := fmt.Sprintf("%s is really a %s; the game uses it, but save it as a PNG",
			file, strings.ToUpper(format))
		report.Problems = append(report.Problems, problem)
	}
	s.images[name] = img
	report.Own = append(report.Own, name)
}

// imageNames is sorted, so that a report is the same every time.
func (s *Skin) imageNames() []string {
	return slices.Sorted(maps.Keys(s.images))
}

// changedImages names the skin's images that differ from those of base.
func (s *Skin) changedImages(base *Skin) []string {
	var changed []string
	for _, name := range s.imageNames() {
		own := s.images[name]
		original := base.images[name]
		if own.Rect != original.Rect || !bytes.Equal(own.Pix, original.Pix) {
			changed = append(changed, name)
		}
	}
	return changed
}

// rivalOfLevel lets a skin that has repainted the three rivals do without the eight portraits.
var rivalOfLevel = map[string]string{
	"level1": "rival1", "level2": "rival1", "level3": "rival1",
	"level4": "rival2", "level5": "rival2", "level6": "rival2",
	"level7": "rival3", "level8": "rival3",
}

// fillInMissingImages takes the images that the skin lacks from base. For a variant such as
// wall_cross it prefers the skin's own wall, so that painting that one file is enough.
func (s *Skin) fillInMissingImages(base *Skin, report *SkinReport) {
	var fromBase []string
	for _, name := range base.imageNames() {
		if s.images[name] != nil {
			continue
		}
		mainName, _, _ := strings.Cut(name, "_")
		switch {
		case slices.Contains(report.Own, mainName):
			s.images[name] = s.images[mainName]
		case slices.Contains(report.Changed, rivalOfLevel[name]):
			s.images[name] = s.images[rivalOfLevel[name]]
		default:
			s.images[name] = base.images[name]
			fromBase = append(fromBase, name+".png")
		}
	}
	if len(fromBase) > 0 {
		report.Notes = append(report.Notes, "the default skin's images stand in for "+shortList(fromBase))
	}
}

// shortList joins the first few names, and counts the rest.
func shortList(names []string) string {
	const maxShown = 6
	if len(names) <= maxShown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:maxShown], ", "), len(names)-maxShown)
}
