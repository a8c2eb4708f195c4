package sprites

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game/pacman"
)

const (
	ticksPerSample = 30
	// chartDivisions is the number of steps between the labels on each axis.
	chartDivisions = 4
)

// The space round the plot, which holds the labels.
const (
	plotMarginLeft   = 40
	plotMarginTop    = 14
	plotMarginRight  = 18
	plotMarginBottom = 24
)

// scoreChart shows Pacman's scores over time.
type scoreChart struct {
	// samples holds the scores at every ticksPerSample ticks, as samples[time][seat].
	samples [][]int
	// length is the game's, in ticks.
	length int
}

func (c *scoreChart) addSample(scores []int) {
	c.samples = append(c.samples, scores)
}

// DrawChart paints only the chart of the scores over time. It draws nothing in an area too small for its labels.
func (v *Pacman) DrawChart(p Painter, area image.Rectangle) {
	if area.Dx() > plotMarginLeft+plotMarginRight && area.Dy() > plotMarginTop+plotMarginBottom {
		v.chart.draw(p, area)
	}
}

func (c *scoreChart) draw(p Painter, area image.Rectangle) {
	p.Panel(area, p.Colors.Line)
	plot := image.Rect(
		area.Min.X+plotMarginLeft,
		area.Min.Y+plotMarginTop,
		area.Max.X-plotMarginRight,
		area.Max.Y-plotMarginBottom,
	)
	topScore := c.topScore()
	drawChartAxes(p, area, plot, topScore, c.ticksShown())

	// The first seat is drawn last, so that it is never hidden.
	seats := len(c.samples[0])
	for seat := seats - 1; seat >= 0; seat-- {
		c.drawLine(p, seat, plot, topScore)
	}
}

// ticksShown is the time at the right of the chart. It grows with the game, so that the lines fill the chart early.
func (c *scoreChart) ticksShown() int {
	const step = 20 * pacman.TicksPerSecond
	played := (len(c.samples) - 1) * ticksPerSample
	return min(c.length, (played/step+1)*step)
}

// topScore is the score at the top of the chart. It is above every sample, and divides into round steps.
func (c *scoreChart) topScore() int {
	highest := 0
	for _, scores := range c.samples {
		highest = max(highest, slices.Max(scores))
	}
	return chartDivisions * roundUpStep(highest/chartDivisions+1)
}

// roundUpStep returns the first round number that is at least n.
func roundUpStep(n int) int {
	steps := [...]int{25, 50, 75, 100, 150, 200}
	for scale := 1; ; scale *= 10 {
		for _, step := range steps {
			if step*scale >= n {
				return step * scale
			}
		}
	}
}

// drawChartAxes draws the level grid lines, the scores on their left, and the times under the plot.
func drawChartAxes(p Painter, area, plot image.Rectangle, topScore, ticksShown int) {
	const (
		scoreLabelWidth = 36
		timeLabelWidth  = 24
		// timeLabelDrop is the distance from the plot down to the middle of a time.
		timeLabelDrop = 11
	)
	style := Style{Color: p.Colors.Dim, Align: AlignRight}
	allScoresFit := plot.Dy() >= chartDivisions*LineHeight
	for i := range chartDivisions + 1 {
		y := plot.Max.Y - plot.Dy()*i/chartDivisions
		p.Fill(Box(plot.Min.X, y, plot.Dx(), 1), p.Colors.Line)
		if allScoresFit || i == 0 || i == chartDivisions {
			score := topScore * i / chartDivisions
			p.Label(strconv.Itoa(score), Box(area.Min.X, y-LineHeight/2, scoreLabelWidth, LineHeight), style)
		}

		x := plot.Min.X + plot.Dx()*i/chartDivisions
		elapsed := ticksToDuration(ticksShown * i / chartDivisions)
		timeBox := Around(image.Pt(x, plot.Max.Y+timeLabelDrop), timeLabelWidth, LineHeight)
		p.Label(formatClock(elapsed), timeBox, style)
	}
}

// drawLine draws a seat's score as a staircase, with its pacman at the end.
func (c *scoreChart) drawLine(p Painter, seat int, plot image.Rectangle, topScore int) {
	const iconOffset = 6
	pointOf := func(sample int) image.Point {
		return image.Point{
			X: plot.Min.X + plot.Dx()*sample*ticksPerSample/c.ticksShown(),
			Y: plot.Max.Y - plot.Dy()*c.samples[sample][seat]/topScore,
		}
	}
	from := pointOf(0)
	last := len(c.samples) - 1
	for sample := 1; sample <= last; sample++ {
		// Samples at the same height are drawn as one step, which saves time in every frame.
		to := pointOf(sample)
		if to.Y != from.Y || sample == last {
			drawStairStep(p, from, to, p.Colors.Seats[seat])
			from = to
		}
	}
	iconCentre := from.Add(image.Pt(iconOffset, 0))
	p.Icon(pacmanImage(seat), squareAround(iconCentre, iconSize), Plain)
}

// drawStairStep joins two points with a line that goes right, and then up or down.
func drawStairStep(p Painter, from, to image.Point, c color.NRGBA) {
	const thickness = 2
	top := min(from.Y, to.Y)
	p.Fill(Box(from.X, from.Y-thickness/2, to.X-from.X, thickness), c)
	p.Fill(Box(to.X-thickness/2, top-thickness/2, thickness, abs(to.Y-from.Y)+thickness), c)
}
