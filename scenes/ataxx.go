package scenes

import (
	"image"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

type ataxxHand struct {
	*table
	view     *sprites.Ataxx
	state    *ataxx.State
	cursorAt ataxx.Square
	// picked holds the stone that the person has picked up, or none.
	picked   ataxx.Bitboard
	dragging bool
	list     ui.Scroller
	listed   int
	outlook  outlook
}

func newAtaxxHand(t *table) hand {
	return &ataxxHand{table: t, view: t.picture.(*sprites.Ataxx), state: t.cursor.State.(*ataxx.State), cursorAt: ataxx.SquareAt(0, ataxx.Size-1)}
}

func (h *ataxxHand) layout() *sprites.Duel { return &h.view.Duel }

func (*ataxxHand) keys() []ui.Key {
	return []ui.Key{{Name: "Arrows", Does: "point"}, {Name: "Enter", Does: "pick up, put down", Action: input.Confirm}}
}

func (h *ataxxHand) update(f *ui.Frame, panel *image.Rectangle, myTurn bool) string {
	f.Switch("Evaluation bar (B)", input.Evaluation, &h.app.Settings.Evaluation, sprites.CutBottom(panel, 20, 4))
	h.drawMoveList(f, *panel)
	position := h.state.Position()
	h.view.Pointer, h.view.Outlook = sprites.AtaxxPointer{}, nil
	if h.app.Settings.Evaluation {
		h.view.Outlook = h.outlook.follow(position)
	}
	if !myTurn {
		return ""
	}
	// A person is not asked for a forced pass, nor for the move that follows a rival's forfeit.
	if _, forfeited := h.state.Forfeit(); forfeited || position.Moves(nil)[0] == ataxx.Pass() {
		return position.Moves(nil)[0].String()
	}
	return h.handle(f, position)
}

func (h *ataxxHand) handle(f *ui.Frame, position ataxx.Position) string {
	step := f.In.Pressed.Offset()
	within := func(v int) int { return min(ataxx.Size-1, max(0, v)) }
	h.cursorAt = ataxx.SquareAt(within(h.cursorAt.File()+step.X), within(h.cursorAt.Rank()-step.Y))
	square, over := h.view.SquareAt(f.In.Pointer)
	if over && (f.In.Moved || f.In.Click) {
		h.cursorAt = square
	}
	// With no stone picked up, pointing at a free cell means a copy.
	move := ataxx.Move{From: h.cursorAt, To: h.cursorAt}
	if h.picked != 0 {
		move.From = h.picked.First()
	}
	move, illegal := position.ParseMove(move.String())
	chosen, dropped := over && f.In.Click || f.Pressed(input.Confirm), h.dragging && !f.In.Held
	h.dragging = h.dragging && f.In.Held
	switch {
	case illegal == nil && (chosen || dropped && over):
		h.picked = 0
		return move.String()
	case chosen && f.In.Click:
		h.picked = h.cursorAt.Bit() & position.Stones[position.Turn]
		h.dragging = h.picked != 0
	case chosen:
		h.picked = h.cursorAt.Bit() & position.Stones[position.Turn] &^ h.picked
	}
	h.view.Pointer = sprites.AtaxxPointer{Cursor: h.cursorAt.Bit(), Picked: h.picked}
	if illegal == nil {
		h.view.Pointer.Move = &move
	}
	if at := f.In.Pointer; h.dragging && !h.picked.Has(h.cursorAt) {
		h.view.Pointer.Dragged = &at
	}
	return ""
}

func (h *ataxxHand) drawMoveList(f *ui.Frame, box image.Rectangle) {
	f.Panel(box, f.Colors.Line)
	box = box.Inset(5)
	rows := h.view.MoveList()
	if len(rows) == 0 {
		f.Paragraph("The moves will be listed here.", box.Inset(2), sprites.Style{Color: f.Colors.Dim})
	}
	if len(rows) != h.listed {
		h.listed = len(rows)
		h.list.Reveal(len(rows)-1, box.Dy()/sprites.LineHeight)
	}
	first, end := h.list.Scroll(f, &box, len(rows), sprites.LineHeight)
	for _, row := range rows[first:end] {
		f.Label(row, sprites.CutTop(&box, sprites.LineHeight, 0), sprites.Style{})
	}
}

func (h *ataxxHand) suggest(text string) {
	if move, err := h.state.Position().ParseMove(text); err == nil && move != ataxx.Pass() {
		h.cursorAt, h.picked = move.To, move.From.Bit()&^move.To.Bit()
		h.app.notify("Hint: " + text)
	}
}

// outlook is the evaluation bar: the champion's opinion, worked out beside the loop.
type outlook struct {
	position      ataxx.Position
	answer        chan float64
	shown, target float64
}

// follow returns x's chance of winning, which glides toward the latest opinion.
func (o *outlook) follow(position ataxx.Position) *float64 {
	select {
	case o.target = <-o.answer:
		o.answer = nil
	default:
	}
	if o.answer == nil && position != o.position && !position.Over() {
		o.position, o.answer = position, make(chan float64, 1)
		go func(answer chan<- float64, score float64) {
			controllers.AtaxxBots.New("champion").MakeMove(&ataxx.Turn{
				Position: position, Time: game.Time{Limit: time.Second, Nodes: 50_000},
				Progress: func(info ataxx.Info) { score = math.Tanh(float64(info.Score)/1000) * (1 - 2*float64(position.Turn)) },
			})
			answer <- score
		}(o.answer, o.target)
	}
	o.shown += (o.target - o.shown) / 8
	chance := (1 + o.shown) / 2
	return &chance
}

func ataxxOptions(s *setupScene, _ *ui.Frame, area *image.Rectangle) {
	const second, minute = time.Second, time.Minute
	limits := &s.series.Limits
	step := func(label string, value *time.Duration, choices ...time.Duration) {
		text := strings.Replace(value.String(), "m0s", "m", 1)
		if *value == 0 {
			text = "none"
		}
		if by := s.form.Stepper(label, text, nextRow(area)); by != 0 {
			at, _ := slices.BinarySearch(choices, *value)
			*value = choices[min(len(choices)-1, max(0, at+by))]
		}
	}
	step("Clock", &limits.Clock, 10*second, 30*second, minute, 3*minute, 5*minute, 10*minute, 30*minute)
	step("Increment", &limits.Increment, 0, second/10, second, 2*second, 5*second, 10*second)
	if limits.MoveTime > 0 {
		step("Move time", &limits.MoveTime, second/100, second/10, second, 5*second)
	}
	row := nextRow(area)
	s.form.Toggle("Evaluation bar", &s.app.Settings.Evaluation, sprites.Column(row, 0, 2, 16))
	s.form.Toggle("Animation", &s.app.Settings.Animation, sprites.Column(row, 1, 2, 16))
	s.form.Toggle("Show process output", &s.app.Settings.Output, sprites.Column(nextRow(area), 0, 2, 16))
}
