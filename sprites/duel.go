package sprites

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"time"
)

// Duel is the layout that the two-player games share. The board is as large as can be. Beside it, or above and below
// it in an upright area, are a card for each player and a message about the last move.
type Duel struct {
	cueTracker
	cast Cast
	// speechPoint is where a bot's @say text goes, at the top of the board.
	speechPoint image.Point
	// Spare is the room that the last Draw left in the side panel.
	Spare image.Rectangle
	// Status, if it is set, is shown instead of "to move" on the card of the player to move.
	Status string
	// Thinking is how long the player to move has been thinking.
	Thinking time.Duration

	// message describes the last move. It is a warning if that went badly.
	message          string
	messageIsWarning bool
}

// scoreboard is what the players' cards show.
type scoreboard struct {
	scores []int
	// toMove is a seat, or nobodyToMove once the game is over.
	toMove int
	// clocks is nil in a game without them.
	clocks []time.Duration
}

const nobodyToMove = -1

const duelCardHeight = 56

// drawLayout draws everything but the board, and returns the area that is left for the board.
// cells is the board's number of columns and of rows.
func (d *Duel) drawLayout(
	p Painter, picture Picture, cells image.Point, area image.Rectangle, s scoreboard,
) image.Rectangle {
	const speechMargin = 16
	// A board may be turned, and the layout must not jump when it is.
	long := max(cells.X, cells.Y)
	short := min(cells.X, cells.Y)

	var cards, panel image.Rectangle
	if area.Dy() > area.Dx() {
		cards, panel = cutAboveAndBelow(&area, area.Dx()*long/short)
	} else {
		cards, panel = cutBeside(&area, area.Dy()*long/short)
	}
	for seat := range s.scores {
		d.drawCard(p, picture, seat, cardIn(cards, seat), s)
	}
	d.drawMessage(p, &panel)
	d.Spare = panel
	d.speechPoint = image.Pt(Centre(area).X, area.Min.Y+speechMargin)
	return area
}

// cutAboveAndBelow leaves in area the room for a board that would like some height.
func cutAboveAndBelow(area *image.Rectangle, boardHeight int) (cards, panel image.Rectangle) {
	const leastPanelHeight = 200
	cards = CutTop(area, duelCardHeight+2*sectionGap, 0).Inset(sectionGap)
	panel = CutBottom(area, max(leastPanelHeight, area.Dy()-boardHeight), 0).Inset(sectionGap)
	return cards, panel
}

// cutBeside leaves in area the room for a board that would like some width.
func cutBeside(area *image.Rectangle, boardWidth int) (cards, panel image.Rectangle) {
	const leastWidth, mostWidth, widthForTwoCards = 240, 520, 350
	width := min(mostWidth, max(leastWidth, area.Dx()-boardWidth))
	panel = CutRight(area, width, 0).Inset(sectionGap)
	cardsHeight := duelCardHeight
	if panel.Dx() < widthForTwoCards {
		cardsHeight += cardGap + duelCardHeight
	}
	cards = CutTop(&panel, cardsHeight, sectionGap)
	return cards, panel
}

// cardIn returns the place of a seat's card. The two stand one above the other if there is the height for that.
func cardIn(cards image.Rectangle, seat int) image.Rectangle {
	if cards.Dy() == duelCardHeight {
		return Column(cards, seat, 2, cardGap)
	}
	return Box(cards.Min.X, cards.Min.Y+seat*(duelCardHeight+cardGap), cards.Dx(), duelCardHeight)
}

func (d *Duel) drawCard(p Painter, picture Picture, seat int, card image.Rectangle, s scoreboard) {
	const badgeColumnWidth = 36
	p.Panel(card, p.Colors.Line)
	content := card.Inset(cardPadding)
	badgeColumn := CutLeft(&content, badgeColumnWidth, cardPadding)
	seatColor := d.cast.drawFigure(p, picture, seat, squareAround(Centre(badgeColumn), badgeSize))

	isToMove := seat == s.toMove
	nameLine := CutTop(&content, LineHeight, 0)
	if isToMove {
		p.Frame(card, borderWidth, seatColor)
		nameLine = d.drawStatus(p, nameLine)
	}
	p.Label(d.cast.Names[seat], nameLine, Style{Color: seatColor, Bold: true})
	p.Label(strconv.Itoa(s.scores[seat]), content, Style{Scale: largeText, Bold: true})
	if s.clocks != nil && d.cast.Setup.LimitsOf(seat).Clock > 0 {
		drawClock(p, s.clocks[seat], isToMove, content)
	}
}

// drawStatus draws the status at the right end of a line, and returns the rest of the line.
func (d *Duel) drawStatus(p Painter, line image.Rectangle) image.Rectangle {
	const (
		rightMargin = 2
		gapToName   = 4
	)
	status := d.Status
	if status == "" {
		status = "to move"
	}
	box := CutRight(&line, TextWidth(status)+rightMargin, gapToName)
	p.Label(status, box, Style{Color: p.Colors.Dim})
	return line
}

// drawClock warns a player who is short of time, with another colour and with tenths of a second.
func drawClock(p Painter, left time.Duration, running bool, area image.Rectangle) {
	const shortTime = 10 * time.Second
	text := formatClock(left)
	var textColor color.NRGBA
	switch {
	case left < shortTime:
		text = fmt.Sprintf("%.1f", max(0, left).Seconds())
		textColor = p.Colors.Bad
	case running:
		textColor = p.Colors.Text
	default:
		textColor = p.Colors.Dim
	}
	p.Label(text, area, Style{
		Color: textColor,
		Scale: largeText,
		Align: AlignRight,
	})
}

// drawMessage takes its room off the top of a panel. A high panel has more lines, and names the map and the seed.
func (d *Duel) drawMessage(p Painter, panel *image.Rectangle) {
	const roomyHeight = 300
	lines := 2
	if panel.Dy() >= roomyHeight {
		lines = 4
		caption := CutTop(panel, LineHeight, cardGap)
		p.Label(d.cast.caption(), caption, Style{Color: p.Colors.Dim, Align: AlignCentre})
	}
	style := Style{Align: AlignCentre}
	if d.messageIsWarning {
		style.Color = p.Colors.Bad
	}
	box := CutTop(panel, lines*LineHeight, sectionGap)
	usedLines := min(lines, len(Wrap(d.message, box.Dx())))
	box.Min.Y += (lines - usedLines) * LineHeight / 2
	p.Paragraph(d.message, box, style)
}

// Voice implements Picture.
func (d *Duel) Voice(int) image.Point { return d.speechPoint }

// showMessage says what a player did. The text follows the player's name.
func (d *Duel) showMessage(seat int, text string) {
	const maxNameWidth = 96
	d.message = Shorten(d.cast.Names[seat], maxNameWidth) + " " + text
	d.messageIsWarning = false
}

// showWarning is showMessage for a move that went badly.
func (d *Duel) showWarning(seat int, text string) {
	d.showMessage(seat, text)
	d.messageIsWarning = true
	d.addCue(Blunder)
}
