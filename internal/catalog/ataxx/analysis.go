package ataxx

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
)

const (
	// glanceNodes is the work of a search. A move that seems to change the game gets a closer look, with more.
	glanceNodes = 10_000
	closerNodes = 60_000
	// suspectSwing is how much of the bar, in percent, must seem to change hands for that.
	suspectSwing = 3
	// leastLoss keeps a worse move from a loss of 0 where the game is all but decided.
	leastLoss = 0.1
)

// A loss is a share of the evaluation bar. In stones, the worst moves would be those made long after all was lost.
var analysis = &gamedef.Analysis{
	Unit:      "%",
	NewJudge:  newJudge,
	Grades:    [3]float64{5, 10, 20},
	ReadClaim: readClaim,
}

func newJudge(effort int) gamedef.Judge {
	glance := &adviser{nodes: effort * glanceNodes}
	closer := &adviser{nodes: effort * closerNodes}
	return func(state game.State, d game.Decision) func(context.Context) gamedef.Verdict {
		position := state.(*rules.State).Position()
		loser, forfeited := state.(*rules.State).Forfeit()
		return func(ctx context.Context) gamedef.Verdict {
			if forfeited {
				// The winner is asked for one more move, which changes nothing.
				result := opinion{score: -provedScore}.evaluation(loser)
				return gamedef.Verdict{Best: d.Move, Before: result, After: result, Unjudged: true}
			}
			verdict := judgeMove(ctx, glance, position, d)
			swing := 100 * math.Abs(verdict.After.Share-verdict.Before.Share)
			if max(verdict.Loss, swing) >= suspectSwing {
				return judgeMove(ctx, closer, position, d)
			}
			return verdict
		}
	}
}

func judgeMove(ctx context.Context, a *adviser, position rules.Position, d game.Decision) gamedef.Verdict {
	mover := position.Turn
	best := a.advise(ctx, position)
	if ctx.Err() != nil {
		return gamedef.Verdict{}
	}
	move, err := position.ParseMove(d.Move)
	if err != nil {
		// A fault has no move, and loses the game.
		lost := opinion{score: -provedScore}
		return newVerdict(mover, best, lost, max(leastLoss, lossBetween(best, lost)))
	}

	played := a.adviseOn(ctx, position, move)
	if isMirrorImage(position.Play(move), position.Play(best.line[0])) {
		verdict := newVerdict(mover, played, played, 0)
		verdict.Before = best.evaluation(mover)
		return verdict
	}
	if !best.isProved() {
		// Both moves get a search of their own, or the one that was played would be seen more deeply.
		best = a.adviseOn(ctx, position, best.line[0])
	}
	if played.score >= best.score {
		best = played
	}
	return newVerdict(mover, best, played, lossBetween(best, played))
}

func newVerdict(mover rules.Side, best, played opinion, loss float64) gamedef.Verdict {
	verdict := gamedef.Verdict{
		Best:   best.line[0].String(),
		Loss:   loss,
		Before: best.evaluation(mover),
		After:  played.evaluation(mover),
	}
	for _, move := range best.line {
		verdict.Line = append(verdict.Line, move.String())
	}
	return verdict
}

// lossBetween returns how much of the bar a move gives away, in percent. A slower win, or a quicker loss, is free.
func lossBetween(best, played opinion) float64 {
	if played.share() >= best.share() {
		return 0
	}
	return max(leastLoss, math.Round(1000*(best.share()-played.share()))/10)
}

// share is the player's part of the evaluation bar.
func (o opinion) share() float64 {
	switch {
	case !o.isProved():
		return (1 + math.Tanh(float64(o.score)/clearLead)) / 2
	case o.score > 0:
		return 1
	default:
		return 0
	}
}

// evaluation turns one side's opinion into how the game stands for x.
func (o opinion) evaluation(side rules.Side) gamedef.Evaluation {
	const wholeBoard = rules.Size * rules.Size
	if side == rules.O {
		o.score = -o.score
	}
	switch {
	case o.drawn:
		return gamedef.Evaluation{Share: 0.5, Exact: true, Text: "draw"}
	case !o.isProved():
		// A sure win that is not yet proved scores more than any lead in stones.
		lead := min(max(float64(o.score)/stoneScore, -wholeBoard), wholeBoard)
		share := math.Round(1000*o.share()) / 1000
		return gamedef.Evaluation{Lead: lead, Share: share, Text: fmt.Sprintf("%+.1f", lead)}
	case o.score > 0:
		return gamedef.Evaluation{Lead: wholeBoard, Share: 1, Exact: true, Text: "x wins", Won: true}
	default:
		return gamedef.Evaluation{Lead: -wholeBoard, Share: 0, Exact: true, Text: "o wins", Won: true}
	}
}

// isMirrorImage reports whether two positions are the same, but for turning or flipping the board.
// The search would score them a little differently.
func isMirrorImage(a, b rules.Position) bool {
	const sides = 4
	for range sides {
		flipped := mapSquares(a, func(s rules.Square) rules.Square { return rules.SquareAt(s.Rank(), s.File()) })
		if a == b || flipped == b {
			return true
		}
		a = mapSquares(a, func(s rules.Square) rules.Square { return rules.SquareAt(s.Rank(), rules.Size-1-s.File()) })
	}
	return false
}

func mapSquares(p rules.Position, to func(rules.Square) rules.Square) rules.Position {
	for _, set := range []*rules.Bitboard{&p.Stones[rules.X], &p.Stones[rules.O], &p.Blocked} {
		var mapped rules.Bitboard
		for square := range set.Squares() {
			mapped |= to(square).Bit()
		}
		*set = mapped
	}
	return p
}

func readClaim(d game.Decision) gamedef.Claim {
	const longestLine = 12
	score, depth, line := rules.LastInfo(d)
	claim := gamedef.Claim{Score: score, Line: slices.Clip(line[:min(longestLine, len(line))])}
	if number, err := strconv.Atoi(depth); err == nil {
		claim.Depth = max(0, number)
	}
	return claim
}
