package sprites

import (
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
)

// MoveComparer is a Picture that can show the move that is about to be played beside a better one.
type MoveComparer interface {
	// Compare makes the board show two moves in the game's notation, until the next step: the played one crossed out
	// in the skin's Bad colour, and the better one in its Good colour. A pass, an empty text and an illegal move show
	// nothing. It may start an animation.
	Compare(played, better string)
}

// comparison holds the two moves that a picture compares. Its zero value shows nothing.
type comparison struct {
	played, better string
}

// Compare implements MoveComparer.
func (v *Ataxx) Compare(played, better string) {
	v.compared = comparison{played: played, better: better}
}

func (v *Ataxx) drawComparison(p Painter) {
	played, err := v.current.ParseMove(v.compared.played)
	if err == nil && played != ataxx.Pass() {
		v.drawRoute(p, played, p.Colors.Bad)
		p.drawCross(v.squareBox(played.To))
	}
	better, err := v.current.ParseMove(v.compared.better)
	if err == nil && better != ataxx.Pass() {
		for s := range v.current.Flips(better).Squares() {
			p.Frame(v.squareBox(s).Inset(1), borderWidth, Fade(p.Colors.Good, 0.6))
		}
		v.drawRoute(p, better, p.Colors.Good)
		p.drawTick(v.squareBox(better.To))
	}
}

// drawRoute frames the square where a move lands, with an arrow to it if the move is a jump.
func (v *Ataxx) drawRoute(p Painter, m ataxx.Move, ink color.NRGBA) {
	const fillOpacity = 0.25
	target := v.squareBox(m.To)
	thickness := max(borderWidth, v.cellSize/16)
	p.Fill(target, Fade(ink, fillOpacity))
	p.Frame(target, thickness, ink)
	if m.IsJump() {
		p.drawArrow(Centre(v.squareBox(m.From)), Centre(target), thickness+1, ink)
	}
}

// Compare implements MoveComparer. It turns the board as the better move does.
func (v *BallFight) Compare(played, better string) {
	v.compared = comparison{played: played, better: better}
	v.Try(rotationOf(better))
}

func (v *BallFight) drawComparison(p Painter) {
	const shadeOpacity = 0.55
	better := v.ballsPoppedBy(v.compared.better)
	played := v.ballsPoppedBy(v.compared.played)
	if len(better) == 0 && len(played) == 0 {
		return
	}
	// Balls come in every colour, so the two groups stand out only if the others step back.
	shown := v.board.Turned(v.trialRotation)
	p.Fill(v.grid.area, Fade(p.Colors.Background, shadeOpacity))
	for _, cell := range slices.Concat(better, played) {
		v.grid.drawBall(p, shown.At(cell.X, cell.Y), v.grid.cellBox(cell))
	}
	for _, cell := range played {
		// The two moves may pop the same balls, and differ only in how they turn the board.
		if !slices.Contains(better, cell) {
			p.drawCross(v.grid.cellBox(cell))
		}
	}
	v.grid.outline(p, better, max(borderWidth, v.grid.cellSize/10), p.Colors.Good)
	v.drawRotationNote(p, better)
}

// drawRotationNote says how the board has been turned, at the edge that is further from the better move's balls.
func (v *BallFight) drawRotationNote(p Painter, better []ballfight.Cell) {
	var text string
	switch {
	case v.trialRotation == ballfight.Left:
		text = "Turn left first"
	case v.trialRotation == ballfight.Right:
		text = "Turn right first"
	case rotationOf(v.compared.played) != ballfight.None:
		text = "Do not turn"
	default:
		return
	}
	room := v.grid.area.Inset(cardGap)
	line := CutTop(&room, LineHeight+2*cardGap, 0)
	if slices.ContainsFunc(better, func(c ballfight.Cell) bool { return v.grid.cellBox(c).Overlaps(line) }) {
		line = CutBottom(&room, line.Dy(), 0)
	}
	box := Around(Centre(line), TextWidth(text)+2*sectionGap, line.Dy())
	p.Panel(box, p.Colors.Good)
	p.Label(text, box, Style{Color: p.Colors.Good, Align: AlignCentre, Bold: true})
}

// rotationOf takes what is no move for a pass.
func rotationOf(text string) ballfight.Rotation {
	move, _, err := ballfight.ParseMove(text)
	if err != nil {
		return ballfight.None
	}
	return move.Rotation
}

// ballsPoppedBy returns where the balls that a move would pop are now. They need not touch, because the board may be
// shown under another rotation than the move's.
func (v *BallFight) ballsPoppedBy(text string) []ballfight.Cell {
	move, _, err := ballfight.ParseMove(text)
	if err != nil {
		return nil
	}
	turned := v.board.Turned(move.Rotation)
	group := turned.GroupAt(move.X, move.Y)
	if len(group) < turned.MinGroup() {
		return nil
	}
	origins := map[ballfight.Cell]ballfight.Cell{}
	for from, to := range cellsAfterRotation(&v.board, move.Rotation) {
		origins[to] = from
	}
	shown := cellsAfterRotation(&v.board, v.trialRotation)
	var cells []ballfight.Cell
	for _, cell := range group {
		cells = append(cells, shown[origins[cell]])
	}
	return cells
}

// cellsAfterRotation says for each ball's cell where that ball lies once the board has turned and settled.
func cellsAfterRotation(b *ballfight.Board, r ballfight.Rotation) map[ballfight.Cell]ballfight.Cell {
	places := map[ballfight.Cell]ballfight.Cell{}
	for _, ball := range stillFrame(b).balls {
		places[ball.from] = ball.from
	}
	for _, a := range rotationAnimations(b, r) {
		moved := map[ballfight.Cell]ballfight.Cell{}
		for _, ball := range a.balls {
			moved[ball.from] = a.rotateCell(ball.to)
		}
		for origin, place := range places {
			places[origin] = moved[place]
		}
	}
	return places
}

// drawCross crosses a cell out, so that the played move is told from the better one by more than its colour.
func (p Painter) drawCross(cell image.Rectangle) {
	box := cell.Inset(cell.Dx() / 3)
	p.drawStrokes(max(borderWidth, cell.Dx()/12), p.Colors.Bad,
		stroke{from: box.Min, to: box.Max},
		stroke{from: image.Pt(box.Min.X, box.Max.Y), to: image.Pt(box.Max.X, box.Min.Y)},
	)
}

func (p Painter) drawTick(cell image.Rectangle) {
	box := cell.Inset(cell.Dx() / 3)
	bottom := image.Pt(box.Min.X+box.Dx()/3, box.Max.Y)
	p.drawStrokes(max(borderWidth, cell.Dx()/12), p.Colors.Good,
		stroke{from: image.Pt(box.Min.X, Centre(box).Y), to: bottom},
		stroke{from: bottom, to: image.Pt(box.Max.X, box.Min.Y)},
	)
}

// drawArrow stops short of its target, so that what is drawn there stays in sight.
func (p Painter) drawArrow(from, to image.Point, thickness int, ink color.NRGBA) {
	way := to.Sub(from)
	tip := to.Sub(way.Div(6))
	back := way.Div(8)
	across := image.Pt(-back.Y, back.X).Mul(3).Div(4)
	p.drawStrokes(thickness, ink,
		stroke{from: from, to: tip},
		stroke{from: tip.Sub(back).Add(across), to: tip},
		stroke{from: tip.Sub(back).Sub(across), to: tip},
	)
}

// stroke is a straight line in any direction.
type stroke struct {
	from, to image.Point
}

// drawStrokes gives the strokes one dark outline, so that they show on any background.
func (p Painter) drawStrokes(thickness int, ink color.NRGBA, strokes ...stroke) {
	for _, s := range strokes {
		s.draw(p, thickness+2*borderWidth, p.Colors.Background)
	}
	for _, s := range strokes {
		s.draw(p, thickness, ink)
	}
}

// draw makes the stroke of squares, because a canvas cannot draw a slanting line.
func (s stroke) draw(p Painter, thickness int, ink color.NRGBA) {
	const spacing = 2
	way := s.to.Sub(s.from)
	steps := max(1, max(abs(way.X), abs(way.Y))/spacing)
	for i := range steps + 1 {
		p.Fill(squareAround(s.from.Add(way.Mul(i).Div(steps)), thickness), ink)
	}
}
