package sprites

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
)

// HeatMapper is a Picture that can show where a player spent its time.
type HeatMapper interface {
	// DrawHeatMap paints the whole board into an area, with a key under it. ticks[x][y] is the time spent on the cell
	// that Place calls x, y.
	DrawHeatMap(p Painter, area image.Rectangle, ticks [][]int)
}

// DrawHeatMap implements HeatMapper.
func (v *Pacman) DrawHeatMap(p Painter, area image.Rectangle, ticks [][]int) {
	const wallShade = 0.45
	area.Max.Y -= LineHeight + cardGap
	if area.Empty() {
		return
	}
	port := wholeViewport(v.maze.Map, area)
	p.Sprite(v.maze.imageFor(p.Skin, port.maze.Size()), port.maze, Plain)
	p.Fill(port.maze, Fade(p.Colors.Background, wallShade))

	most := 0
	for _, row := range ticks {
		if len(row) > 0 {
			most = max(most, slices.Max(row))
		}
	}
	for x, row := range ticks {
		for y, spent := range row {
			if spent > 0 && v.maze.contains(x, y) {
				topLeft := port.project(mazePoint{x: float64(y), y: float64(x)})
				bottomRight := port.project(mazePoint{x: float64(y + 1), y: float64(x + 1)})
				box := image.Rectangle{Min: topLeft, Max: bottomRight}
				if v.maze.Map.IsWall(x, y) {
					// A pacman in a cloak has been here. A dot keeps the maze readable.
					box = box.Inset(box.Dx() / 3)
				}
				p.Fill(box, heatColor(heatOf(spent, most)))
			}
		}
	}
	drawHeatKey(p, Box(area.Min.X, port.maze.Max.Y+cardGap, area.Dx(), LineHeight), most)
}

// heatOf goes by the square root, so that one long wait does not make all the rest of the way look alike.
func heatOf(spent, most int) float64 {
	return math.Sqrt(float64(spent) / float64(most))
}

// heatColors run from cold to hot. Each is brighter than the one before, so they do not rely on telling hues apart.
var heatColors = [...]color.NRGBA{
	{R: 0x5a, G: 0x18, B: 0x6e, A: opaque},
	{R: 0xc8, G: 0x32, B: 0x5a, A: opaque},
	{R: 0xfa, G: 0x8c, B: 0x1e, A: opaque},
	{R: 0xff, G: 0xfa, B: 0xb4, A: opaque},
}

// heatColor takes a heat from 0 to 1.
func heatColor(heat float64) color.NRGBA {
	place := clampShare(heat) * float64(len(heatColors)-1)
	colder := min(int(place), len(heatColors)-2)
	share := place - float64(colder)
	mix := func(from, to uint8) uint8 {
		return uint8(nearestInt(float64(from)*(1-share) + float64(to)*share))
	}
	from := heatColors[colder]
	to := heatColors[colder+1]
	return color.NRGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: opaque}
}

func drawHeatKey(p Painter, line image.Rectangle, mostTicks int) {
	const (
		swatches    = 12
		swatchWidth = 8
		cold        = "passed by"
	)
	hot := fmt.Sprintf("%.1f s in all", ticksToDuration(mostTicks).Seconds())
	width := TextWidth(cold) + swatches*swatchWidth + TextWidth(hot) + 2*sectionGap
	if mostTicks == 0 || width > line.Dx() {
		return
	}
	line = Around(Centre(line), width, line.Dy())
	p.Label(cold, CutLeft(&line, TextWidth(cold), sectionGap), Style{Color: p.Colors.Dim})
	for i := range swatches {
		p.Fill(shrink(CutLeft(&line, swatchWidth, 0), 0, cardGap), heatColor(float64(i)/(swatches-1)))
	}
	p.Label(hot, line, Style{Color: p.Colors.Dim, Align: AlignRight})
}
