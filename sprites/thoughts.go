package sprites

import (
	"image"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
)

// maxThoughtCells bounds what one decision can draw.
const maxThoughtCells = 500

// HasThoughts reports whether a decision's debug text asks to draw anything.
func HasThoughts(d *game.Decision) bool {
	return strings.HasPrefix(d.Debug, "@") || strings.Contains(d.Debug, "\n@")
}

// Thoughts draws a decision's @mark, @path and @say lines over the board that the picture last drew.
func (p Painter) Thoughts(picture Picture, d *game.Decision) {
	ink, budget := picture.Badge(p, d.Seat, image.Rectangle{}), maxThoughtCells
	for line := range strings.Lines(d.Debug) {
		verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		if verb == "@say" {
			text := Shorten(rest, 300)
			plate := Around(picture.Voice(d.Seat), TextWidth(text)+12, LineHeight+4)
			plate = plate.Add(image.Pt(max(0, -plate.Min.X), 0))
			p.Panel(plate, ink)
			p.Label(text, plate, Style{Align: AlignCentre})
		}
		if verb != "@mark" && verb != "@path" {
			continue
		}
		var previous image.Rectangle
		for numbers := strings.Fields(rest); len(numbers) >= 2 && budget > 0; numbers, budget = numbers[2:], budget-1 {
			x, badX := strconv.Atoi(numbers[0])
			y, badY := strconv.Atoi(numbers[1])
			cell := picture.Place(x, y)
			switch {
			case badX != nil || badY != nil || cell.Empty():
			case verb == "@mark":
				p.Fill(cell, Fade(ink, 0.25))
				p.Frame(cell.Inset(-1), 2, ink)
			default:
				p.trail(previous, cell, ink)
				previous = cell
			}
		}
	}
}

// trail dots the way from one cell to the next. A step across a border is left out.
func (p Painter) trail(from, to image.Rectangle, ink color.NRGBA) {
	size, way := max(2, to.Dx()/8), Centre(from).Sub(Centre(to))
	p.Fill(Around(Centre(to), 2*size, 2*size), ink)
	length := max(way.X, -way.X, way.Y, -way.Y)
	for along := 0; !from.Empty() && length <= 8*to.Dx() && along < length; along += 2 * size {
		p.Fill(Around(Centre(to).Add(way.Mul(along).Div(length)), size, size), ink)
	}
}

// Sparks draws a ring of particles that has flown some share of its way, unless motion is reduced.
func (p Painter) Sparks(centre image.Point, radius int, progress float64, ink color.NRGBA) {
	const count = 10
	for i := 0; i < count && progress < 1 && !p.Calm; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / count)
		reach := float64(radius) * math.Sqrt(progress) * (1 - 0.3*float64(i%2))
		p.Fill(Around(centre.Add(image.Pt(int(cos*reach), int(sin*reach))), 2+radius/24, 2+radius/24), Fade(ink, 2*(1-progress)))
	}
}
