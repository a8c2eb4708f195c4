package games

import (
	"bytes"
	"image"
	"io/fs"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
	"github.com/botcade/botcade/internal/viewer/player"
	"github.com/botcade/botcade/maps"
	"github.com/botcade/botcade/sprites"
)

func TestEachGameIsAsTheCatalogHasIt(t *testing.T) {
	for _, full := range catalog.All() {
		t.Run(full.Name, func(t *testing.T) {
			small, err := Find(full.Name)
			if err != nil {
				t.Fatalf("add %s to games.go, and run `go run ./internal/tools/viewerwasm`: %v", full.Name, err)
			}
			sameTiming := (small.Window.RealTime == nil) == (full.Window.RealTime == nil)
			if small.Title != full.Title || !slices.Equal(small.Seats, full.Seats) || !sameTiming {
				t.Errorf("it is described as %+v", small)
			}
			compare(t, full, small, gametest.Series(full, 1))

			// These change how a map's file is read and what a move does, where a game has them.
			withOptions := gametest.Series(full, 2)
			if full.HasOption("top-first") {
				withOptions.Options = map[string]string{"top-first": "true", "min-group": "2"}
			}
			shipped := testkit.Must(fs.Glob(maps.Files, "*"+full.Maps.Extension))
			testkit.Must(withOptions.LoadMaps([]string{"maps/" + shipped[0]}))
			compare(t, full, small, withOptions)
		})
	}
}

// compare plays a game by the catalog's description, and replays it by both.
func compare(t *testing.T, full, small *gamedef.Game, series schedule.Series) {
	t.Helper()
	record := gametest.Play(t, series, slices.Repeat([]string{full.Bots.Filler}, full.MostSeats())...)
	position := len(record.Decisions) / 2
	var pictures [][]byte
	for _, g := range []*gamedef.Game{full, small} {
		p, err := player.New(g, record)
		testkit.Check(t, err)
		p.Seek(position)
		raster := sprites.NewRaster(image.Pt(640, 400))
		p.Draw(p.Painter(raster), raster.Image.Rect, position)
		pictures = append(pictures, raster.Image.Pix)
	}
	if !bytes.Equal(pictures[0], pictures[1]) {
		t.Errorf("the pictures of seed %d differ", record.Setup.Seed)
	}
}
