package sprites

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"time"
)

// Duel is the layout that the two-player games share: a heading, the board,
// and beside it a card for each player and a message about the last move.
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

// drawLayout draws everything but the board, and returns the area that is left for the board.
func (d *Duel) drawLayout(
	p Painter, picture Picture, title string, area image.Rectangle, s scoreboard,
) image.Rectangle {
	const (
		headingHeight = 32
		headingGap    = 2
		cardHeight    = 56
		speechMargin  = 6
	)
	area = area.Inset(sectionGap)
	heading := CutTop(&area, headingHeight, headingGap)
	p.drawHeading(title, d.cast, heading)
	divider := CutTop(&area, borderWidth, sectionGap)
	p.Fill(divider, p.Colors.Line)

	sidePanel := CutRight(&area, sidePanelWidth(area.Dx()), sectionGap)
	for seat := range s.scores {
		card := CutTop(&sidePanel, cardHeight, cardGap)
		d.drawCard(p, picture, seat, card, s)
	}
	messageBox := CutTop(&sidePanel, messageHeight(area.Dy()), cardGap)
	d.drawMessage(p, messageBox)

	d.Spare = sidePanel
	d.speechPoint = image.Pt(Centre(area).X, area.Min.Y+speechMargin)
	return area
}

// sidePanelWidth is two sevenths of the screen's width, within limits.
func sidePanelWidth(screenWidth int) int {
	const (
		minWidth = 208
		maxWidth = 264
	)
	width := screenWidth * 2 / 7
	return min(maxWidth, max(minWidth, width))
}

func (d *Duel) drawCard(p Painter, picture Picture, seat int, card image.Rectangle, s scoreboard) {
	const badgeColumnWidth = 36
	p.Panel(card, p.Colors.Line)
	content := card.Inset(cardPadding)
	badgeColumn := CutLeft(&content, badgeColumnWidth, cardPadding)
	seatColor := picture.Badge(p, seat, squareAround(Centre(badgeColumn), badgeSize))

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

// The space between the edge of the message's box and its text.
const (
	messagePaddingX = 8
	messagePaddingY = 5
)

// messageHeight gives the message more lines in a taller window.
func messageHeight(boardHeight int) int {
	const (
		boardHeightPerLine = 100
		minLines           = 3
		maxLines           = 5
	)
	lines := min(maxLines, max(minLines, boardHeight/boardHeightPerLine))
	return lines*LineHeight + 2*messagePaddingY
}

func (d *Duel) drawMessage(p Painter, box image.Rectangle) {
	var style Style
	if d.messageIsWarning {
		style.Color = p.Colors.Bad
	}
	p.Panel(box, p.Colors.Line)
	p.Paragraph(d.message, shrink(box, messagePaddingX, messagePaddingY), style)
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
