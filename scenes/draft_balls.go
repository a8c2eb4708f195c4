package scenes

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// ballDraft holds each ball's type. Its rows count from the bottom, so it grows at the top.
type ballDraft struct {
	grid
	colors []color.NRGBA
}

func newBallDraft(text string) draft {
	m, err := ballfight.ParseMap([]byte(text), false)
	d := &ballDraft{grid{map[image.Point]int{}, image.Pt(12, 11)}, slices.Concat(m.Colors, iconColors[min(len(m.Colors), len(iconColors)):])}
	if err == nil {
		d.extent = image.Pt(m.Board.Size())
	}
	for i := range d.extent.X * d.extent.Y {
		d.cells[image.Pt(i%d.extent.X, i/d.extent.X)] = m.Board.At(i%d.extent.X, i/d.extent.X)
	}
	return d
}

func (d *ballDraft) text() string {
	text := fmt.Appendf(nil, "%d %d\n%d\n", d.extent.X, d.extent.Y, len(d.colors))
	for _, c := range d.colors {
		text = fmt.Appendln(text, c.R, c.G, c.B)
	}
	for y := range d.extent.Y {
		for x := range d.extent.X {
			text = fmt.Appendf(text, "%d ", d.cells[image.Pt(x, y)])
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

func (d *ballDraft) clone() draft { return &ballDraft{d.copied(), d.colors} }

func (d *ballDraft) resize(size image.Point) {
	if min(size.X, size.Y) >= 1 && max(size.X, size.Y) <= ballfight.MaxSide {
		d.extent = size
	}
}

func (d *ballDraft) brushes() []string {
	names := []string{"empty"}
	for i := range d.colors {
		names = append(names, fmt.Sprint("ball ", i+1))
	}
	return names
}

func (d *ballDraft) paint(cell image.Point, brush int) bool {
	d.cells[image.Pt(cell.X, d.extent.Y-1-cell.Y)] = brush
	return true
}

func (d *ballDraft) draw(f *ui.Frame, area image.Rectangle) image.Rectangle {
	side := min(48, (area.Dx()-8)/d.extent.X, (area.Dy()-8)/d.extent.Y)
	area = sprites.Around(sprites.Centre(area), side*d.extent.X, side*d.extent.Y)
	f.Panel(area.Inset(-4), f.Colors.Dim)
	for i := range d.extent.X * d.extent.Y {
		x, y := i%d.extent.X, i/d.extent.X
		box := cellBox(area, d.extent, image.Pt(x, d.extent.Y-1-y))
		f.Icon("socket", box, sprites.Plain)
		if kind := d.cells[image.Pt(x, y)]; kind > 0 {
			f.Ball(kind, d.colors[kind-1], box)
		}
	}
	return area
}

func (d *ballDraft) status() (string, bool) {
	balls := 0
	for cell, kind := range d.cells {
		if kind > 0 && cell.In(image.Rectangle{Max: d.extent}) {
			balls++
		}
	}
	return sprites.Count(balls, "ball") + ". They fall and close up to the left when the map is loaded.", balls > 0
}
