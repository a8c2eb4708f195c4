package ui

import (
	"image"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// Gallery is a choice among cards with pictures. If they do not all fit, arrows at its sides turn its pages.
type Gallery struct {
	// Count is the number of cards. Chosen is -1 while none of them is.
	Count, Chosen int
	// Least is the smallest size of a card.
	Least image.Point

	page int
	// followed is the choice to which the page was last turned, in a gallery with perPage cards on a page.
	followed, perPage int
}

// Gallery shows a gallery, in which draw paints each card's inside. It reports whether a card was picked.
// Enter has nothing to pick, so it sends the focus to the form's first widget.
func (form *Form) Gallery(g *Gallery, box image.Rectangle, draw func(card int, inside image.Rectangle)) bool {
	f := form.frame
	focused := form.add(box)
	picked := false
	if focused {
		form.keepsLeftAndRight = true
		if step := f.In.Pressed.Offset().X; step != 0 {
			g.Chosen = Cycle(g.Chosen, step, g.Count)
			picked = true
		}
		if f.Pressed(input.Confirm) {
			f.Consume(input.Confirm)
			form.focus = 0
		}
	}

	columns, rows := g.arrange(f, &box)
	first := g.page * g.perPage
	for card := first; card < min(g.Count, first+g.perPage); card++ {
		place := card - first
		cardBox := sprites.Column(Row(box, place/columns, rows), place%columns, columns, RowGap)
		if f.Clicked(cardBox) {
			g.Chosen = card
			g.followed = card
			picked = true
		}
		chosen := card == g.Chosen
		f.Card(cardBox, chosen, focused && (chosen || f.Hovers(cardBox) || g.Chosen < 0))
		draw(card, cardBox.Inset(2*edge))
	}
	return picked
}

// arrange chooses the grid and the page. If there are several pages, it takes the arrows' room from box.
func (g *Gallery) arrange(f *Frame, box *image.Rectangle) (columns, rows int) {
	columns, rows = g.gridIn(*box)
	step := 0
	if columns*rows < g.Count {
		if f.SymbolButton(LeftSymbol, sprites.CutLeft(box, RowHeight, RowGap)) {
			step = -1
		}
		if f.SymbolButton(RightSymbol, sprites.CutRight(box, RowHeight, RowGap)) {
			step = 1
		}
		columns, rows = g.gridIn(*box)
	}
	if g.Chosen != g.followed || columns*rows != g.perPage {
		g.followed = g.Chosen
		g.perPage = columns * rows
		g.page = max(0, g.Chosen) / g.perPage
	}
	g.page = Cycle(g.page, step, divideUp(g.Count, g.perPage))
	return columns, rows
}

// gridIn returns the largest grid that fits, or a smaller one that holds all the cards in even rows.
func (g *Gallery) gridIn(box image.Rectangle) (columns, rows int) {
	columns = max(1, (box.Dx()+RowGap)/(g.Least.X+RowGap))
	rows = max(1, (box.Dy()+RowGap)/(g.Least.Y+RowGap))
	if columns*rows >= g.Count {
		rows = divideUp(g.Count, columns)
		columns = divideUp(g.Count, rows)
	}
	return columns, rows
}

func divideUp(n, by int) int {
	return (n + by - 1) / by
}
