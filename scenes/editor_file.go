package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"time"
)

func (s *editorScene) fileText() (string, error) {
	return s.canvas.edited.File(s.series.Options)
}

// unsaved reports whether closing the editor would lose work.
func (s *editorScene) unsaved() bool {
	if s.discarded {
		return false
	}
	text, err := s.fileText()
	return err != nil || text != s.savedText
}

// whenNothingIsLost calls next once no work can be lost. It may have to ask first, and the user may call it off.
func (s *editorScene) whenNothingIsLost(next func()) {
	if !s.unsaved() {
		next()
		return
	}
	save := func() {
		s.save(next)
	}
	discard := func() {
		s.discarded = true
		next()
	}
	s.app.ask("Save the map?", "It has changes that are not in "+s.pathField.Text()+".",
		answer{label: "Keep editing"}, answer{label: "Save", do: save}, answer{label: "Discard", do: discard})
}

// save calls next once the map is saved. It asks before it replaces a file that this editor did not write.
func (s *editorScene) save(next func()) {
	path := pathIn(&s.pathField)
	err := s.write(path)
	switch {
	case errors.Is(err, fs.ErrExist):
		replace := func() {
			s.ownPath = path
			s.save(next)
		}
		s.app.ask("Replace the file?", path+" exists already.",
			answer{label: "Cancel"}, answer{label: "Replace", do: replace})
	case err != nil:
		s.app.report(err)
	default:
		s.app.notify("Saved " + path)
		if s.onSave != nil {
			s.onSave(path)
		}
		next()
	}
}

func (s *editorScene) write(path string) error {
	text, err := s.fileText()
	if err != nil {
		return err
	}
	if path == s.ownPath {
		err = replaceFile(path, []byte(text))
	} else {
		err = createFile(path, []byte(text))
	}
	if err != nil {
		return err
	}
	s.savedText = text
	s.ownPath = path
	return nil
}

// close rescues the work if the window goes without the user having been asked, as it does after Ctrl-C.
func (s *editorScene) close() {
	if !s.unsaved() {
		return
	}
	path := "unsaved-" + time.Now().Format(fileTimeFormat) + s.series.Game.Maps.Extension
	if err := s.write(path); err != nil {
		s.app.report(err)
		return
	}
	s.app.report(fmt.Errorf("the map was not saved, so it is kept as %s", path))
}
