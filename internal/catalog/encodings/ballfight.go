package encodings

import (
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/learn"
)

// rotations has a plane each. A plane shows the board after its rotation, so an action is the cell that it shoots.
var rotations = [...]ballfight.Rotation{ballfight.None, ballfight.Left, ballfight.Right}

type ballFightEncoder struct {
	// side is the board's longer side. A square of that size holds it however it is turned.
	side int
}

func newBallFight(first game.View) learn.Encoder {
	width, height := first.(ballfight.View).Board.Size()
	return ballFightEncoder{side: max(width, height)}
}

func readBallFight(text string, values map[string]string) (game.View, error) {
	options, err := ballfight.ParseOptions(values)
	if err != nil {
		return nil, err
	}
	return ballfight.ParsePrompt(text, options, game.Time{})
}

// pass is the action after those of the cells.
func (e ballFightEncoder) pass() int { return len(rotations) * e.side * e.side }

func (e ballFightEncoder) index(plane, x, y int) int { return (plane*e.side+y)*e.side + x }

func (e ballFightEncoder) Layout() learn.Layout {
	return learn.Layout{
		Shape:   [3]int{len(rotations), e.side, e.side},
		Dense:   e.pass(),
		Actions: e.pass() + 1,
		Pass:    e.pass(),
		High:    ballfight.MaxTypes,
	}
}

func (e ballFightEncoder) Observe(view game.View, o *learn.Observation) {
	board := &view.(ballfight.View).Board
	for plane, rotation := range rotations {
		turned := board.Turned(rotation)
		for x := range e.side {
			for y := 0; turned.At(x, y) != 0; y++ {
				cell := e.index(plane, x, y)
				o.Dense[cell] = uint8(turned.At(x, y))
				o.Mask[cell] = 1
			}
		}
		if board.MinGroup() > 1 {
			e.maskGroups(&turned, plane, o)
		}
	}
	o.Mask[e.pass()] = 1
}

// maskGroups leaves only the balls that would pop in a plane of the mask.
func (e ballFightEncoder) maskGroups(turned *ballfight.Board, plane int, o *learn.Observation) {
	clear(o.Mask[e.index(plane, 0, 0):e.index(plane+1, 0, 0)])
	for _, group := range turned.Groups(ballfight.None, nil) {
		for _, cell := range turned.GroupAt(group.Move.X, group.Move.Y) {
			o.Mask[e.index(plane, cell.X, cell.Y)] = 1
		}
	}
}

func (e ballFightEncoder) Move(action int) string {
	if action == e.pass() {
		return ballfight.Pass().String()
	}
	plane := action / (e.side * e.side)
	return ballfight.Move{Rotation: rotations[plane], X: action % e.side, Y: action / e.side % e.side}.String()
}
