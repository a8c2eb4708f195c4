package scenes

import (
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// worstMovesShown is how many of a player's worst moves are listed.
const worstMovesShown = 5

var movesKeys = []ui.Key{
	{Action: input.Left, Does: "back"},
	{Action: input.Right, Does: "on"},
	{Action: input.Down, Does: "next mistake"},
	{Action: input.Next, Does: "other player"},
}

// movesScene is the analysis of a game of turns. The board is the one that some move was played on.
type movesScene struct {
	app      *app
	review   *review
	playback *replay.Playback
	// judging is nil once it has ended.
	judging *analysisWork[analysis.Move]
	// wantsWorst is set until the user has chosen a move. The worst one is then shown as soon as it is known.
	wantsWorst bool
	// marked is set once the picture has been given the moves to draw.
	marked bool
	drag   ui.Drag
}

func newMovesScene(a *app, r *review, played int) *movesScene {
	s := &movesScene{app: a, review: r, playback: replay.New(r.game, r.record)}
	s.goTo(played)
	s.wantsWorst = played == 0 || played == s.moveCount()
	if len(r.moves) < s.moveCount() {
		r.moves = nil
		s.judging = r.startJudging(a)
	}
	return s
}

func (s *movesScene) close() {
	s.judging.stop()
}

func (s *movesScene) moveCount() int {
	return len(s.review.record.Decisions)
}

// current is the index of the move that is looked at. On the last board it is moveCount.
func (s *movesScene) current() int {
	return s.playback.Cursor.Played
}

func (s *movesScene) worst() []analysis.Move {
	return analysis.Worst(s.review.moves, s.review.seat, worstMovesShown)
}

func (s *movesScene) goTo(move int) {
	s.wantsWorst = false
	move = ui.Clamp(move, 0, s.moveCount())
	if move != s.current() {
		s.playback.Seek(move)
		s.marked = false
	}
}

func (s *movesScene) update(f *ui.Frame) {
	showKeyBar(f, movesKeys, "leave")
	s.takeVerdicts()
	s.obeyKeys(f)
	if worst := s.worst(); s.wantsWorst && s.judging == nil && len(worst) > 0 {
		s.goTo(worst[0].Decision - 1)
	}

	header, board, panel := movesLayout(f)
	if s.review.showHeader(f, s.playback.Picture, header) {
		s.wantsWorst = true
	}
	s.showPanel(f, panel)
	s.drawBoard(f, board)
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

func (s *movesScene) takeVerdicts() {
	if s.judging == nil {
		return
	}
	moves, ended := s.judging.take()
	s.review.moves = append(s.review.moves, moves...)
	if ended {
		s.app.report(s.judging.err)
		s.judging = nil
	}
}

func (s *movesScene) obeyKeys(f *ui.Frame) {
	step := f.In.Pressed.Offset()
	switch {
	case step.X != 0:
		s.goTo(s.current() + step.X)
	case step.Y != 0:
		s.stepThroughWorst(step.Y)
	case f.Pressed(input.Home):
		s.goTo(0)
	case f.Pressed(input.End):
		s.goTo(s.moveCount())
	case f.Pressed(input.Next | input.Previous):
		s.review.stepSeat(1)
		s.wantsWorst = true
	default:
		return
	}
	f.Sound(sprites.Blip)
}

// stepThroughWorst goes down the list of the worst moves for a step of 1, and up it for -1.
func (s *movesScene) stepThroughWorst(step int) {
	worst := s.worst()
	if len(worst) == 0 {
		return
	}
	place := slices.IndexFunc(worst, func(move analysis.Move) bool { return move.Decision-1 == s.current() })
	s.goTo(worst[ui.Cycle(place, step, len(worst))].Decision - 1)
}

// movesLayout makes the board as large as the panel allows.
func movesLayout(f *ui.Frame) (header, board, panel image.Rectangle) {
	const leastPanelHeight, leastPanelWidth, mostPanelWidth = 290, 300, 520
	area := f.Area.Inset(ui.RowGap)
	if f.Upright() {
		header = ui.NextRow(&area)
		board = sprites.CutTop(&area, min(area.Dx(), area.Dy()-leastPanelHeight), ui.RowGap)
		return header, board, area
	}
	// On a wide screen, words are worth a little more room than the board is.
	width := ui.Clamp(max(area.Dx()-area.Dy(), area.Dx()*2/5), leastPanelWidth, mostPanelWidth)
	panel = sprites.CutRight(&area, width, ui.Margin)
	header = ui.NextRow(&panel)
	return header, area, panel
}

func (s *movesScene) drawBoard(f *ui.Frame, area image.Rectangle) {
	picture := s.playback.Picture
	if comparer, canCompare := picture.(sprites.MoveComparer); canCompare && !s.marked {
		s.markMoves(comparer)
	}
	// A drag across the graph passes many moves, and none of them should set the board spinning.
	if s.app.prefs.Animation && !f.Calm && !f.In.Held {
		picture.Animate(1)
	} else {
		picture.Animate(sprites.Forever)
	}
	if style := s.review.game.Window.StylePreview; style != nil {
		style(picture, s.app.prefs)
	}
	picture.DrawBoard(f.Painter, area)
}

// markMoves waits until the current move has been judged.
func (s *movesScene) markMoves(comparer sprites.MoveComparer) {
	if s.current() >= len(s.review.moves) {
		return
	}
	move := s.review.moves[s.current()]
	if move.Best == move.Move {
		comparer.Compare("", move.Best)
	} else {
		comparer.Compare(move.Move, move.Best)
	}
	s.marked = true
}

// showGraph lets the user drag across the graph, and tap a mistake's number.
func (s *movesScene) showGraph(f *ui.Frame, box image.Rectangle) {
	names := s.review.record.Names()
	picture := s.playback.Picture
	graph := sprites.Graph{
		Moves:  s.moveCount(),
		Names:  [2]string{names[0], names[1]},
		Colors: [2]color.NRGBA{seatColor(f, picture, 0), seatColor(f, picture, 1)},
	}
	for _, share := range analysis.Shares(s.review.moves) {
		graph.Leads = append(graph.Leads, 2*share-1)
	}
	for _, move := range s.worst() {
		graph.Mistakes = append(graph.Mistakes, move.Decision-1)
	}
	if s.drag.Follow(f, box) {
		s.goTo(graph.MoveAt(box, f.In.Pointer))
	}
	graph.Draw(f.Painter, box)
	// The cursor stands on what the current move led to.
	graph.DrawCursor(f.Painter, box, min(s.current()+1, s.moveCount()))
}
