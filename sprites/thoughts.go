package sprites

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
)

// maxThoughtCells limits the cells that one decision can draw, so that a bot cannot slow the window down.
const maxThoughtCells = 500

// HasThoughts reports whether a decision's debug text asks to draw anything, with a line that starts with @.
func HasThoughts(d *game.Decision) bool {
	return strings.HasPrefix(d.Debug, "@") || strings.Contains(d.Debug, "\n@")
}

// Thoughts draws a decision's @mark, @path and @say lines over the board that the picture last drew.
// A bot writes those lines with the methods of game.Notes.
func (p Painter) Thoughts(picture Picture, d *game.Decision) {
	// With an empty area, Badge draws nothing and only returns the colour.
	seatColor := picture.Badge(p, d.Seat, image.Rectangle{})
	bounds := Box(0, -farAway, farAway, 2*farAway)
	speakerShows := true
	// Only Pacman's board can be partly out of view.
	if maze, isPacman := picture.(*Pacman); isPacman {
		bounds = maze.board
		speakerShows = maze.isInView(d.Seat)
		p.Clip(bounds)
		defer p.Clip(Everywhere)
	}
	cellsLeft := maxThoughtCells
	for line := range strings.Lines(d.Debug) {
		command, arguments, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch command {
		case "@say":
			if speakerShows {
				p.drawSpeech(arguments, picture.Voice(d.Seat), bounds, seatColor)
			}
		case "@mark":
			cells, pairsRead := readCells(picture, arguments, cellsLeft)
			cellsLeft -= pairsRead
			p.drawMarks(cells, seatColor)
		case "@path":
			cells, pairsRead := readCells(picture, arguments, cellsLeft)
			cellsLeft -= pairsRead
			p.drawPath(cells, seatColor)
		}
	}
}

// readCells reads up to maxPairs pairs of x and y, and returns where those cells are on the screen.
// A cell that is out of view, or not on the board, is an empty rectangle. A pair that is not numbers is left out.
func readCells(picture Picture, text string, maxPairs int) (cells []image.Rectangle, pairsRead int) {
	words := strings.Fields(text)
	pairsRead = min(len(words)/2, maxPairs)
	for i := range pairsRead {
		x, errX := strconv.Atoi(words[2*i])
		y, errY := strconv.Atoi(words[2*i+1])
		if errX != nil || errY != nil {
			continue
		}
		cells = append(cells, picture.Place(x, y))
	}
	return cells, pairsRead
}

func (p Painter) drawSpeech(text string, centre image.Point, bounds image.Rectangle, edge color.NRGBA) {
	const (
		maxWidth = 300
		paddingX = 6
		paddingY = 2
	)
	text = Shorten(text, maxWidth)
	box := Around(centre, TextWidth(text)+2*paddingX, LineHeight+2*paddingY)
	box = moveInto(box, bounds)
	p.Panel(box, edge)
	p.Label(text, box, Style{Align: AlignCentre})
}

func (p Painter) drawMarks(cells []image.Rectangle, c color.NRGBA) {
	const fillOpacity = 0.25
	for _, cell := range cells {
		if cell.Empty() {
			continue
		}
		p.Fill(cell, Fade(c, fillOpacity))
		p.Frame(cell.Inset(-1), borderWidth, c)
	}
}

// drawPath draws a large dot on each cell, and a line of small dots back to the cell before it.
func (p Painter) drawPath(cells []image.Rectangle, c color.NRGBA) {
	const (
		minDotSize = 2
		// A small dot is this many times narrower than a cell.
		dotsPerCell = 8
		// A step of more cells than this is taken to cross a border, and gets no line.
		maxStepCells = 8
	)
	for i, cell := range cells {
		if cell.Empty() {
			continue
		}
		dotSize := max(minDotSize, cell.Dx()/dotsPerCell)
		p.Fill(squareAround(Centre(cell), 2*dotSize), c)
		if i == 0 || cells[i-1].Empty() {
			continue
		}
		back := Centre(cells[i-1]).Sub(Centre(cell))
		length := max(abs(back.X), abs(back.Y))
		if length > maxStepCells*cell.Dx() {
			continue
		}
		for distance := 0; distance < length; distance += 2 * dotSize {
			offset := back.Mul(distance).Div(length)
			p.Fill(squareAround(Centre(cell).Add(offset), dotSize), c)
		}
	}
}
