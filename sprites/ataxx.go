package sprites

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// A move is shown in two parts: the stone arrives, and then its neighbours flip.
const (
	arriveTicks = 12
	flipTicks   = 16
	passTicks   = 60
)

// Ataxx is the Picture of that game.
type Ataxx struct {
	Duel
	Pointer AtaxxPointer
	// Outlook, unless it is nil, is x's chance of winning, shown as a bar.
	Outlook *float64

	state *ataxx.State
	// before is the position before the last move, and now the one after it.
	before, now ataxx.Position
	moves       []ataxx.Move
	first       ataxx.Position
	// remaining is the ticks until the last move has been shown.
	remaining int
	clocks    []time.Duration
	fault     string
	area      image.Rectangle
	cell      int
}

// AtaxxPointer is what a person is doing on the board. Each set holds one square or none.
type AtaxxPointer struct {
	Cursor, Picked ataxx.Bitboard
	// Move is what a click at the cursor would play, or nil.
	Move *ataxx.Move
	// Dragged is where the picked stone is being held, or nil.
	Dragged *image.Point
}

// NewAtaxx returns the picture of a game of Ataxx that is about to start.
func NewAtaxx(state *ataxx.State, cast Cast) *Ataxx {
	v := &Ataxx{Duel: Duel{cast: cast, news: "Copy to a neighbour, or jump two cells. Rival stones next to the arrival flip."}, state: state}
	v.first, v.before, v.now = state.Position(), state.Position(), state.Position()
	if clock := cast.Setup.Limits.Clock; clock > 0 {
		v.clocks = []time.Duration{clock, clock}
	}
	return v
}

// Stepped implements Picture.
func (v *Ataxx) Stepped(decisions []game.Decision) {
	d := decisions[0]
	if v.clocks != nil {
		v.clocks[d.Seat] = v.cast.Setup.Limits.Charge(v.clocks[d.Seat], &d)
	}
	m, _ := v.now.ParseMove(d.Move)
	switch {
	case v.fault != "":
		return
	case d.Fault != nil:
		cause, _, _ := strings.Cut(d.Fault.Message, "\n")
		v.tell(d.Seat, "loses: "+cause, true)
		v.fault = v.news
		return
	case m == ataxx.Pass():
		v.tell(d.Seat, "cannot move, and must pass.", true)
		v.remaining = passTicks
	default:
		verb := "copied to " + m.To.String()
		v.sound(Slide)
		if m.IsJump() {
			v.sound(Leap)
			verb = fmt.Sprintf("jumped from %v to %v", m.From, m.To)
		}
		v.remaining = arriveTicks
		if flips := v.now.Flips(m).Count(); flips > 0 {
			v.sound(Flip)
			verb, v.remaining = fmt.Sprintf("%s and flipped %d", verb, flips), arriveTicks+flipTicks
		}
		v.tell(d.Seat, verb+".", false)
	}
	v.before, v.now, v.moves = v.now, v.state.Position(), append(v.moves, m)
}

// Animate implements Picture.
func (v *Ataxx) Animate(ticks int) bool {
	v.remaining = max(0, v.remaining-ticks)
	return v.remaining > 0
}

// Ending implements Picture.
func (v *Ataxx) Ending() string {
	switch _, decided := v.now.Winner(); {
	case v.fault != "":
		return v.fault
	case v.now.Stones[ataxx.X] == 0 || v.now.Stones[ataxx.O] == 0:
		return "One side has no stones left."
	case !decided && v.now.HalfMoves >= ataxx.DrawClock:
		return fmt.Sprintf("%d moves went by without a copy.", ataxx.DrawClock)
	default:
		return "Neither side can move."
	}
}

// Badge implements Picture.
func (v *Ataxx) Badge(p Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Icon(stoneImages[seat], area, Plain)
	return stoneColor(p, ataxx.Side(seat))
}

var stoneImages = [2]string{"stone1", "stone2"}

// stoneColor takes the second and third swatches, which differ most.
func stoneColor(p Painter, side ataxx.Side) color.NRGBA { return p.Colors.Seats[1+side] }

// Draw implements Picture.
func (v *Ataxx) Draw(p Painter, area image.Rectangle) {
	s := standing{scores: v.state.Scores(), toMove: int(v.now.Turn), clocks: slices.Clone(v.clocks)}
	if v.state.Over() {
		s.toMove = -1
	} else if s.clocks != nil {
		s.clocks[s.toMove] -= v.Thinking
	}
	v.DrawBoard(p, v.drawAround(p, v, "ATAXX", area, s))
}

// MoveList returns the moves so far, a numbered pair to a row.
func (v *Ataxx) MoveList() []string {
	var rows []string
	for i, m := range v.moves {
		ply, text := i+int(v.first.Turn), m.String()
		if m == ataxx.Pass() {
			text = "pass"
		}
		if ply%2 == 0 || i == 0 {
			rows = append(rows, fmt.Sprintf("%3d.  %s", v.first.MoveNumber+ply/2, strings.Repeat("…      ", ply%2)))
		}
		rows[len(rows)-1] += fmt.Sprintf("%-7s", text)
	}
	return rows
}
