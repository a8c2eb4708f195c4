package encodings

import (
	"fmt"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/learn"
)

// The planes of Ataxx.
const (
	ownPlane = iota
	rivalPlane
	blockedPlane
	clockPlane
	ataxxPlanes
)

const (
	squares = ataxx.Size * ataxx.Size
	// reach is how far a jump goes.
	reach = 2
	// An action is a way to arrive, times squares, plus the target. Way 0 is a copy, and the others are jumps.
	ways      = 17
	ataxxPass = ways * squares
)

// ataxxMoves has the move of each action, and ataxxActions the action of each move, by From and To.
var ataxxMoves, ataxxActions = listAtaxxActions()

// offBoardJump stands for a jump that would start outside the board. The referee refuses it.
const offBoardJump = "off-board"

// actionTable is indexed by two values of ataxx.Square.
type actionTable [64][64]int

// offset is from a move's target to its source.
type offset struct{ ranks, files int }

func listAtaxxActions() ([]string, *actionTable) {
	sources := []offset{{}}
	for ranks := -reach; ranks <= reach; ranks++ {
		for files := -reach; files <= reach; files++ {
			if max(ranks, -ranks, files, -files) == reach {
				sources = append(sources, offset{ranks: ranks, files: files})
			}
		}
	}
	var moves []string
	var actions actionTable
	add := func(m ataxx.Move) {
		actions[m.From][m.To] = len(moves)
		moves = append(moves, m.String())
	}
	for _, source := range sources {
		for to := range ataxx.Board.Squares() {
			rank := to.Rank() + source.ranks
			file := to.File() + source.files
			if min(rank, file) < 0 || max(rank, file) >= ataxx.Size {
				moves = append(moves, offBoardJump)
			} else {
				add(ataxx.Move{From: ataxx.SquareAt(file, rank), To: to})
			}
		}
	}
	add(ataxx.Pass())
	return moves, &actions
}

type ataxxEncoder struct {
	// side is the learner's. At the end of a game, it may not be the side to move.
	side ataxx.Side
	// legal is reused by each call of Observe.
	legal []ataxx.Move
}

func newAtaxx(first game.View) learn.Encoder {
	return &ataxxEncoder{side: first.(ataxx.View).Position.Turn}
}

// readAtaxx reads UAI's "position" command.
func readAtaxx(text string, _ map[string]string) (game.View, error) {
	words := strings.Fields(text)
	if len(words) == 0 || words[0] != "position" {
		return nil, fmt.Errorf("expected a position command, not %.40q", text)
	}
	position, err := ataxx.ParsePosition(words[1:])
	return ataxx.View{Turn: &ataxx.Turn{Position: position}}, err
}

func (*ataxxEncoder) Layout() learn.Layout {
	return learn.Layout{
		Shape:   [3]int{ataxxPlanes, ataxx.Size, ataxx.Size},
		Dense:   ataxxPlanes * squares,
		Actions: ataxxPass + 1,
		Pass:    ataxxPass,
		High:    ataxx.DrawClock,
	}
}

func (e *ataxxEncoder) Observe(view game.View, o *learn.Observation) {
	p := view.(ataxx.View).Position
	fill := func(plane int, set ataxx.Bitboard, value int) {
		for square := range set.Squares() {
			o.Dense[plane*squares+square.Rank()*ataxx.Size+square.File()] = uint8(value)
		}
	}
	fill(ownPlane, p.Stones[e.side], 1)
	fill(rivalPlane, p.Stones[e.side.Other()], 1)
	fill(blockedPlane, p.Blocked, 1)
	fill(clockPlane, ataxx.Board, min(p.HalfMoves, ataxx.DrawClock))

	e.legal = p.Moves(e.legal[:0])
	for _, m := range e.legal {
		o.Mask[ataxxActions[m.From][m.To]] = 1
	}
	if len(e.legal) == 0 {
		o.Mask[ataxxPass] = 1
	}
}

func (*ataxxEncoder) Move(action int) string { return ataxxMoves[action] }
