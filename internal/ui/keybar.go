package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Key is an entry of the key bar. Clicking it is the same as pressing it.
type Key struct {
	Name, Does string
	Action     input.Action
}

const keyRow = 22

// KeyBar shows the keys along the bottom, in as many rows as they need, and
// takes that room from Area. Call it before reading the input.
func (f *Frame) KeyBar(keys ...Key) {
	const gap = 10
	width := func(k Key) int { return sprites.TextWidth(k.Name) + sprites.TextWidth(k.Does) + 12 }
	rows, widths := [][]Key{nil}, []int{-gap}
	for _, key := range keys {
		if widths[len(widths)-1]+gap+width(key) > f.Area.Dx()-gap {
			rows, widths = append(rows, nil), append(widths, -gap)
		}
		last := len(rows) - 1
		rows[last], widths[last] = append(rows[last], key), widths[last]+gap+width(key)
	}
	bar := sprites.CutBottom(&f.Area, keyRow*len(rows)+4, 0)
	f.Fill(bar, f.Colors.Panel)
	f.Fill(sprites.CutTop(&bar, 1, 1), f.Colors.Line)
	for i, row := range rows {
		line := sprites.CutTop(&bar, keyRow, 0)
		line.Min.X += (line.Dx() - widths[i]) / 2
		for _, key := range row {
			f.key(key, sprites.CutLeft(&line, width(key), gap))
		}
	}
}

func (f *Frame) key(key Key, box image.Rectangle) {
	ink := f.Colors.Dim
	if key.Action != 0 && f.Hovers(box) {
		ink = f.Colors.Accent
	}
	if f.Clicked(box) {
		f.In.Pressed |= key.Action
	}
	keycap := sprites.CutLeft(&box, sprites.TextWidth(key.Name)+8, 4)
	keycap.Min.Y, keycap.Max.Y = keycap.Min.Y+2, keycap.Max.Y-2
	f.Fill(keycap, f.Colors.Line)
	f.Label(key.Name, keycap, sprites.Style{Align: sprites.AlignCentre})
	f.Label(key.Does, box, sprites.Style{Color: ink})
}
