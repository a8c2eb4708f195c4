package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const skinCardHeight = 56

// skinGallery shows each skin by a few of its own figures.
type skinGallery struct {
	gallery ui.Gallery
	// loaded has the skins that are not in use, by name. One that cannot be loaded is nil.
	loaded map[string]*sprites.Skin
}

func (g *skinGallery) show(a *app, f *ui.Frame, form *ui.Form, box image.Rectangle) {
	g.gallery.Count = len(a.skins.names)
	g.gallery.Chosen = a.skins.current
	g.gallery.Least = image.Pt(ui.RowHeight, box.Dy())
	picked := form.Gallery(&g.gallery, box, func(card int, inside image.Rectangle) {
		skin := a.skins.skin
		if card != a.skins.current {
			skin = g.load(a.skins.names[card])
		}
		drawSkinSample(f, skin, inside)
	})
	if picked {
		a.useSkin(g.gallery.Chosen)
	}
}

func (g *skinGallery) load(name string) *sprites.Skin {
	if g.loaded == nil {
		g.loaded = map[string]*sprites.Skin{}
	}
	if _, tried := g.loaded[name]; !tried {
		// Its card shows a question mark, and choosing it tells the error.
		g.loaded[name], _, _ = assets.Skin(name)
	}
	return g.loaded[name]
}

func drawSkinSample(f *ui.Frame, skin *sprites.Skin, box image.Rectangle) {
	const side, gap = 32, 4
	if skin == nil {
		f.Label("?", box, sprites.Style{Scale: 2, Align: sprites.AlignCentre})
		return
	}
	p := sprites.Painter{Canvas: f.Canvas, Skin: skin}
	p.Fill(box, skin.Colors.Background)
	images := []string{"pacman1", "pineapple", "stone2", "wall", "star"}
	images = images[:ui.Clamp(box.Dx()/(side+gap), 1, len(images))]
	row := ui.Narrowed(box, len(images)*(side+gap))
	for i, name := range images {
		centre := sprites.Centre(sprites.Column(row, i, len(images), 0))
		p.Icon(name, sprites.Around(centre, side, side), sprites.Plain)
	}
}
