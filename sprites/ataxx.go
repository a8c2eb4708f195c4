package sprites

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// A move is shown in two parts: the stone arrives, and then its neighbours flip.
// A pass is shown as a notice over the board.
const (
	arriveTicks = 12
	flipTicks   = 16
	passTicks   = 60
)

// manyFlips is the least number of stones whose capture is celebrated.
const manyFlips = 4

// Ataxx is the Picture of a game of Ataxx.
type Ataxx struct {
	Duel
	Pointer AtaxxPointer
	// Outlook is x's chance of winning, from 0 to 1. It is shown as a bar, unless it is nil.
	Outlook *float64

	state   *ataxx.State
	opening ataxx.Position
	moves   []ataxx.Move
	// previous is the position before the last move, and current the one after it.
	previous, current ataxx.Position
	// animationTicksLeft is the time until the last move has been shown.
	animationTicksLeft int
	// clocks holds each seat's time. It means nothing for a seat without a clock.
	clocks [2]time.Duration
	// faultMessage is set once a fault has decided the game.
	faultMessage string
	compared     comparison

	// boardArea is where the squares were last drawn, and cellSize the side of each.
	boardArea image.Rectangle
	cellSize  int
}

// AtaxxPointer is what a person is doing on the board.
type AtaxxPointer struct {
	// Cursor is the square that is pointed at, and Picked the stone that was chosen to move.
	// Each holds one square or none.
	Cursor, Picked ataxx.Bitboard
	// Move is what a click at the cursor would play, or nil.
	Move *ataxx.Move
	// Dragged is where the picked stone is being held, or nil.
	Dragged *image.Point
}

// NewAtaxx returns the picture of a game of Ataxx that is about to start.
func NewAtaxx(state *ataxx.State, cast Cast) *Ataxx {
	const hint = "Copy one cell or jump two. Land by rivals to flip them."
	opening := state.Position()
	v := &Ataxx{
		Duel:     Duel{cast: cast, message: hint},
		state:    state,
		opening:  opening,
		previous: opening,
		current:  opening,
	}
	for seat := range v.clocks {
		v.clocks[seat] = cast.Setup.LimitsOf(seat).Clock
	}
	return v
}

// Stepped implements Picture.
func (v *Ataxx) Stepped(decisions []game.Decision) {
	d := decisions[0]
	v.compared = comparison{}
	v.clocks[d.Seat] = v.cast.Setup.LimitsOf(d.Seat).Charge(v.clocks[d.Seat], &d)
	if v.faultMessage != "" {
		return
	}
	if d.Fault != nil {
		v.showWarning(d.Seat, "loses: "+firstLine(d.Fault.Message))
		v.faultMessage = v.message
		return
	}

	m, err := v.current.ParseMove(d.Move)
	if err != nil {
		// The referee turns an illegal move into a fault. One that it never checked is not shown.
		return
	}
	if m == ataxx.Pass() {
		v.showWarning(d.Seat, "cannot move, and must pass.")
		v.animationTicksLeft = passTicks
	} else {
		v.startMove(d.Seat, m)
	}
	v.previous = v.current
	v.current = v.state.Position()
	v.moves = append(v.moves, m)
}

// startMove sets the message, the sound and the animation for a copy or a jump from the current position.
func (v *Ataxx) startMove(seat int, m ataxx.Move) {
	var text string
	if m.IsJump() {
		text = fmt.Sprintf("jumped from %v to %v", m.From, m.To)
		v.addCue(Leap)
	} else {
		text = fmt.Sprintf("copied to %v", m.To)
		v.addCue(Slide)
	}
	flips := v.current.Flips(m)
	if flips != 0 {
		text += fmt.Sprintf(" and flipped %d", flips.Count())
	}
	v.showMessage(seat, text+".")
	v.animationTicksLeft = moveAnimationTicks(flips)
}

// moveAnimationTicks is how long it takes to show a move that flips those stones.
func moveAnimationTicks(flips ataxx.Bitboard) int {
	if flips == 0 {
		return arriveTicks
	}
	return arriveTicks + flipTicks
}

// Animate implements Picture.
func (v *Ataxx) Animate(ticks int) bool {
	wasArriving := v.animationTicksLeft > flipTicks
	v.animationTicksLeft = max(0, v.animationTicksLeft-ticks)
	if wasArriving && v.animationTicksLeft <= flipTicks {
		v.addFlipCue()
	}
	return v.animationTicksLeft > 0
}

func (v *Ataxx) addFlipCue() {
	m, moved := v.lastMove()
	if !moved {
		return
	}
	if v.previous.Flips(m).Count() >= manyFlips {
		v.addCue(Burst)
	} else {
		v.addCue(Flip)
	}
}

// Ending implements Picture.
func (v *Ataxx) Ending() string {
	_, hasWinner := v.current.Winner()
	switch {
	case v.faultMessage != "":
		return v.faultMessage
	case v.current.Stones[ataxx.X] == 0 || v.current.Stones[ataxx.O] == 0:
		return "One side has no stones left."
	case !hasWinner && v.current.HalfMoves >= ataxx.DrawClock:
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

var stoneImages = [2]string{ataxx.X: "stone1", ataxx.O: "stone2"}

// stoneColor uses the colours of the second and the third seat, which are the easiest to tell apart.
func stoneColor(p Painter, side ataxx.Side) color.NRGBA { return p.Colors.Seats[1+side] }

// Draw implements Picture.
func (v *Ataxx) Draw(p Painter, area image.Rectangle) {
	s := scoreboard{
		scores: v.state.Scores(),
		toMove: int(v.current.Turn),
		clocks: slices.Clone(v.clocks[:]),
	}
	if v.state.Over() {
		s.toMove = nobodyToMove
	} else {
		s.clocks[s.toMove] -= v.Thinking
	}
	boardArea := v.drawLayout(p, v, image.Pt(ataxx.Size, ataxx.Size), area, s)
	v.DrawBoard(p, boardArea)
}

// MoveList returns the moves so far. Each row has a number, a move of x and the reply of o.
func (v *Ataxx) MoveList() []string {
	if len(v.moves) == 0 {
		return nil
	}
	var texts []string
	if v.opening.Turn == ataxx.O {
		// This fills the place of x in the first row.
		texts = append(texts, "…")
	}
	for _, m := range v.moves {
		if m == ataxx.Pass() {
			texts = append(texts, "pass")
		} else {
			texts = append(texts, m.String())
		}
	}

	var rows []string
	for pair := range slices.Chunk(texts, 2) {
		row := fmt.Sprintf("%3d.  ", v.opening.MoveNumber+len(rows))
		for _, text := range pair {
			row += fmt.Sprintf("%-7s", text)
		}
		rows = append(rows, row)
	}
	return rows
}
