package tune

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/botcade/botcade/sprites"
)

// These sizes are in the plot's own pixels, which are drawn enlarged.
const (
	plotWidth   = 480
	panelHeight = 116
	plotMargin  = 8
	plotZoom    = 2
)

// plot draws a panel for each number. result is nil until the test is over.
func (t *Tuning) plot(skin *sprites.Skin, result *Result) *image.RGBA {
	columns := min(2, len(t.Params))
	rows := (len(t.Params) + columns - 1) / columns
	const headingHeight = 3*sprites.LineHeight + plotMargin
	size := image.Pt(plotWidth, plotMargin+headingHeight+rows*(panelHeight+plotMargin))
	raster := sprites.NewRaster(size)
	painter := sprites.Painter{Canvas: raster, Skin: skin}
	painter.Fill(raster.Image.Bounds(), skin.Colors.Background)

	area := raster.Image.Bounds().Inset(plotMargin)
	t.drawHeading(painter, sprites.CutTop(&area, headingHeight, 0), result)
	var row image.Rectangle
	for i, best := range t.search.best() {
		if i%columns == 0 {
			row = sprites.CutTop(&area, panelHeight, plotMargin)
		}
		t.drawPanel(painter, sprites.Column(row, i%columns, columns, plotMargin), i, best)
	}

	enlarged := sprites.NewRaster(size.Mul(plotZoom))
	enlarged.Sprite(raster.Image, enlarged.Image.Bounds(), sprites.Plain)
	return enlarged.Image
}

func (t *Tuning) drawHeading(p sprites.Painter, box image.Rectangle, result *Result) {
	line := func(text string, style sprites.Style) {
		p.Label(text, sprites.CutTop(&box, sprites.LineHeight, 0), style)
	}
	line(fmt.Sprintf("Tuning %s in %s", t.Player.Name, t.Series.Game.Title), sprites.Style{Color: p.Colors.Accent})
	if result == nil {
		line(fmt.Sprintf("%d of %d pairs played.", len(t.search.leads), t.Pairs), sprites.Style{})
		line("Not yet tested against the start.", sprites.Style{Color: p.Colors.Dim})
		return
	}
	ink := p.Colors.Dim
	switch result.Test.Verdict {
	case Better:
		ink = p.Colors.Good
	case Worse:
		ink = p.Colors.Bad
	}
	line(t.scoreText(result.Test)+".", sprites.Style{})
	line("Verdict: "+verdictText(result.Test), sprites.Style{Color: ink})
}

// drawPanel draws the path of parameter i, over the whole of its range.
func (t *Tuning) drawPanel(p sprites.Painter, box image.Rectangle, i int, best float64) {
	const gap = 4
	param := t.Params[i]
	p.Panel(box, p.Colors.Line)
	box = box.Inset(gap + 2)
	dimLeft := sprites.Style{Color: p.Colors.Dim}
	dimRight := sprites.Style{Color: p.Colors.Dim, Align: sprites.AlignRight}

	title := sprites.CutTop(&box, sprites.LineHeight, gap)
	change := numberText(param.Start) + " → " + numberText(best)
	p.Label(change, sprites.CutRight(&title, sprites.TextWidth(change), gap), sprites.Style{Color: p.Colors.Accent})
	p.Label(param.Name, title, sprites.Style{})

	low := numberText(param.Low)
	high := numberText(param.High)
	axis := sprites.CutLeft(&box, max(sprites.TextWidth(low), sprites.TextWidth(high)), gap)
	below := sprites.CutBottom(&box, sprites.LineHeight-gap, 2)
	axis.Max.Y = box.Max.Y
	p.Label(high, sprites.CutTop(&axis, sprites.LineHeight-gap, 0), dimRight)
	p.Label(low, sprites.CutBottom(&axis, sprites.LineHeight-gap, 0), dimRight)
	p.Label("0", below, dimLeft)
	p.Label(strconv.Itoa(t.Pairs)+" pairs", below, dimRight)

	p.Fill(box, p.Colors.Background)
	drawDashes(p, box, heightOf(box, param.placeOf(param.Start)), p.Colors.Dim)
	t.drawPath(p, box, i)
}

// heightOf returns the row of pixels for a place in a range.
func heightOf(box image.Rectangle, place float64) int {
	return box.Max.Y - 1 - int(math.Round(place*float64(box.Dy()-1)))
}

func drawDashes(p sprites.Painter, box image.Rectangle, y int, ink color.NRGBA) {
	const dash = 2
	for x := box.Min.X; x+dash <= box.Max.X; x += 2 * dash {
		p.Fill(sprites.Box(x, y, dash, 1), ink)
	}
}

// drawPath ends where the search has got to.
func (t *Tuning) drawPath(p sprites.Painter, box image.Rectangle, i int) {
	steps := (t.Pairs + t.Batch - 1) / t.Batch
	lastY := heightOf(box, t.search.path[0][i])
	for column := range box.Dx() {
		step := float64(column*steps) / float64(max(1, box.Dx()-1))
		if int(math.Ceil(step)) >= len(t.search.path) {
			return
		}
		before := t.search.path[int(step)][i]
		after := t.search.path[int(math.Ceil(step))][i]
		x := box.Min.X + column
		y := heightOf(box, before+(after-before)*(step-math.Floor(step)))
		p.Fill(image.Rect(x, y, x+1, box.Max.Y), sprites.Fade(p.Colors.Accent, 0.15))
		p.Fill(image.Rect(x, min(y, lastY), x+1, max(y, lastY)+1), p.Colors.Accent)
		lastY = y
	}
}
