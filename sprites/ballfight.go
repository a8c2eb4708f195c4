package sprites

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// BallFight is the Picture of a game of BallFight.
type BallFight struct {
	Duel
	// Flat draws plain colour instead of balls.
	Flat bool
	// Aim is the cell that a person points at, or nil.
	Aim *ballfight.Cell

	state *ballfight.State
	// board is the state's board as of the last step.
	board ballfight.Board
	// trialRotation is the rotation that a person is trying before a shot.
	trialRotation ballfight.Rotation
	// animations are still to be shown, one after the other. The first has run for elapsedTicks.
	animations   []animation
	elapsedTicks int
	// lastSeat made the last move, which scored lastPoints.
	lastSeat   int
	lastPoints int
	grid       ballGrid
	moveRows   []string
	compared   comparison
}

// NewBallFight returns the picture of a game of BallFight that is about to start.
func NewBallFight(state *ballfight.State, cast Cast) *BallFight {
	return &BallFight{
		Duel:  Duel{cast: cast, message: "3 balls score 9, and 10 score 100."},
		state: state,
		board: state.Map().Board,
	}
}

// Trial returns the rotation that is being tried.
func (v *BallFight) Trial() ballfight.Rotation { return v.trialRotation }

// Try shows the board under a rotation, before any move is made.
func (v *BallFight) Try(r ballfight.Rotation) {
	if r == v.trialRotation {
		return
	}
	undo := rewind(rotationAnimations(&v.board, v.trialRotation))
	v.animations = append(v.animations, undo...)
	v.animations = append(v.animations, rotationAnimations(&v.board, r)...)
	v.trialRotation = r
	v.addCue(Slide)
}

// Stepped implements Picture.
func (v *BallFight) Stepped(decisions []game.Decision) {
	d := decisions[0]
	v.compared = comparison{}
	move, _, err := ballfight.ParseMove(d.Move)
	if err != nil {
		move = ballfight.Pass()
	}
	turned := v.board.Turned(move.Rotation)
	group := turned.GroupAt(move.X, move.Y)
	_, points := v.board.After(move)

	if points > 0 {
		v.Try(move.Rotation)
		v.animations = append(v.animations, popAnimations(&turned, group)...)
		text := describePop(move, len(group), points) + " " + d.Warning
		v.showMessage(d.Seat, strings.TrimSpace(text))
	} else {
		v.Try(ballfight.None)
		v.animations = append(v.animations, passAnimation(&v.board))
		if d.Fault != nil {
			v.showWarning(d.Seat, "passed by a fault: "+firstLine(d.Fault.Message))
		} else {
			v.showMessage(d.Seat, describePass(move, len(group)))
			v.addCue(Skip)
		}
	}

	const nameWidth = 120
	row := fmt.Sprintf("%3d. %+5d  %s", len(v.moveRows)+1, points, Shorten(v.cast.Names[d.Seat], nameWidth))
	v.moveRows = append(v.moveRows, row)
	v.lastSeat = d.Seat
	v.lastPoints = points
	v.board = v.state.Map().Board
	v.trialRotation = ballfight.None
}

// MoveList returns a row for each move so far, with its points and its player.
func (v *BallFight) MoveList() []string { return v.moveRows }

func describePop(move ballfight.Move, balls, points int) string {
	text := fmt.Sprintf("popped %d for %s.", balls, Count(points, "point"))
	switch move.Rotation {
	case ballfight.Left:
		return "turned left and " + text
	case ballfight.Right:
		return "turned right and " + text
	default:
		return text
	}
}

func describePass(move ballfight.Move, ballsHit int) string {
	switch {
	case move == ballfight.Pass():
		return "passed."
	case ballsHit == 0:
		return fmt.Sprintf("passed: %v hits an empty cell.", move)
	default:
		return fmt.Sprintf("passed: %v hits too small a group.", move)
	}
}

// Animate implements Picture.
func (v *BallFight) Animate(ticks int) bool {
	v.addCuesWithin(ticks)
	v.elapsedTicks += ticks
	for len(v.animations) > 0 && v.elapsedTicks >= v.animations[0].ticks {
		v.elapsedTicks -= v.animations[0].ticks
		v.animations = v.animations[1:]
	}
	if len(v.animations) == 0 {
		v.elapsedTicks = 0
		return false
	}
	return true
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
	width, height := v.board.Size()
	if x < 0 || x >= width || y < 0 || y >= height {
		return image.Rectangle{}
	}
	return v.grid.cellBox(ballfight.Cell{X: x, Y: y})
}

// BoardArea returns the rectangle of all the cells, as last drawn.
func (v *BallFight) BoardArea() image.Rectangle { return v.grid.area }

// CellAt returns the cell under a point, as last drawn.
func (v *BallFight) CellAt(point image.Point) (ballfight.Cell, bool) { return v.grid.cellAt(point) }

// Draw implements Picture.
func (v *BallFight) Draw(p Painter, area image.Rectangle) {
	s := scoreboard{scores: v.state.Scores(), toMove: v.state.ToMove()}
	if v.state.Over() {
		s.toMove = nobodyToMove
	}
	boardArea := v.drawLayout(p, v, image.Pt(v.board.Size()), area, s)
	v.DrawBoard(p, boardArea)
}

// DrawBoard implements Picture.
func (v *BallFight) DrawBoard(p Painter, area image.Rectangle) {
	v.grid.colors = v.state.Map().Colors
	v.grid.flat = v.Flat

	if len(v.animations) > 0 {
		current := v.animations[0]
		progress := float64(v.elapsedTicks) / float64(current.ticks)
		v.grid.draw(p, area, current, progress)
		if centre, ok := v.grid.popCentre(current); ok {
			v.drawPoints(p, centre, current.popped, progress)
		}
		if current.isPass {
			drawPassNotice(p, "Pass", v.grid.area)
		}
		return
	}

	shown := v.board.Turned(v.trialRotation)
	v.grid.draw(p, area, stillFrame(&shown), 0)
	v.drawComparison(p)
	if v.Aim != nil {
		v.drawAim(p, &shown, area)
	}
}

// drawAim highlights the group that a person points at, and shows above it what it would score.
func (v *BallFight) drawAim(p Painter, shown *ballfight.Board, area image.Rectangle) {
	const (
		labelHeight   = largeText * LineHeight
		labelPaddingX = 7
		// The label's centre is this far above the cell, so that a finger does not hide it.
		labelRise = 28
	)
	group := shown.GroupAt(v.Aim.X, v.Aim.Y)
	v.grid.highlight(p, group)
	cell := v.grid.cellBox(*v.Aim)
	p.Frame(cell.Inset(-borderWidth), borderWidth, p.Colors.Accent)
	if len(group) == 0 {
		return
	}

	text := "too few"
	if len(group) >= shown.MinGroup() {
		points := ballfight.Group{Size: len(group)}.Points()
		text = fmt.Sprintf("+%d", points)
	}
	width := largeText*TextWidth(text) + 2*labelPaddingX
	centre := image.Point{
		X: min(max(Centre(cell).X, area.Min.X+width/2), area.Max.X-width/2),
		Y: max(cell.Min.Y-labelRise, area.Min.Y+labelHeight/2),
	}
	box := Around(centre, width, labelHeight)
	p.Panel(box, p.Colors.Accent)
	p.Label(text, box, Style{
		Scale: largeText,
		Align: AlignCentre,
		Bold:  true,
	})
}
