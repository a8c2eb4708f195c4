package sprites

import (
	"image"
	"image/color"
	"strconv"
)

// Graph shows who led in a game of two players, move by move.
type Graph struct {
	// Leads has a value for the start, and one after each move that has been judged so far.
	// It runs from 1, where the first seat is sure to win, to -1, where the second is.
	Leads []float64
	// Moves is the number of moves in the whole game.
	Moves int
	// Mistakes are the moves to mark, counted from 0, the worst first. Each is labelled with its place in this list.
	Mistakes []int
	// Names and Colors are those of the two seats.
	Names  [2]string
	Colors [2]color.NRGBA
}

// graphMargin leaves room for a mistake's label at the very edge of the plot.
const graphMargin = 10

// Draw paints the graph into an area.
func (g *Graph) Draw(p Painter, area image.Rectangle) {
	plot := area.Inset(graphMargin)
	if plot.Empty() {
		return
	}
	p.Panel(area, p.Colors.Line)
	p.Fill(Box(plot.Min.X, Centre(plot).Y, plot.Dx(), 1), p.Colors.Line)
	g.drawCurve(p, plot)

	nameRoom := shrink(area, graphMargin, borderWidth)
	nameRoom.Max.X = Centre(area).X
	p.Label(g.Names[0], CutTop(&nameRoom, LineHeight, 0), Style{Color: g.Colors[0], Halo: true})
	p.Label(g.Names[1], CutBottom(&nameRoom, LineHeight, 0), Style{Color: g.Colors[1], Halo: true})
	g.drawTags(p, plot)
}

func (g *Graph) drawTags(p Painter, plot image.Rectangle) {
	// The worst is drawn last, so that it is never hidden.
	for i := len(g.Mistakes) - 1; i >= 0; i-- {
		if centre, judged := g.outcomeOf(g.Mistakes[i], plot); judged {
			p.NumberTag(i+1, centre)
		}
	}
}

// DrawCursor draws a line over the graph, where some number of moves have been played.
func (g *Graph) DrawCursor(p Painter, area image.Rectangle, played int) {
	plot := area.Inset(graphMargin)
	x := g.placeOf(played, plot)
	p.Fill(Box(x-1, area.Min.Y+borderWidth, borderWidth, area.Dy()-2*borderWidth), Fade(p.Colors.Text, 0.8))
	g.drawTags(p, plot)
}

// MoveAt returns the mistake whose label is at a point, or else the move whose outcome is drawn nearest to it.
func (g *Graph) MoveAt(area image.Rectangle, point image.Point) int {
	// This is a little more than a label, for a finger.
	const reach = 24
	plot := area.Inset(graphMargin)
	for _, move := range g.Mistakes {
		if centre, judged := g.outcomeOf(move, plot); judged && point.In(squareAround(centre, reach)) {
			return move
		}
	}
	share := float64(point.X-plot.Min.X) / float64(max(1, plot.Dx()))
	played := nearestInt(clampShare(share) * float64(g.Moves))
	return max(0, played-1)
}

// outcomeOf returns the curve's point after a move, or false if the curve does not go that far yet.
func (g *Graph) outcomeOf(move int, plot image.Rectangle) (image.Point, bool) {
	if move+1 >= len(g.Leads) {
		return image.Point{}, false
	}
	return image.Pt(g.placeOf(move+1, plot), heightOfLead(g.Leads[move+1], plot)), true
}

func (g *Graph) placeOf(played int, plot image.Rectangle) int {
	return plot.Min.X + plot.Dx()*played/max(1, g.Moves)
}

func heightOfLead(lead float64, plot image.Rectangle) int {
	return plot.Max.Y - nearestInt(clampShare((1+lead)/2)*float64(plot.Dy()))
}

// drawCurve draws narrow columns, each from the middle line to the lead and in the leader's colour.
func (g *Graph) drawCurve(p Painter, plot image.Rectangle) {
	const (
		columnWidth = 2
		fillOpacity = 0.35
	)
	if len(g.Leads) < 2 {
		return
	}
	middle := Centre(plot).Y
	previous := heightOfLead(g.Leads[0], plot)
	for x := plot.Min.X; x < g.placeOf(len(g.Leads)-1, plot); x += columnWidth {
		lead := g.leadAt(float64((x+columnWidth-plot.Min.X)*g.Moves) / float64(plot.Dx()))
		y := heightOfLead(lead, plot)
		ink := p.Colors.Dim
		if lead > 0 {
			ink = g.Colors[0]
		} else if lead < 0 {
			ink = g.Colors[1]
		}
		p.Fill(image.Rect(x, y, x+columnWidth, middle), Fade(ink, fillOpacity))
		p.Fill(image.Rect(x, min(y, previous)-1, x+columnWidth, max(y, previous)+1), ink)
		previous = y
	}
}

// leadAt goes in a straight line from the lead after one move to that after the next.
func (g *Graph) leadAt(played float64) float64 {
	before := int(played)
	if before >= len(g.Leads)-1 {
		return g.Leads[len(g.Leads)-1]
	}
	share := played - float64(before)
	return g.Leads[before]*(1-share) + g.Leads[before+1]*share
}

// NumberTag draws the label that a mistake has in a Graph.
func (p Painter) NumberTag(number int, centre image.Point) {
	text := strconv.Itoa(number)
	tag := Around(centre, TextWidth(text)+10, LineHeight)
	p.fillRounded(tag.Inset(-1), p.Colors.Background)
	p.fillRounded(tag, p.Colors.Bad)
	p.Label(text, tag, Style{Color: p.Colors.Background, Align: AlignCentre, Bold: true})
}
