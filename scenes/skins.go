package scenes

import (
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// maxWatchedFiles keeps the window quick if a huge folder is named as a skin by mistake.
const maxWatchedFiles = 500

// skinList is the skins that the user can switch between: the built-in ones, and perhaps a folder of the user's.
type skinList struct {
	names   []string
	current int
	// skin is the last one that could be loaded.
	skin *sprites.Skin
	// files is how the current skin's folder looked when it was last loaded.
	files []fileVersion
}

// fileVersion changes when a file does.
type fileVersion struct {
	name     string
	size     int64
	modified int64
}

func (s *skinList) currentName() string {
	return s.names[s.current]
}

// choose makes a skin the current one, and adds it to the list if it is new.
func (s *skinList) choose(name string) {
	for i, known := range s.names {
		if filepath.Clean(known) == filepath.Clean(name) {
			s.current = i
			return
		}
	}
	s.current = len(s.names)
	s.names = append(s.names, name)
}

// listFiles returns nothing for a folder that cannot be read. Loading the skin then says what is wrong.
func (s *skinList) listFiles() []fileVersion {
	dir, err := assets.Dir(s.currentName())
	if err != nil {
		return nil
	}
	entries, err := fs.ReadDir(dir, ".")
	if err != nil {
		return nil
	}
	var files []fileVersion
	for _, entry := range entries[:min(len(entries), maxWatchedFiles)] {
		if info, err := entry.Info(); err == nil {
			files = append(files, fileVersion{entry.Name(), info.Size(), info.ModTime().UnixNano()})
		}
	}
	return files
}

// chooseFirstSkin takes the skin that the caller has loaded, or else the one used last, or else the default.
func (a *app) chooseFirstSkin(loaded *sprites.Skin, name string) error {
	a.skins = skinList{names: assets.Skins(), skin: loaded}
	if loaded == nil {
		// The default also stands in for a skin that turns out not to load.
		skin, err := assets.DefaultSkin()
		if err != nil {
			return err
		}
		a.skins.skin = skin
		// A remembered skin that has gone is passed over without a word.
		if _, err := assets.Dir(a.prefs.Skin); err == nil {
			name = a.prefs.Skin
		}
	}
	if name != "" {
		a.skins.choose(name)
	}
	a.skins.files = a.skins.listFiles()
	if loaded == nil && name != "" {
		a.loadSkin()
	}
	return nil
}

func (a *app) loadSkin() {
	a.skins.files = a.skins.listFiles()
	skin, report, err := assets.Skin(a.skins.currentName())
	if err != nil {
		a.report(err)
		return
	}
	a.skins.skin = skin
	if len(report.Problems) > 0 {
		a.notify(report.Problems[0])
	}
}

// reloadSkinIfChanged lets someone who paints a skin see each change at once.
func (a *app) reloadSkinIfChanged() {
	if !slices.Equal(a.skins.listFiles(), a.skins.files) {
		a.loadSkin()
	}
}

func (a *app) nextSkin() {
	a.useSkin(ui.Cycle(a.skins.current, 1, len(a.skins.names)))
}

func (a *app) useSkin(index int) {
	a.skins.current = index
	name := a.skins.currentName()
	a.prefs.Skin = name
	if !slices.Contains(assets.Skins(), name) {
		// The next run may start in another folder, so it needs the whole path.
		if whole, err := filepath.Abs(name); err == nil {
			a.prefs.Skin = whole
		}
	}
	a.loadSkin()
}
