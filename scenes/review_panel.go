package scenes

// This file has the words and the buttons beside the board of a movesScene.

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const (
	// A verdict has a title, the move, the better one, and what the player itself thought. With room to spare it
	// also has the champion's line, and long lines are wrapped.
	shortVerdictHeight = 4*sprites.LineHeight + 2*ui.RowGap
	longVerdictHeight  = 7*sprites.LineHeight + 2*ui.RowGap

	worstRowHeight = 26
	// worstListHeight has room for a summary of two lines above the rows.
	worstListHeight = 2*sprites.LineHeight + worstMovesShown*(worstRowHeight+2)
)

func (s *movesScene) showPanel(f *ui.Frame, panel image.Rectangle) {
	const roomyGraphHeight = 90
	s.showButtons(f, sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap))
	isRoomy := panel.Dy() >= roomyGraphHeight+longVerdictHeight+worstListHeight+2*ui.RowGap
	verdictHeight := shortVerdictHeight
	if isRoomy && !f.Small() {
		s.showWorstList(f, sprites.CutBottom(&panel, worstListHeight, ui.RowGap))
		verdictHeight = longVerdictHeight
	} else {
		s.showWorstButtons(f, sprites.CutBottom(&panel, ui.RowHeight, ui.RowGap))
	}
	verdict := sprites.CutBottom(&panel, verdictHeight, ui.RowGap)
	s.showGraph(f, panel)
	s.drawVerdict(f, verdict)
}

func (s *movesScene) showButtons(f *ui.Frame, row image.Rectangle) {
	if f.SymbolButton(ui.LeftSymbol, sprites.CutLeft(&row, ui.RowHeight, ui.RowGap)) {
		s.goTo(s.current() - 1)
	}
	if f.SymbolButton(ui.RightSymbol, sprites.CutLeft(&row, ui.RowHeight, ui.RowGap)) {
		s.goTo(s.current() + 1)
	}
	if f.Shortcut("Play from here", input.Confirm, s.current() < s.moveCount(), row) {
		s.wantsWorst = false
		s.app.scenes.open(newPlayOnScene(s.app, s.review, s.current()))
	}
}

// drawStatus is for as long as there are no worst moves to show. It reports whether that is so.
func (s *movesScene) drawStatus(f *ui.Frame, box image.Rectangle) bool {
	const barHeight = 8
	judged := len(s.review.moves)
	style := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
	box = sprites.Around(sprites.Centre(box), box.Dx(), sprites.LineHeight+ui.RowGap+barHeight)
	switch {
	case s.judging != nil:
		f.Bar(sprites.CutBottom(&box, barHeight, ui.RowGap), float64(judged)/float64(s.moveCount()), f.Colors.Accent)
		f.Label(fmt.Sprintf("The champion has judged %d of %d moves", judged, s.moveCount()), box, style)
	case judged < s.moveCount():
		f.Label("The analysis could not be finished.", box, style)
	case analysis.Summarise(s.review.moves, s.review.seat).Moves == 0:
		f.Label("There is no move to judge.", box, style)
	case len(s.worst()) == 0:
		style.Color = f.Colors.Good
		f.Label("The champion finds no mistake.", box, style)
	default:
		return false
	}
	return true
}

// showWorstButtons is the short form of the list, for a finger.
func (s *movesScene) showWorstButtons(f *ui.Frame, row image.Rectangle) {
	if s.drawStatus(f, row) {
		return
	}
	for i, move := range s.worst() {
		box := sprites.Column(row, i, worstMovesShown, ui.RowGap)
		s.showWorstCard(f, move, box)
		box = box.Inset(4)
		f.NumberTag(i+1, sprites.Centre(sprites.CutTop(&box, sprites.LineHeight+2, 0)))
		loss := "-" + analysis.FormatLoss(s.review.game, move.Loss)
		if sprites.TextWidth(loss) > box.Dx() {
			loss, _, _ = strings.Cut(loss, " ")
		}
		f.Label(loss, box, sprites.Style{Align: sprites.AlignCentre})
	}
}

func (s *movesScene) showWorstList(f *ui.Frame, box image.Rectangle) {
	const tagWidth, numberWidth = 18, 60
	if s.drawStatus(f, box) {
		return
	}
	summary := sprites.CutTop(&box, 2*sprites.LineHeight, 0)
	f.Paragraph(s.summary(), summary, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	for i, move := range s.worst() {
		box.Min.Y += 2
		row := sprites.CutTop(&box, worstRowHeight, 0)
		s.showWorstCard(f, move, row)
		row = row.Inset(ui.RowGap)
		f.NumberTag(i+1, sprites.Centre(sprites.CutLeft(&row, tagWidth, ui.Margin)))
		f.Label(fmt.Sprintf("Move %d", move.Decision), sprites.CutLeft(&row, numberWidth, 0), sprites.Style{})
		f.Label(string(move.Grade), row, sprites.Style{Color: gradeColor(f, move)})
		f.Label("-"+analysis.FormatLoss(s.review.game, move.Loss), row, sprites.Style{Align: sprites.AlignRight})
	}
}

func (s *movesScene) showWorstCard(f *ui.Frame, move analysis.Move, box image.Rectangle) {
	if f.Clicked(box) {
		s.goTo(move.Decision - 1)
	}
	f.Card(box, move.Decision-1 == s.current(), f.Hovers(box))
}

func (s *movesScene) summary() string {
	summary := analysis.Summarise(s.review.moves, s.review.seat)
	return fmt.Sprintf("Best move %d times of %d\nInaccuracies %d · mistakes %d · blunders %d",
		summary.Best, summary.Moves, summary.Inaccuracies, summary.Mistakes, summary.Blunders)
}

func gradeColor(f *ui.Frame, move analysis.Move) color.NRGBA {
	switch {
	case move.Fault != "":
		return f.Colors.Bad
	case move.Loss == 0:
		return f.Colors.Good
	case move.Grade == "":
		return f.Colors.Text
	case move.Grade == analysis.Inaccuracy:
		return f.Colors.Accent
	default:
		return f.Colors.Bad
	}
}

// verdictLine is a line of what is said about a move.
type verdictLine struct {
	text  string
	color color.NRGBA
}

func (s *movesScene) drawVerdict(f *ui.Frame, box image.Rectangle) {
	f.Panel(box, f.Colors.Line)
	box = box.Inset(ui.RowGap)
	title := sprites.CutTop(&box, sprites.LineHeight, 0)
	scores := s.playback.Cursor.State.Scores()
	score := fmt.Sprintf("%d : %d", scores[0], scores[1])
	f.Label(score, sprites.CutRight(&title, sprites.TextWidth(score), ui.RowGap), sprites.Style{Color: f.Colors.Dim})
	if s.current() == s.moveCount() {
		f.Label("The end", title, sprites.Style{Bold: true})
		if s.playback.Cursor.State.Over() {
			f.Paragraph(s.playback.Picture.Ending(), box, sprites.Style{})
		}
		return
	}

	seat := s.review.record.Decisions[s.current()].Seat
	style := sprites.Style{Color: seatColor(f, s.playback.Picture, seat), Bold: true}
	f.Label(fmt.Sprintf("Move %d · %s", s.current()+1, s.review.player(seat).Name), title, style)
	if s.current() >= len(s.review.moves) {
		f.Label("Not judged yet.", sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{Color: f.Colors.Dim})
		return
	}
	lines := s.describe(f, s.review.moves[s.current()])
	for i, line := range lines {
		// A line is wrapped only into the room that those after it do not need.
		room := box.Dy()/sprites.LineHeight - (len(lines) - 1 - i)
		for _, part := range wrapInto(line.text, box.Dx(), max(1, room)) {
			if box.Dy() >= sprites.LineHeight {
				f.Label(part, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{Color: line.color})
			}
		}
	}
}

// wrapInto wraps a text into at most so many lines. The last has all the rest, and may be too long.
func wrapInto(text string, width, most int) []string {
	lines := sprites.Wrap(text, width)
	if len(lines) <= most {
		return lines
	}
	return append(lines[:most-1], strings.Join(lines[most-1:], " "))
}

// describe returns the most important line first.
func (s *movesScene) describe(f *ui.Frame, move analysis.Move) []verdictLine {
	lines := []verdictLine{{text: s.describePlayed(move), color: gradeColor(f, move)}}
	if move.Best != move.Move && move.Best != "" {
		lines = append(lines, verdictLine{text: "Better: " + s.inWords(move.Best), color: f.Colors.Good})
	}
	if own := analysis.FormatClaim(move.Own); own != "" {
		lines = append(lines, verdictLine{text: "It thought " + own, color: f.Colors.Text})
	}
	names := s.review.record.Names()
	for seat, name := range names {
		names[seat] = sprites.Shorten(name, shortNameWidth)
	}
	before := analysis.FormatEvaluation(move.Before, names)
	after := analysis.FormatEvaluation(move.After, names)
	outlook := fmt.Sprintf("Outlook for %s: %s → %s", names[0], before, after)
	lines = append(lines, verdictLine{text: outlook, color: f.Colors.Dim})
	// A line is of no use in a notation that is only for programs.
	if len(move.Line) > 1 && s.review.game.Window.Turns.MoveInWords == nil {
		lines = append(lines, verdictLine{text: "Best line: " + strings.Join(move.Line, " "), color: f.Colors.Dim})
	}
	return lines
}

func (s *movesScene) describePlayed(move analysis.Move) string {
	played := fmt.Sprintf("A fault (%s)", move.Fault)
	if move.Fault == "" {
		played = "Played " + s.inWords(move.Move)
	}
	loss := analysis.FormatLoss(s.review.game, move.Loss)
	switch {
	case move.Fault != "" && move.Grade == "":
		// It cost little, as in a game that was lost anyway, but that does not make it a fair move.
		return played
	case move.Unjudged:
		return played + ": the game was already decided"
	case move.Loss == 0:
		return played + ": nothing is better"
	case move.Grade == "":
		return fmt.Sprintf("%s: fair, -%s", played, loss)
	default:
		return fmt.Sprintf("%s: %s, -%s", played, move.Grade, loss)
	}
}

func (s *movesScene) inWords(move string) string {
	if inWords := s.review.game.Window.Turns.MoveInWords; inWords != nil {
		return inWords(move)
	}
	return move
}
