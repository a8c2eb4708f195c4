package ui

import (
	"image"
	"image/color"
	"strings"

	"github.com/botcade/botcade/sprites"
)

// Symbol is a tiny picture for a button. Its rows are parted by spaces, and # is a pixel.
type Symbol string

// The symbols.
const (
	LeftSymbol    Symbol = "...## ..##. .##.. ##... .##.. ..##. ...##"
	RightSymbol   Symbol = "##... .##.. ..##. ...## ..##. .##.. ##..."
	BackSymbol    Symbol = "...#..... ..##..... .######## ######### .######## ..##..... ...#....."
	PauseSymbol   Symbol = "##..## ##..## ##..## ##..## ##..## ##..## ##..##"
	PlaySymbol    Symbol = "##..... ####... ######. ####### ######. ####... ##....."
	MenuSymbol    Symbol = "######## ######## ........ ######## ######## ........ ######## ########"
	WholeSymbol   Symbol = "###...### #.......# #.......# ....#.... #.......# #.......# ###...###"
	EarlierSymbol Symbol = "#....## #..#### #.##### ####### #.##### #..#### #....##"
	LaterSymbol   Symbol = "##....# ####..# #####.# ####### #####.# ####..# ##....#"
)

func (f *Frame) drawSymbol(symbol Symbol, box image.Rectangle, ink color.NRGBA) {
	const pixel = 2
	rows := strings.Fields(string(symbol))
	corner := sprites.Around(sprites.Centre(box), pixel*len(rows[0]), pixel*len(rows)).Min
	for y, row := range rows {
		for x, mark := range row {
			if mark == '#' {
				f.Fill(sprites.Box(corner.X+pixel*x, corner.Y+pixel*y, pixel, pixel), ink)
			}
		}
	}
}
