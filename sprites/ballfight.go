package sprites

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// BallFight is the Picture of that game.
type BallFight struct {
	Duel
	// Flat draws plain colour instead of balls.
	Flat bool
	// Aim is the cell that a person points at, or nil.
	Aim *ballfight.Cell

	state *ballfight.State
	// board is the state's board as of the last step, and trial the rotation that a person is trying on it.
	board ballfight.Board
	trial ballfight.Rotation
	// motions are still to be shown; the first has run for elapsed ticks.
	motions []motion
	elapsed int
	// mover made the last move, which won points.
	mover, points int
	tray          tray
}

// NewBallFight returns the picture of a game of BallFight that is about to start.
func NewBallFight(state *ballfight.State, cast Cast) *BallFight {
	return &BallFight{Duel: Duel{cast: cast, news: "Popping n balls scores n×n."}, state: state, board: state.Map().Board}
}

// Trial returns the rotation that is being tried.
func (v *BallFight) Trial() ballfight.Rotation { return v.trial }

// Try shows the board under a rotation, before any move is made.
func (v *BallFight) Try(r ballfight.Rotation) {
	if r != v.trial {
		v.motions = append(v.motions, takingBack(turning(&v.board, v.trial))...)
		v.motions = append(v.motions, turning(&v.board, r)...)
		v.trial = r
		v.sound(Slide)
	}
}

// Stepped implements Picture.
func (v *BallFight) Stepped(decisions []game.Decision) {
	d := decisions[0]
	move, _, err := ballfight.ParseMove(d.Move)
	if err != nil {
		move = ballfight.Pass()
	}
	turned := v.board.Turned(move.Rotation)
	group := turned.GroupAt(move.X, move.Y)
	v.mover = d.Seat
	if _, v.points = v.board.After(move); v.points > 0 {
		v.Try(move.Rotation)
		v.motions = append(v.motions, popping(&turned, group)...)
		turn := [...]string{ballfight.Left: "turned left and ", ballfight.Right: "turned right and "}[move.Rotation]
		v.tell(d.Seat, strings.TrimSpace(fmt.Sprintf("%spopped %d for %s (%v). %s", turn, len(group), Count(v.points, "point"), move, d.Warning)), false)
	} else {
		v.Try(ballfight.None)
		wait := still(&v.board)
		wait.ticks = 30
		v.motions = append(v.motions, wait)
		v.tell(d.Seat, whyPass(d, move, len(group)), d.Fault != nil)
	}
	v.board, v.trial = v.state.Map().Board, ballfight.None
}

func whyPass(d game.Decision, move ballfight.Move, balls int) string {
	switch {
	case d.Fault != nil:
		cause, _, _ := strings.Cut(d.Fault.Message, "\n")
		return "passed by a fault: " + cause
	case move == ballfight.Pass():
		return "passed."
	case balls == 0:
		return fmt.Sprintf("passed: %v hits an empty cell.", move)
	default:
		return fmt.Sprintf("passed: %v hits too small a group.", move)
	}
}

// Animate implements Picture.
func (v *BallFight) Animate(ticks int) bool {
	// The balls burst a little way into their motion.
	for until, i := burstTick-v.elapsed, 0; i < len(v.motions); until, i = until+v.motions[i].ticks, i+1 {
		if v.motions[i].pops && until > 0 && until <= ticks {
			v.sound(Pop)
		}
	}
	for v.elapsed += ticks; len(v.motions) > 0 && v.elapsed >= v.motions[0].ticks; v.motions = v.motions[1:] {
		v.elapsed -= v.motions[0].ticks
	}
	if len(v.motions) == 0 {
		v.elapsed = 0
	}
	return len(v.motions) > 0
}

// Ending implements Picture.
func (v *BallFight) Ending() string {
	if v.board.Balls() == 0 {
		return "The board is empty."
	}
	return "Both players passed."
}

// Badge implements Picture.
func (v *BallFight) Badge(p Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Icon(fmt.Sprintf("shooter%d", seat+1), area, Plain)
	return p.Colors.Seats[seat]
}

// Place implements Picture.
func (v *BallFight) Place(x, y int) image.Rectangle {
	if width, height := v.board.Size(); x < 0 || x >= width || y < 0 || y >= height {
		return image.Rectangle{}
	}
	return v.tray.box(ballfight.Cell{X: x, Y: y})
}

// CellAt returns the cell under a point, as last drawn.
func (v *BallFight) CellAt(point image.Point) (ballfight.Cell, bool) { return v.tray.cellAt(point) }

// Draw implements Picture.
func (v *BallFight) Draw(p Painter, area image.Rectangle) {
	s := standing{scores: v.state.Scores(), toMove: v.state.ToMove()}
	if v.state.Over() {
		s.toMove = -1
	}
	v.DrawBoard(p, v.drawAround(p, v, "BALLFIGHT", area, s))
}

// DrawBoard implements Picture.
func (v *BallFight) DrawBoard(p Painter, area image.Rectangle) {
	v.tray.colors, v.tray.flat = v.state.Map().Colors, v.Flat
	if len(v.motions) > 0 {
		m := v.motions[0]
		progress := float64(v.elapsed) / float64(m.ticks)
		if at, popped := v.tray.draw(p, area, m, progress); popped {
			p.Sparks(at, 2*v.tray.cell, progress, p.Colors.Seats[v.mover])
			at.Y -= int(progress * 24)
			p.Label(fmt.Sprintf("+%d", v.points), Around(at, 200, 48), Style{Color: p.Colors.Seats[v.mover], Scale: 3, Align: AlignCentre, Bold: true, Halo: true})
		}
		return
	}
	shown := v.board.Turned(v.trial)
	v.tray.draw(p, area, still(&shown), 0)
	if v.Aim != nil {
		v.drawAim(p, &shown, area)
	}
}

func (v *BallFight) drawAim(p Painter, shown *ballfight.Board, area image.Rectangle) {
	group := shown.GroupAt(v.Aim.X, v.Aim.Y)
	v.tray.light(p, group)
	box := v.tray.box(*v.Aim)
	p.Frame(box.Inset(-2), 2, p.Colors.Accent)
	if len(group) == 0 {
		return
	}
	text := fmt.Sprintf("+%d", len(group)*len(group))
	if len(group) < shown.MinGroup() {
		text = "too few"
	}
	plate := Around(image.Pt(Centre(box).X, max(box.Min.Y-20, area.Min.Y+8)), 2*TextWidth(text)+14, 32)
	p.Panel(plate, p.Colors.Accent)
	p.Label(text, plate, Style{Scale: 2, Align: AlignCentre, Bold: true})
}
