package rubric

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/sprites"
)

const (
	maxImageMegabytes = 16
	// No more than this of a skin is kept for the teacher to look at. All of it is marked.
	maxKeptBytes  = 16 * megabyte
	maxKeptImages = 100
)

// skinFolders are the two spellings that the course has used. The one that students are asked for comes first,
// because a hand-in may still hold the other folder, untouched.
var skinFolders = []string{"custom_imgs", "imgs_custom"}

// skin is what one folder of images holds.
type skin struct {
	folder string
	// own counts the images that the game uses and that are the student's. shipped counts those that differ from
	// the default's, but come with botcade. unused counts those under a name that the game does not know.
	own, shipped, unused int
	// alsoInImgs counts the own images that the hand-in's imgs/ has too.
	alsoInImgs int
	problems   []string
	kept       files.Tree
	keptBytes  int
}

func (a *Assets) markSkin(folder fs.FS, defaultSkin *sprites.Skin) {
	var reasons []string
	var shown *skin
	for _, name := range skinFolders {
		s, err := readSkin(folder, name, defaultSkin)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			reasons = append(reasons, fmt.Sprintf("%s/ cannot be read: %v.", name, err))
			continue
		}
		if s.own > 0 {
			a.Skin.Marks = a.Skin.Max
			a.Skin.Reason = fmt.Sprintf("%s/ has %s of your own.", s.folder, sprites.Count(s.own, "image"))
			a.showSkin(s)
			return
		}
		reasons = append(reasons, s.whyNoMarks()...)
		if shown == nil && len(s.kept) > 0 {
			shown = s
		}
	}
	if len(reasons) == 0 {
		reasons = []string{"There is no folder custom_imgs/ or imgs_custom/."}
	}
	a.Skin.Reason = strings.Join(reasons, " ")
	if shown != nil {
		a.showSkin(shown)
	}
}

func (a *Assets) showSkin(s *skin) {
	a.SkinFolder = s.folder
	maps.Copy(a.Files, s.kept)
	if s.own > 0 && s.alsoInImgs == s.own {
		a.Flags = append(a.Flags, s.folder+"/ has the same images as the hand-in's imgs/, which may be the course's")
	}
	if s.own == 0 && s.unused > 0 {
		a.Flags = append(a.Flags, fmt.Sprintf("%s/ earned no marks, but has %s under a name that the game does not use",
			s.folder, sprites.Count(s.unused, "image")))
	}
}

func (s *skin) whyNoMarks() []string {
	reason := s.folder + "/ has no PNG file that the game uses and that differs from the default's."
	if s.shipped > 0 {
		reason = "The images in " + s.folder + "/ come with botcade, so they are not a skin of your own."
	}
	reasons := []string{reason}
	if s.unused > 0 {
		reasons = append(reasons, "An image needs the name that it has in imgs/, such as wall.png.")
	}
	for _, problem := range s.problems {
		reasons = append(reasons, problem+".")
	}
	return reasons
}

func readSkin(gameFolder fs.FS, name string, defaultSkin *sprites.Skin) (*skin, error) {
	name, err := findPath(gameFolder, name)
	if err != nil {
		return nil, err
	}
	folder, err := fs.Sub(gameFolder, name)
	if err != nil {
		return nil, err
	}
	_, found, err := sprites.LoadSkin(folder, defaultSkin)
	if err != nil {
		return nil, err
	}
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	s := &skin{folder: name, problems: found.Problems, kept: files.Tree{}}
	for _, entry := range entries {
		s.addFile(gameFolder, entry.Name(), found)
	}
	return s, nil
}

func (s *skin) addFile(gameFolder fs.FS, file string, found sprites.SkinReport) {
	imageName, isPNG := strings.CutSuffix(strings.ToLower(file), ".png")
	isUsed := slices.Contains(found.Own, imageName)
	hasRoom := len(s.kept) < maxKeptImages
	if !isPNG || strings.HasPrefix(file, ".") || (!isUsed && !hasRoom) {
		return
	}
	name := path.Join(s.folder, file)
	data, err := readLimited(gameFolder, name, maxImageMegabytes)
	if err != nil || !isImage(data) {
		return // If the game needs this file, the skin's problems name it.
	}
	if hasRoom && s.keptBytes+len(data) <= maxKeptBytes {
		s.kept[name] = data
		s.keptBytes += len(data)
	}

	switch {
	case !isUsed:
		s.unused++
	case !slices.Contains(found.Changed, imageName):
	case isShippedImage(data):
		s.shipped++
	default:
		s.own++
		original, err := readLimited(gameFolder, path.Join("imgs", file), maxImageMegabytes)
		if err == nil && bytes.Equal(original, data) {
			s.alsoInImgs++
		}
	}
}
