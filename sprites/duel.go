package sprites

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"time"
)

// Duel is the layout that the two-player games share: a heading, the board,
// and beside it a card for each player and a line on the last move.
type Duel struct {
	cues
	cast Cast
	// voice is over the top of the board.
	voice image.Point
	// Spare is the room that the last Draw left in the side panel.
	Spare image.Rectangle
	// Status replaces the words on whose turn it is, when it is set.
	Status string
	// Thinking is how long the player to move has been at it.
	Thinking time.Duration

	news    string
	trouble bool
}

// standing is what a duel's cards show.
type standing struct {
	scores []int
	// toMove is -1 once the game is over.
	toMove int
	// clocks is nil in a game without them.
	clocks []time.Duration
}

// drawAround draws all but the board, and returns the room for that.
func (d *Duel) drawAround(p Painter, picture Picture, title string, area image.Rectangle, s standing) image.Rectangle {
	const gap = 8
	area = area.Inset(gap)
	p.heading(title, d.cast, CutTop(&area, 32, 2))
	p.Fill(CutTop(&area, 2, gap), p.Colors.Line)
	side := CutRight(&area, min(264, max(208, area.Dx()*2/7)), gap)
	for seat, score := range s.scores {
		card := CutTop(&side, 56, gap/2)
		p.Panel(card, p.Colors.Line)
		inner := card.Inset(6)
		ink := picture.Badge(p, seat, Around(Centre(CutLeft(&inner, 36, 6)), 32, 32))
		name := CutTop(&inner, LineHeight, 0)
		if seat == s.toMove {
			p.Frame(card, 2, ink)
			status := cmp.Or(d.Status, "to move")
			p.Label(status, CutRight(&name, TextWidth(status)+2, 4), Style{Color: p.Colors.Dim})
		}
		p.Label(d.cast.Names[seat], name, Style{Color: ink, Bold: true})
		p.Label(strconv.Itoa(score), inner, Style{Scale: 2, Bold: true})
		if s.clocks != nil {
			drawClock(p, s.clocks[seat], seat == s.toMove, inner)
		}
	}
	style := Style{}
	if d.trouble {
		style.Color = p.Colors.Bad
	}
	news := CutTop(&side, min(5, max(3, area.Dy()/100))*LineHeight+10, gap/2)
	p.Panel(news, p.Colors.Line)
	p.Paragraph(d.news, image.Rect(news.Min.X+8, news.Min.Y+5, news.Max.X-8, news.Max.Y-5), style)
	d.Spare, d.voice = side, image.Pt(Centre(area).X, area.Min.Y+6)
	return area
}

func drawClock(p Painter, left time.Duration, running bool, area image.Rectangle) {
	text, style := clockText(left), Style{Color: p.Colors.Dim, Scale: 2, Align: AlignRight}
	if running {
		style.Color = p.Colors.Text
	}
	if left < 10*time.Second {
		text, style.Color = fmt.Sprintf("%.1f", max(0, left).Seconds()), p.Colors.Bad
	}
	p.Label(text, area, style)
}

// Voice implements Picture.
func (d *Duel) Voice(int) image.Point { return d.voice }

// tell sets the line on the last move.
func (d *Duel) tell(seat int, what string, trouble bool) {
	d.news, d.trouble = Shorten(d.cast.Names[seat], 96)+" "+what, trouble
	if trouble {
		d.sound(Blunder)
	}
}

// evenCell is the largest cell up to a size at which art of 16 pixels stays fairly even.
func evenCell(fit int) int {
	if fit < 24 {
		return max(1, fit)
	}
	return min(96, fit-fit%8)
}
