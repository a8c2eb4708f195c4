package scenes

import (
	"cmp"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

// player drives the scenes as a user does, with no display.
type player struct {
	*app
	t       *testing.T
	size    image.Point
	records []*game.Record
}

func newPlayer(t *testing.T, skinName string) *player {
	t.Helper()
	skin, _, err := assets.Skin(skinName)
	p := &player{t: t, size: startSize}
	p.app = testkit.Must(newApp(Window{Settings: settings.Default(), SkinName: skinName, Skin: testkit.Must(skin, err), Log: io.Discard, Finished: func(r *game.Record) error {
		p.records = append(p.records, r)
		return nil
	}}))
	p.Seed = new(int64(2021))
	t.Cleanup(p.close)
	return p
}

func (p *player) start(g *gamedef.Game, maps []string, players ...string) *player {
	series := schedule.NewSeries(g, 2021)
	series.Limits.MoveTime = time.Minute
	testkit.Must(series.LoadMaps(maps))
	if err := p.open(series, testkit.Must(entry.ResolveAll(p.t.Context(), g, players, entry.Config{}))); err != nil {
		p.t.Fatal(err)
	}
	return p
}

func (p *player) press(actions ...input.Action) {
	for _, action := range actions {
		p.update(input.Input{Pressed: action}, p.size)
	}
}

func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for start := time.Now(); !done(); p.press(0) {
		if time.Since(start) > 20*time.Second {
			p.t.Fatalf("gave up waiting until %s; the screen says %q", what, slices.Sorted(maps.Keys(p.texts())))
		}
	}
}

// reader is a canvas that notes where text is.
type reader struct {
	sprites.List
	texts map[string]image.Point
}

func (r *reader) Text(text string, at image.Point, _ int, _ color.NRGBA) {
	r.texts[text] = cmp.Or(r.texts[text], at)
}

func (p *player) texts() map[string]image.Point {
	r := &reader{texts: map[string]image.Point{}}
	p.drawing.Replay(r)
	return r.texts
}

func (p *player) sees(part string) bool {
	return strings.Contains(strings.Join(slices.Collect(maps.Keys(p.texts())), "\n"), part)
}

func (p *player) await(text string) {
	p.t.Helper()
	p.until("the screen says "+text, func() bool { return p.sees(text) })
}

func (p *player) clickAt(at image.Point) {
	p.update(input.Input{Pointer: at, Click: true, Moved: true}, p.size)
}

func (p *player) click(text string) {
	p.t.Helper()
	p.press(0) // The last frame may be of a scene that has just been left.
	p.until("the screen has "+text, func() bool { return p.texts()[text] != image.Point{} })
	p.clickAt(p.texts()[text].Add(image.Pt(3, 8)))
}

func (p *player) golden(name string) {
	p.t.Helper()
	// How far a fade has got depends on how long the scene's goroutines took.
	p.until("the fade is over", func() bool { return p.switched == 0 || p.tick-p.switched >= fadeTicks })
	raster := sprites.NewRaster(p.size)
	p.drawing.Replay(raster)
	testkit.Golden(p.t, name, raster.Image)
}
