package scenes

// A map is named by its path. That is a file's, a built-in map's, or savedPrefix and the name of a saved one.

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"unicode"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const savedPrefix = "saved://"

// loadMap reads one map into a series. An empty path means the game's default.
func (a *app) loadMap(series *schedule.Series, path string) error {
	if name, isSaved := strings.CutPrefix(path, savedPrefix); isSaved {
		return a.loadSavedMap(series, name)
	}
	var paths []string
	if path != "" {
		paths = []string{path}
	}
	// The warnings are left out, because a map that has some can still be played.
	_, err := series.LoadMaps(paths)
	return err
}

func (a *app) loadSavedMap(series *schedule.Series, name string) error {
	data, err := a.saves.Read(saves.Maps, name)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("your map %q has been deleted; choose another", stemOf(name))
	}
	if err != nil {
		return err
	}
	// A saved map is always in the usual form, whatever the options say of files.
	file, err := series.Game.Maps.Read(data, nil)
	if err != nil {
		return fmt.Errorf("your map %q cannot be played: %w", stemOf(name), err)
	}
	series.UseMaps(savedPrefix+name, file.Maps)
	return nil
}

// stemOf returns a file's name without its folder and its extension.
func stemOf(file string) string {
	name := path.Base(strings.ReplaceAll(file, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}

// mapTitle makes "Custom map" of "maps/custom_map.txt". A saved map keeps the name that it was given.
func mapTitle(path string) string {
	if strings.HasPrefix(path, savedPrefix) {
		return stemOf(path)
	}
	return capitalised(strings.NewReplacer("_", " ", "-", " ").Replace(stemOf(path)))
}

func capitalised(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// firstBoard returns the state and the picture of a series' first game, before any move.
func firstBoard(series schedule.Series, seats int) (game.State, sprites.Picture, error) {
	setup := series.Setup(0, seats)
	state, err := series.Game.Rules.New(setup)
	if err != nil {
		return nil, nil, err
	}
	return state, series.Game.Picture(state, sprites.Cast{Setup: setup, Names: make([]string, seats)}), nil
}

// thumbnails keeps a small picture of each map that has been shown, because a board takes hundreds of sprites.
type thumbnails map[thumbnailKey]*image.RGBA

type thumbnailKey struct {
	path string
	size image.Point
	skin *sprites.Skin
}

// draw shows a map as a series would play it, or a question mark if it cannot be played.
func (t thumbnails) draw(a *app, f *ui.Frame, series schedule.Series, path string, box image.Rectangle) {
	// Resizing the window makes new pictures in every tick.
	const mostKept = 64
	if box.Empty() {
		return
	}
	key := thumbnailKey{path: path, size: box.Size(), skin: f.Skin}
	if t[key] == nil {
		if len(t) >= mostKept {
			clear(t)
		}
		t[key] = a.makeThumbnail(series, key)
	}
	f.Sprite(t[key], box, sprites.Plain)
}

func (a *app) makeThumbnail(series schedule.Series, key thumbnailKey) *image.RGBA {
	raster := sprites.NewRaster(key.size)
	p := sprites.Painter{Canvas: raster, Skin: key.skin, Calm: true}
	var picture sprites.Picture
	err := a.loadMap(&series, key.path)
	if err == nil {
		_, picture, err = firstBoard(series, series.Game.MostSeats())
	}
	if err != nil {
		// Whoever tries to play it is told the error.
		p.Label("?", raster.Image.Rect, sprites.Style{Color: p.Colors.Bad, Scale: 2, Align: sprites.AlignCentre})
		return raster.Image
	}
	if style := series.Game.Window.StylePreview; style != nil {
		style(picture, a.prefs)
	}
	picture.DrawBoard(p, raster.Image.Rect)
	return raster.Image
}
