package sprites

import (
	"image"
	"slices"
	"strconv"
	"time"

	"github.com/botcade/botcade/game/pacman"
)

const (
	sampleTicks = 30
	fullSamples = pacman.GameTicks / sampleTicks
)

// chart shows Pacman's scores over time.
type chart struct {
	// samples holds each seat's score, every sampleTicks.
	samples [][]int
}

func (c *chart) draw(p Painter, area image.Rectangle) {
	p.Panel(area, p.Colors.Line)
	plot := image.Rect(area.Min.X+40, area.Min.Y+14, area.Max.X-18, area.Max.Y-24)
	dim := Style{Color: p.Colors.Dim, Align: AlignRight}
	highest := 0
	for _, scores := range c.samples {
		highest = max(highest, slices.Max(scores))
	}
	const divisions = 4
	top := divisions * roundStep(highest/divisions+1)
	for i := range divisions + 1 {
		y := plot.Max.Y - plot.Dy()*i/divisions
		p.Fill(Box(plot.Min.X, y, plot.Dx(), 1), p.Colors.Line)
		if plot.Dy() >= divisions*LineHeight || i%divisions == 0 {
			p.Label(strconv.Itoa(top*i/divisions), Box(area.Min.X, y-LineHeight/2, 36, LineHeight), dim)
		}
		elapsed := time.Duration(pacman.GameTicks/pacman.TicksPerSecond*i/divisions) * time.Second
		p.Label(clockText(elapsed), Around(image.Pt(plot.Min.X+plot.Dx()*i/divisions, plot.Max.Y+11), 24, LineHeight), dim)
	}
	for seat := len(c.samples[0]) - 1; seat >= 0; seat-- {
		point := func(i int) image.Point {
			return image.Pt(plot.Min.X+plot.Dx()*i/fullSamples, plot.Max.Y-plot.Dy()*c.samples[i][seat]/top)
		}
		// A level stretch is one rectangle, which keeps a frame cheap.
		from, last := point(0), len(c.samples)-1
		for i := 1; i <= last; i++ {
			if to := point(i); to.Y != from.Y || i == last {
				p.Fill(Box(from.X, from.Y-1, to.X-from.X, 2), p.Colors.Seats[seat])
				p.Fill(Box(to.X-1, min(from.Y, to.Y)-1, 2, max(from.Y-to.Y, to.Y-from.Y)+2), p.Colors.Seats[seat])
				from = to
			}
		}
		p.Icon("pacman"+strconv.Itoa(seat+1), Around(from.Add(image.Pt(6, 0)), 16, 16), Plain)
	}
}

// roundStep returns the first round number that is at least n.
func roundStep(n int) int {
	for scale := 1; ; scale *= 10 {
		for _, step := range [...]int{25, 50, 75, 100, 150, 200} {
			if step*scale >= n {
				return step * scale
			}
		}
	}
}
