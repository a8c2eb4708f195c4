package scenes

// This file takes maps and replays into the user's store, and out of it again.

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const recordExtension = ".json"

// importer is a scene that wants to hear of what has been imported.
type importer interface {
	imported(item saves.Item)
}

// askForImport lets the user choose a file with one of some extensions.
func (a *app) askForImport(extensions []string) {
	if a.inBrowser() {
		a.chooseFile(strings.Join(extensions, ","))
		return
	}
	a.scenes.open(newPickerScene(a, "Import", nil, "", a.importPath))
}

func (a *app) importPath(path string) {
	if career.IsStageFolder(path) {
		a.report(a.openStageFolder(path))
		return
	}
	data, err := assets.Read(path, assets.MaxRecordFile)
	a.report(a.importOpened(&input.File{Name: filepath.Base(path), Data: data, Err: err}))
}

// importOpened stores a map or a record, unless it cannot be played. A stage is opened instead.
func (a *app) importOpened(file *input.File) error {
	if file.Err != nil {
		return file.Err
	}
	if career.IsStageFile(file.Name) {
		return a.openStageFile(file)
	}
	kind, err := a.kindOfFile(file)
	if err != nil {
		return fmt.Errorf("%s cannot be imported: %w", file.Name, err)
	}
	data := file.Data
	if kind == saves.Maps {
		data, err = a.inUsualForm(file)
		if err != nil {
			return fmt.Errorf("%s cannot be imported: %w", file.Name, err)
		}
	}
	name, err := a.saves.Add(kind, file.Name, data)
	if err != nil {
		return err
	}
	a.notify("Imported " + stemOf(name))
	for _, s := range a.scenes.stack {
		if listener, ok := s.(importer); ok {
			listener.imported(saves.Item{Kind: kind, Name: name})
		}
	}
	return nil
}

// inUsualForm returns a map's file so that it needs no options. Those of an open set-up may turn it upside down.
func (a *app) inUsualForm(file *input.File) ([]byte, error) {
	g := a.gameOfMap(file.Name)
	var options map[string]string
	for _, s := range a.scenes.stack {
		if setup, ok := s.(*setupScene); ok && setup.game == g {
			options = setup.series.Options
		}
	}
	usual, err := g.Maps.Read(file.Data, nil)
	if err != nil {
		return nil, err
	}
	meant, err := g.Maps.Read(file.Data, options)
	if err != nil {
		return nil, err
	}
	if slices.Equal(usual.Maps, meant.Maps) {
		return file.Data, nil
	}
	return []byte(strings.Join(meant.Maps, "\n")), nil
}

func (a *app) kindOfFile(file *input.File) (saves.Kind, error) {
	if strings.EqualFold(filepath.Ext(file.Name), recordExtension) {
		_, err := openRecord(file.Data)
		return saves.Replays, err
	}
	g := a.gameOfMap(file.Name)
	if g == nil {
		return "", fmt.Errorf("a map's name ends in %s, and a replay's in %s",
			strings.Join(a.mapExtensions(), " or "), recordExtension)
	}
	if len(file.Data) > assets.MaxMapFile {
		return "", fmt.Errorf("a map may have at most %d MB", assets.MaxMapFile>>20)
	}
	return saves.Maps, nil
}

// gameOfMap returns nil if no game's maps have such names.
func (a *app) gameOfMap(name string) *gamedef.Game {
	for _, g := range a.games {
		if g.Maps.Matches(name) {
			return g
		}
	}
	return nil
}

func (a *app) mapExtensions() []string {
	var extensions []string
	for _, g := range a.games {
		extensions = append(extensions, g.Maps.Extension)
		extensions = append(extensions, g.Maps.OtherExtensions...)
	}
	return extensions
}

func openRecord(data []byte) (*replay.Playback, error) {
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, err
	}
	g, err := catalog.Find(record.Setup.Game)
	if err != nil {
		return nil, err
	}
	if err := g.Verify(record); err != nil {
		return nil, err
	}
	return replay.New(g, record), nil
}

func (a *app) exportItem(item saves.Item) {
	data, err := a.saves.Read(item.Kind, item.Name)
	if err != nil {
		a.report(err)
		return
	}
	a.export(item.Name, data)
}

// export hands a file to a browser, or else asks where to write it.
func (a *app) export(path string, data []byte) {
	if a.inBrowser() {
		a.report(createFile(path, data))
		return
	}
	s := &exportScene{app: a, data: data, pathField: ui.Field{Label: "File"}}
	s.pathField.Set(path)
	a.scenes.open(s)
}

// exportScene asks for the path of a file, and writes it.
type exportScene struct {
	app       *app
	data      []byte
	pathField ui.Field
	form      ui.Form
}

func (*exportScene) dialog() {}

func (s *exportScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "cancel")
	box := f.Dialog("Export", 520, 2*ui.RowHeight+2*sprites.LineHeight+2*ui.RowGap)
	s.form.Begin(f)
	typing := s.form.Field(&s.pathField, ui.NextRow(&box))
	folderBox := sprites.CutTop(&box, 2*sprites.LineHeight, ui.RowGap)
	// The working folder may have gone. Writing the file will then say so.
	if folder, err := filepath.Abs(filepath.Dir(pathIn(&s.pathField))); err == nil {
		f.Paragraph("It goes into "+folder, folderBox, sprites.Style{Color: f.Colors.Dim})
	}
	left, right := ui.Halves(sprites.CutTop(&box, ui.RowHeight, 0))
	if s.form.Button("Cancel", left) || f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
	if s.form.Button("Write the file", right) || typing && f.Pressed(input.Confirm) {
		s.write(createFile)
	}
}

// write asks before it replaces a file.
func (s *exportScene) write(writeFile func(path string, data []byte) error) {
	path := pathIn(&s.pathField)
	err := writeFile(path, s.data)
	switch {
	case errors.Is(err, fs.ErrExist):
		replace := func() { s.write(replaceFile) }
		s.app.ask("Replace the file?", path+" exists already.",
			answer{label: "Cancel"}, answer{label: "Replace", do: replace})
	case err != nil:
		s.app.report(err)
	default:
		if whole, err := filepath.Abs(path); err == nil {
			path = whole
		}
		s.app.notify("Wrote " + path)
		s.app.scenes.close(s)
	}
}
