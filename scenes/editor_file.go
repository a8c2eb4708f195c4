package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
)

const (
	newMapName       = "My map"
	maxMapNameLength = 40
)

// openedMap is what an editor starts with.
type openedMap struct {
	// text is empty for a new map.
	name, text string
	// exportPath is the file that it came from, if any.
	exportPath string
}

// editorFile is what the editor knows of the places where its map is kept.
type editorFile struct {
	// savedText is the map as it was last opened or saved.
	savedText string
	// ownName is the saved map that may be written again without asking.
	ownName string
	// draftName is empty while there is no draft. draftedChanges is the canvas's count when that was last written.
	draftName      string
	draftedChanges int
	// discarded is set once the user has chosen to drop the changes.
	discarded  bool
	exportPath string
}

func newEditorScene(a *app, series schedule.Series, opened openedMap, onSave func(string)) (*editorScene, error) {
	m, err := series.Game.Window.EditMap(opened.text)
	if err != nil {
		return nil, err
	}
	text, err := m.File(nil)
	if err != nil {
		return nil, err
	}
	s := &editorScene{
		app:       a,
		series:    series,
		canvas:    newEditorCanvas(m),
		nameField: ui.Field{Label: "Name", MaxLength: maxMapNameLength},
		file:      editorFile{savedText: text, exportPath: opened.exportPath},
		onSave:    onSave,
	}
	s.nameField.Set(opened.name)
	return s, nil
}

// openEditor starts a map that is not among the saved ones. It gets a name that none of them has.
func (a *app) openEditor(series schedule.Series, opened openedMap, onSave func(path string)) error {
	saved, err := a.saves.List(saves.Maps)
	// Without the store, a map can still be drawn and exported.
	a.report(err)
	firstChoice := opened.name
	isTaken := func(item saves.Item) bool {
		return strings.EqualFold(item.Name, opened.name+series.Game.Maps.Extension)
	}
	for n := 2; slices.ContainsFunc(saved, isTaken); n++ {
		opened.name = fmt.Sprintf("%s %d", firstChoice, n)
	}
	editor, err := newEditorScene(a, series, opened, onSave)
	if err != nil {
		return err
	}
	a.scenes.open(editor)
	return nil
}

// editSaved opens a saved map or a draft.
func (a *app) editSaved(series schedule.Series, item saves.Item, onSave func(path string)) error {
	data, err := a.saves.Read(item.Kind, item.Name)
	if err != nil {
		return err
	}
	opened := openedMap{name: stemOf(item.Name), text: string(data)}
	// An imported file may be in any form. What the editor wrote opens as it is, even if it cannot be played.
	file, readErr := series.Game.Maps.Read(data, nil)
	if readErr == nil && item.Kind == saves.Maps {
		opened.text = file.Maps[0]
	}
	editor, err := newEditorScene(a, series, opened, onSave)
	if err != nil {
		return err
	}
	switch {
	case item.Kind == saves.Drafts:
		editor.file.draftName = item.Name
		editor.file.savedText = ""
	case len(file.Maps) <= 1:
		// The editor holds only one map, so it must ask before it replaces a list of them.
		editor.file.ownName = item.Name
	}
	a.scenes.open(editor)
	return nil
}

func (s *editorScene) fileName() string {
	return strings.TrimSpace(s.nameField.Text()) + s.series.Game.Maps.Extension
}

// unsaved reports whether the map has changes that the user has neither saved nor dropped.
func (s *editorScene) unsaved() bool {
	if s.file.discarded {
		return false
	}
	text, err := s.canvas.edited.File(nil)
	return err != nil || text != s.file.savedText
}

// keepDraft stores each change, so that the drawing survives a reload, a closed tab or a crash.
func (s *editorScene) keepDraft() {
	if s.file.draftedChanges != s.canvas.changes {
		s.file.draftedChanges = s.canvas.changes
		s.app.report(s.writeDraft())
	}
}

// writeDraft removes the draft if there is nothing left to lose.
func (s *editorScene) writeDraft() error {
	store := s.app.saves
	name := s.file.draftName
	if !s.unsaved() {
		s.file.draftName = ""
		if name == "" {
			return nil
		}
		return store.Delete(saves.Drafts, name)
	}
	text, err := s.canvas.edited.File(nil)
	if err != nil {
		return err
	}
	if name != "" {
		return store.Replace(saves.Drafts, name, []byte(text))
	}
	s.file.draftName, err = store.Add(saves.Drafts, s.fileName(), []byte(text))
	return err
}

func (s *editorScene) close() {
	s.app.report(s.writeDraft())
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
		s.file.discarded = true
		next()
	}
	s.app.ask("Save the map?", s.nameField.Text()+" has changes that are not saved.",
		answer{label: "Keep editing"}, answer{label: "Save", do: save}, answer{label: "Discard", do: discard})
}

// save calls next once the map is saved. It asks before it replaces a map other than the one that was opened.
func (s *editorScene) save(next func()) {
	name := s.fileName()
	err := s.write(name)
	switch {
	case errors.Is(err, fs.ErrExist):
		replace := func() {
			s.file.ownName = name
			s.save(next)
		}
		s.app.ask("Replace the map?", "You have a map called "+stemOf(name)+" already.",
			answer{label: "Cancel"}, answer{label: "Replace", do: replace})
	case err != nil:
		s.app.notify(err.Error())
	default:
		s.app.notify("Saved " + stemOf(name) + " under My maps")
		s.app.report(s.writeDraft())
		if s.onSave != nil {
			s.onSave(savedPrefix + name)
		}
		next()
	}
}

func (s *editorScene) write(name string) error {
	if err := saves.CheckName(name); err != nil {
		return err
	}
	text, err := s.canvas.edited.File(nil)
	if err != nil {
		return err
	}
	if name == s.file.ownName {
		err = s.app.saves.Replace(saves.Maps, name, []byte(text))
	} else {
		err = s.app.saves.Create(saves.Maps, name, []byte(text))
	}
	if err != nil {
		return err
	}
	s.file.savedText = text
	s.file.ownName = name
	return nil
}

// export writes the map as the set-up's options will read its file.
func (s *editorScene) export() error {
	text, err := s.canvas.edited.File(s.series.Options)
	if err != nil {
		return err
	}
	path := s.fileName()
	if s.app.chooseFile == nil && s.file.exportPath != "" {
		path = s.file.exportPath
	}
	s.app.export(path, []byte(text))
	return nil
}
