package scenes

import (
	"errors"
	"image"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// mapField holds a map's path. An empty one means the game's default.
type mapField struct {
	ui.Field
	// Problem is about checkedPath under checkedOptions. checked is cleared to have the map read again.
	checked        bool
	checkedPath    string
	checkedOptions map[string]string
}

// mapGallery is the row of maps to pick from.
type mapGallery struct {
	gallery ui.Gallery
	// paths has one for each card.
	paths    []string
	pictures thumbnails
}

func (s *setupScene) mapPath() string {
	return pathIn(&s.mapField.Field)
}

// useMap chooses a map that may be new, or may have changed under the same path.
func (s *setupScene) useMap(path string) {
	s.mapField.Set(path)
	s.listMaps()
}

// checkMap reads the chosen map into the series, if a choice has changed.
func (s *setupScene) checkMap() {
	field := &s.mapField
	if field.checked && field.checkedPath == s.mapPath() && maps.Equal(field.checkedOptions, s.series.Options) {
		return
	}
	field.checked = true
	field.checkedPath = s.mapPath()
	field.checkedOptions = s.series.Options
	field.Problem = ""
	err := s.app.loadMap(&s.series, s.mapPath())
	if err == nil {
		err = s.series.Check()
	}
	if err != nil {
		field.Problem = err.Error()
	}
}

// offeredMaps returns the paths of the default map, of the user's own, and of the other built-in ones.
func (s *setupScene) offeredMaps() []string {
	paths := []string{""}
	saved, err := s.app.saves.List(saves.Maps)
	s.app.report(err)
	for _, item := range saved {
		if s.game.Maps.Matches(item.Name) {
			paths = append(paths, savedPrefix+item.Name)
		}
	}
	for _, path := range assets.Maps(s.game.Maps.Extension) {
		if path != s.game.Maps.Default {
			paths = append(paths, path)
		}
	}
	return paths
}

// listMaps makes the cards anew. A map from elsewhere gets one while it is chosen.
func (s *setupScene) listMaps() {
	s.mapField.checked = false
	s.maps.pictures = thumbnails{}
	s.maps.paths = s.offeredMaps()
	if s.chosenCard() < 0 {
		s.maps.paths = slices.Insert(s.maps.paths, 0, s.mapPath())
	}
}

func (s *setupScene) chosenCard() int {
	if s.mapPath() == s.game.Maps.Default {
		return slices.Index(s.maps.paths, "")
	}
	return slices.Index(s.maps.paths, s.mapPath())
}

func (s *setupScene) showMaps(f *ui.Frame, box image.Rectangle) {
	gallery := &s.maps.gallery
	gallery.Count = len(s.maps.paths)
	gallery.Chosen = s.chosenCard()
	gallery.Least = image.Pt(116, 84)
	if !f.Small() {
		gallery.Least = image.Pt(170, 130)
	}
	picked := s.form.Gallery(gallery, box, func(card int, inside image.Rectangle) {
		s.drawMapCard(f, s.maps.paths[card], inside)
	})
	if picked {
		s.mapField.Set(s.maps.paths[gallery.Chosen])
	}
}

func (s *setupScene) drawMapCard(f *ui.Frame, path string, box image.Rectangle) {
	title := mapTitle(path)
	if path == "" {
		title = s.game.Window.NoMapTitle
	}
	style := sprites.Style{Align: sprites.AlignCentre}
	if strings.HasPrefix(path, savedPrefix) {
		style.Color = f.Colors.Good
	}
	f.Label(title, sprites.CutBottom(&box, sprites.LineHeight, 2), style)
	s.maps.pictures.draw(s.app, f, s.series, path, box)
}

// editMap opens the board that is about to be played, be it from a file or random.
func (s *setupScene) editMap() error {
	s.checkMap()
	if name, isSaved := strings.CutPrefix(s.mapPath(), savedPrefix); isSaved {
		item := saves.Item{Kind: saves.Maps, Name: name}
		return s.app.editSaved(s.series, item, s.useMap)
	}
	if s.mapField.Problem != "" {
		return errors.New(s.mapField.Problem)
	}
	state, _, err := firstBoard(s.series, s.seats)
	if err != nil {
		return err
	}
	opened := openedMap{name: newMapName, text: s.game.Window.MapText(state)}
	if s.mapPath() != "" {
		opened.name = "My " + strings.ToLower(mapTitle(s.mapPath()))
	}
	if _, err := os.Stat(s.mapPath()); err == nil {
		opened.exportPath = s.mapPath()
	}
	return s.app.openEditor(s.series, opened, s.useMap)
}

func (s *setupScene) imported(item saves.Item) {
	if item.Kind == saves.Maps && s.game.Maps.Matches(item.Name) {
		s.useMap(savedPrefix + item.Name)
	}
}
