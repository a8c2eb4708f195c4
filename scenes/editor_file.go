package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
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
	// savedText is the map as it was last opened or saved. It is empty for a drawing that has never been saved.
	savedText string
	// own is the saved map that may be written again without asking. ownTitle is what the name field says of it.
	own      storedFile
	ownTitle string
	// draft has no name while there is none.
	draft storedFile
	// These are the canvas's count of changes, and the name field's text, when the draft was last written.
	draftedChanges int
	draftedTitle   string
	// discarded is set once the user has chosen to drop the changes.
	discarded  bool
	exportPath string
}

// storedFile is a file of the store, as this editor last saw it. Another tab or window may have changed it since.
type storedFile struct {
	kind       saves.Kind
	name, text string
}

// isUntouched is false for a file that cannot be read, which had better be left alone too.
func (f storedFile) isUntouched(store saves.Store) bool {
	if f.name == "" {
		return false
	}
	data, err := store.Read(f.kind, f.name)
	return err == nil && string(data) == f.text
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
	if !isEditorsOwnText(series.Game, opened.text) {
		file, err := series.Game.Maps.Read(data, nil)
		if err != nil {
			return err
		}
		opened.text = file.Maps[0]
		if len(file.Maps) > 1 {
			a.notify(fmt.Sprintf("%s is a list of %d. This is a copy of the first.", opened.name, len(file.Maps)))
			opened.name = "First of " + opened.name
			return a.openEditor(series, opened, onSave)
		}
	}
	editor, err := newEditorScene(a, series, opened, onSave)
	if err != nil {
		return err
	}
	stored := storedFile{kind: item.Kind, name: item.Name, text: string(data)}
	if item.Kind == saves.Drafts {
		editor.file.draft = stored
		editor.file.draftedTitle = editor.title()
		editor.file.savedText = ""
	} else {
		editor.file.own = stored
		editor.file.ownTitle = editor.title()
	}
	a.scenes.open(editor)
	return nil
}

// isEditorsOwnText is true of what the editor wrote. That opens as it is, even if it cannot be played, or if the rules
// would let its balls fall. An imported file may be in any form.
func isEditorsOwnText(g *gamedef.Game, text string) bool {
	edited, err := g.Window.EditMap(text)
	if err != nil {
		return false
	}
	written, err := edited.File(nil)
	return err == nil && written == text
}

func (s *editorScene) title() string {
	return strings.TrimSpace(s.nameField.Text())
}

func (s *editorScene) fileName() string {
	// An imported map may have another extension, or a name too long for the field.
	if s.file.own.name != "" && s.title() == s.file.ownTitle {
		return s.file.own.name
	}
	return s.title() + s.series.Game.Maps.Extension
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
	draft := s.file.draft
	// Another tab may go on with the same draft, and change or discard it.
	isTakenOver := draft.name != "" && s.app.tick%diskTicks == 0 && !draft.isUntouched(s.app.saves)
	isRenamed := draft.name != "" && s.title() != s.file.draftedTitle
	if isTakenOver || isRenamed || s.file.draftedChanges != s.canvas.changes {
		s.file.draftedChanges = s.canvas.changes
		s.app.report(s.updateDraft())
	}
}

// updateDraft stores the drawing while it is unsaved, and removes the draft once it is saved or discarded.
func (s *editorScene) updateDraft() error {
	store := s.app.saves
	draft := &s.file.draft
	if !draft.isUntouched(store) {
		draft.name = ""
	}
	oldName := draft.name
	isRenamed := s.title() != s.file.draftedTitle
	s.file.draftedTitle = s.title()

	if s.unsaved() {
		text, err := s.canvas.edited.File(nil)
		if err != nil {
			return err
		}
		name := oldName
		if oldName == "" || isRenamed {
			name, err = store.Add(saves.Drafts, s.fileName(), []byte(text))
		} else {
			err = store.Replace(saves.Drafts, name, []byte(text))
		}
		if err != nil {
			return err
		}
		*draft = storedFile{kind: saves.Drafts, name: name, text: text}
	} else {
		draft.name = ""
	}

	if oldName == "" || oldName == draft.name {
		return nil
	}
	return store.Delete(saves.Drafts, oldName)
}

func (s *editorScene) close() {
	s.app.report(s.updateDraft())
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

// save calls next once the map is saved. It asks before it replaces anything but the map as it was opened.
func (s *editorScene) save(next func()) {
	store := s.app.saves
	if s.fileName() == s.file.own.name && s.file.own.isUntouched(store) {
		s.saveWith(store.Replace, next)
	} else {
		s.saveWith(store.Create, next)
	}
}

// storeFunc is a store's Create or its Replace.
type storeFunc func(kind saves.Kind, name string, data []byte) error

func (s *editorScene) saveWith(put storeFunc, next func()) {
	name := s.fileName()
	err := s.write(put, name)
	switch {
	case errors.Is(err, fs.ErrExist):
		question := "You have a map called " + stemOf(name) + " already."
		if name == s.file.own.name {
			question = stemOf(name) + " has been changed elsewhere since you opened it."
		}
		replace := func() { s.saveWith(s.app.saves.Replace, next) }
		s.app.ask("Replace the map?", question, answer{label: "Cancel"}, answer{label: "Replace", do: replace})
	case err != nil:
		s.app.notify(err.Error())
	default:
		s.announceSave(name)
		s.app.report(s.updateDraft())
		next()
	}
}

// announceSave tells the user, and also the screen underneath if the map can be played.
func (s *editorScene) announceSave(name string) {
	notice := "Saved " + stemOf(name) + " under My maps"
	if s.app.savesInMemory {
		notice += ", but only until you leave. Export it to keep it"
	}
	if _, err := s.series.Game.Maps.Read([]byte(s.file.savedText), nil); err != nil {
		why, _ := s.canvas.edited.Status()
		s.app.notify(notice + ". It cannot be played yet. " + why)
		return
	}
	s.app.notify(notice)
	if s.onSave != nil {
		s.onSave(savedPrefix + name)
	}
}

func (s *editorScene) write(put storeFunc, name string) error {
	if s.title() == "" {
		return errors.New("the map needs a name")
	}
	if err := saves.CheckName(name); err != nil {
		return err
	}
	text, err := s.canvas.edited.File(nil)
	if err != nil {
		return err
	}
	if err := put(saves.Maps, name, []byte(text)); err != nil {
		return err
	}
	s.file.savedText = text
	s.file.own = storedFile{kind: saves.Maps, name: name, text: text}
	s.file.ownTitle = s.title()
	return nil
}

// export writes the map as the set-up's options will read its file.
func (s *editorScene) export() error {
	text, err := s.canvas.edited.File(s.series.Options)
	if err != nil {
		return err
	}
	path := s.fileName()
	if !s.app.inBrowser() && s.file.exportPath != "" {
		path = s.file.exportPath
	}
	s.app.export(path, []byte(text))
	return nil
}
