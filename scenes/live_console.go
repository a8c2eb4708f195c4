package scenes

import (
	"fmt"
	"image"
	"image/color"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const (
	closeSymbol ui.Symbol = "##...## .##.##. ..###.. ..###.. .##.##. ##...##"

	// textPadding is the room between a panel's edge and its text.
	textPadding = 6
	// The console is debugLines high, and grows to at most problemLines for a problem.
	debugLines, problemLines = 4, 12
	// heightForButtons is what the console leaves free for a game's results, or for the panel beside a board.
	heightForButtons = 340
)

// console is the strip under a live game that shows the bots' worst problem and their debug text.
// It opens by itself when there is something to read.
type console struct {
	log      botLog
	debug    ui.Pane
	hasDebug bool
	// shown is the problem that report has. It is nil if there is none.
	shown  *problem
	report errorPane
	// closed is set by the user, and holds until a new problem shows.
	closed bool
}

// newConsole is for a game that has just been started, or been taken back to an earlier move.
func newConsole(live *liveGame) console {
	return console{log: botLog{known: len(live.shown)}}
}

func (c *console) isEmpty() bool {
	return !c.hasDebug && c.shown == nil
}

func (c *console) keys() []ui.Key {
	if c.isEmpty() {
		return nil
	}
	return []ui.Key{{Action: input.Output, Does: "output"}}
}

// follow takes in what has happened since the last tick. It also prints that on the terminal.
func (c *console) follow(f *ui.Frame, live *liveGame) {
	c.add(f, live, c.log.follow(live))
	if worst := c.log.worst; worst != c.shown {
		c.shown = worst
		c.report = errorPane{detail: worst.detail, startsAtEnd: worst.detailIsDebug}
		c.closed = false
		f.Sound(sprites.Refuse)
	}
}

// listen takes in, and prints, what the bot in a seat writes while it is still thinking.
func (c *console) listen(f *ui.Frame, live *liveGame, seat int) {
	c.add(f, live, c.log.listen(live, seat))
}

func (c *console) add(f *ui.Frame, live *liveGame, lines []debugLine) {
	for _, line := range lines {
		c.debug.Add(line.text, seatColor(f, live.picture, line.seat))
		c.hasDebug = true
	}
}

// show takes its room from the bottom of the frame's area, so that the results do not cover it.
func (c *console) show(f *ui.Frame, live *liveGame, withDebug bool) {
	withDebug = withDebug && c.hasDebug
	if c.closed || (c.shown == nil && !withDebug) {
		return
	}
	strip := f.Area.Inset(ui.RowGap)
	sprites.CutRight(&strip, ui.RowHeight, ui.RowGap)
	reportWidth := strip.Dx()
	if c.shown != nil && f.Upright() {
		withDebug = false
	} else if withDebug {
		reportWidth = strip.Dx() * 2 / 3
	}
	lines := c.linesToShow(f, live, reportWidth)
	if lines == 0 {
		return
	}

	room := sprites.CutBottom(&f.Area, consoleHeight(lines), 0)
	strip = room.Inset(ui.RowGap)
	side := sprites.CutRight(&strip, ui.RowHeight, ui.RowGap)
	if f.SymbolButton(closeSymbol, ui.NextRow(&side)) {
		c.closed = true
	}
	if c.shown != nil {
		c.report.show(f, c.headline(), c.color(f), sprites.CutLeft(&strip, reportWidth, ui.RowGap))
	}
	if withDebug {
		c.debug.Show(f, "", strip)
	}
}

func consoleHeight(lines int) int {
	return lines*sprites.LineHeight + 2*textPadding + 2*ui.RowGap
}

// linesToShow is 0 if the window is too low.
func (c *console) linesToShow(f *ui.Frame, live *liveGame, reportWidth int) int {
	const fewestLines = 2
	lines := debugLines
	if c.shown != nil {
		lines = ui.Clamp(c.report.lineCount(c.headline(), reportWidth), debugLines, problemLines)
	}
	room := f.Area.Dy() * 2 / 5
	if live.finished() || live.series.Game.Window.Turns != nil {
		room = min(room, f.Area.Dy()-heightForButtons)
	}
	lines = min(lines, (room-consoleHeight(0))/sprites.LineHeight)
	if lines < fewestLines {
		return 0
	}
	return lines
}

func (c *console) headline() string {
	if c.shown.count == 1 {
		return c.shown.headline()
	}
	return fmt.Sprintf("%s (%d times so far)", c.shown.headline(), c.shown.count)
}

func (c *console) color(f *ui.Frame) color.NRGBA {
	if c.shown.weight == onlyWarning {
		return f.Colors.Accent
	}
	return f.Colors.Bad
}

// errorPane shows a headline, and under it a text that can be scrolled.
type errorPane struct {
	detail string
	// startsAtEnd is for a traceback. It holds until the pane is first shown.
	startsAtEnd bool
	scroller    ui.Scroller
	// lines are the detail, wrapped for a pane of some width.
	lines []string
	width int
}

func textWidthIn(paneWidth int) int {
	const scrollBar = 12
	return paneWidth - 2*textPadding - scrollBar
}

func (p *errorPane) wrap(width int) {
	if width != p.width {
		p.width = width
		p.lines = sprites.Wrap(p.detail, textWidthIn(width))
	}
}

// lineCount returns how many lines it takes to show everything.
func (p *errorPane) lineCount(headline string, width int) int {
	p.wrap(width)
	return len(sprites.Wrap(headline, textWidthIn(width))) + len(p.lines)
}

func (p *errorPane) show(f *ui.Frame, headline string, edge color.NRGBA, box image.Rectangle) {
	f.Panel(box, edge)
	p.wrap(box.Dx())
	headLines := sprites.Wrap(headline, textWidthIn(box.Dx()))
	box = box.Inset(textPadding)
	fitting := box.Dy() / sprites.LineHeight
	for _, line := range headLines[:min(len(headLines), fitting)] {
		f.Label(line, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{Color: edge})
	}
	if len(headLines) >= fitting {
		return
	}
	if p.startsAtEnd {
		p.startsAtEnd = false
		p.scroller.First = len(p.lines)
	}
	first, end := p.scroller.Scroll(f, &box, len(p.lines), sprites.LineHeight)
	for _, line := range p.lines[first:end] {
		f.Label(line, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{})
	}
}
