package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

const (
	keyRowHeight = 22
	keyGap       = 10
	// keycapPadding is the room round a key's name, and keycapGap that between the name and what the key does.
	keycapPadding = 8
	keycapGap     = 4
)

// Key is an entry of the key bar. Clicking it is the same as pressing it.
type Key struct {
	Name, Does string
	// Action is 0 for an entry that only explains, such as the one for the arrows.
	Action input.Action
}

func (k Key) width() int {
	return sprites.TextWidth(k.Name) + keycapPadding + keycapGap + sprites.TextWidth(k.Does)
}

// KeyBar shows the keys along the bottom, in as many rows as they need, and takes that room from Area.
// Call it before reading the input, because a click on a key adds to the input.
func (f *Frame) KeyBar(keys ...Key) {
	rows := wrapKeys(keys, f.Area.Dx()-keyGap)
	bar := sprites.CutBottom(&f.Area, keyRowHeight*len(rows)+4, 0)
	f.Fill(bar, f.Colors.Panel)
	topEdge := sprites.CutTop(&bar, 1, 1)
	f.Fill(topEdge, f.Colors.Line)
	for _, row := range rows {
		line := sprites.CutTop(&bar, keyRowHeight, 0)
		line.Min.X += (line.Dx() - row.width) / 2
		for _, key := range row.keys {
			f.showKey(key, sprites.CutLeft(&line, key.width(), keyGap))
		}
	}
}

type keyRow struct {
	keys  []Key
	width int
}

// wrapKeys breaks keys into rows of at most some width.
func wrapKeys(keys []Key, width int) []keyRow {
	var rows []keyRow
	for _, key := range keys {
		last := len(rows) - 1
		if last >= 0 && rows[last].width+keyGap+key.width() <= width {
			rows[last].keys = append(rows[last].keys, key)
			rows[last].width += keyGap + key.width()
		} else {
			rows = append(rows, keyRow{keys: []Key{key}, width: key.width()})
		}
	}
	return rows
}

func (f *Frame) showKey(key Key, box image.Rectangle) {
	textColor := f.Colors.Dim
	if key.Action != 0 && f.Hovers(box) {
		textColor = f.Colors.Accent
	}
	if f.Clicked(box) {
		f.In.Pressed |= key.Action
	}
	keycap := sprites.CutLeft(&box, sprites.TextWidth(key.Name)+keycapPadding, keycapGap)
	keycap.Min.Y += 2
	keycap.Max.Y -= 2
	f.Fill(keycap, f.Colors.Line)
	f.Label(key.Name, keycap, sprites.Style{Align: sprites.AlignCentre})
	f.Label(key.Does, box, sprites.Style{Color: textColor})
}
