package ladder

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	// chartedVersions is how many fit side by side on a phone.
	chartedVersions = 10
	// maxTickGaps is the most gaps between a chart's grid lines, before its ends are rounded outwards.
	maxTickGaps = 4
)

// chart is the history of an entrant's ratings. Its positions are percentages of its size, from the top left.
type chart struct {
	Ticks  []tick
	Curves []curve
	// bottom and top are the ratings at its edges.
	bottom, top int
}

type tick struct {
	Y     float64
	Label string
}

// curve is one version's rating over its games, in a column of its own.
type curve struct {
	Version int
	// Line and Band, which is the interval, are the points of SVG shapes.
	Line, Band          string
	MiddleX, EndX, EndY float64
}

// chartOf returns nil if no version has a rating yet.
func chartOf(versions []versionHistory) *chart {
	rated := slices.DeleteFunc(slices.Clone(versions), func(v versionHistory) bool { return len(v.Ratings) == 0 })
	rated = rated[max(0, len(rated)-chartedVersions):]
	if len(rated) == 0 {
		return nil
	}
	c := &chart{}
	c.scaleTo(rated)
	width := 100 / float64(len(rated))
	for i, v := range rated {
		c.Curves = append(c.Curves, c.curveOf(v, width*float64(i), width))
	}
	return c
}

// scaleTo makes room for every interval, and puts the grid lines at round numbers.
func (c *chart) scaleTo(versions []versionHistory) {
	low := math.MaxInt
	high := math.MinInt
	for _, v := range versions {
		for _, point := range v.Ratings {
			low = min(low, point.Low)
			high = max(high, point.High)
		}
	}
	step := 25
	for high-low > maxTickGaps*step {
		step *= 2
	}
	c.bottom = step * int(math.Floor(float64(low)/float64(step)))
	c.top = step * int(math.Floor(float64(high)/float64(step))+1)
	for elo := c.bottom; elo <= c.top; elo += step {
		c.Ticks = append(c.Ticks, tick{Y: c.y(elo), Label: fmt.Sprintf("%+d", elo)})
	}
}

func (c *chart) y(elo int) float64 {
	return 100 * float64(c.top-elo) / float64(c.top-c.bottom)
}

func (c *chart) curveOf(v versionHistory, left, width float64) curve {
	// A gap on each side keeps one version apart from the next.
	start := left + 0.05*width
	length := 0.9 * width
	first := v.Ratings[0]
	last := v.Ratings[len(v.Ratings)-1]

	var line, upper, lower []string
	add := func(x float64, point ratingPoint) {
		line = append(line, fmt.Sprintf("%.2f,%.2f", x, c.y(point.Elo)))
		upper = append(upper, fmt.Sprintf("%.2f,%.2f", x, c.y(point.High)))
		lower = append(lower, fmt.Sprintf("%.2f,%.2f", x, c.y(point.Low)))
	}
	if last.Games <= first.Games {
		// A single rating is drawn across the whole column.
		add(start, last)
		add(start+length, last)
	} else {
		for _, point := range v.Ratings {
			add(start+length*float64(point.Games-first.Games)/float64(last.Games-first.Games), point)
		}
	}
	slices.Reverse(lower)
	return curve{
		Version: v.Version,
		Line:    strings.Join(line, " "),
		Band:    strings.Join(slices.Concat(upper, lower), " "),
		MiddleX: left + width/2,
		EndX:    start + length,
		EndY:    c.y(last.Elo),
	}
}
