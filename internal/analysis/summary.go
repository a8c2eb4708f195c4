package analysis

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
)

// AnySeat asks Worst for the moves of all players.
const AnySeat = -1

// PlayerIn returns the player of a seat. A record does not list its players by seat.
func PlayerIn(record *game.Record, seat int) game.Participant {
	index := slices.IndexFunc(record.Players, func(player game.Participant) bool { return player.Seat == seat })
	return record.Players[index]
}

// Worst returns up to count of a seat's moves that have a Grade, the worst first.
func Worst(moves []Move, seat, count int) []Move {
	var worst []Move
	for _, move := range moves {
		if move.Grade != "" && (seat == AnySeat || move.Seat == seat) {
			worst = append(worst, move)
		}
	}
	slices.SortStableFunc(worst, func(a, b Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return worst[:min(count, len(worst))]
}

// Summary is how well one seat played.
type Summary struct {
	Moves int `json:"moves"`
	// Best counts the moves that lost nothing. A fault is never one of them.
	Best         int     `json:"best_moves"`
	Inaccuracies int     `json:"inaccuracies"`
	Mistakes     int     `json:"mistakes"`
	Blunders     int     `json:"blunders"`
	MeanLoss     float64 `json:"mean_loss"`
}

// Summarise sums up those of a seat's moves that were judged.
func Summarise(moves []Move, seat int) Summary {
	var s Summary
	lost := 0.0
	for _, move := range moves {
		if move.Seat != seat || move.Unjudged {
			continue
		}
		s.Moves++
		lost += move.Loss
		if move.Loss == 0 && move.Fault == "" {
			s.Best++
		}
		switch move.Grade {
		case Inaccuracy:
			s.Inaccuracies++
		case Mistake:
			s.Mistakes++
		case Blunder:
			s.Blunders++
		}
	}
	s.MeanLoss = lost / float64(max(1, s.Moves))
	return s
}

// Shares returns the points of a graph: how the game stood for seat 0 at the start, and after each move.
func Shares(moves []Move) []float64 {
	if len(moves) == 0 {
		return nil
	}
	shares := []float64{moves[0].Before.Share}
	for _, move := range moves {
		shares = append(shares, move.After.Share)
	}
	return shares
}

// FormatLoss writes a loss with its unit, such as "12 points" or "4.5%".
func FormatLoss(g *gamedef.Game, loss float64) string {
	number := strings.TrimSuffix(strconv.FormatFloat(loss, 'f', 1, 64), ".0")
	if number == "1" {
		return number + strings.TrimSuffix(g.Analysis.Unit, "s")
	}
	return number + g.Analysis.Unit
}

// FormatMove writes a move in the game's notation, or in words where that is unclear.
func FormatMove(g *gamedef.Game, move string) string {
	if g.Analysis == nil || g.Analysis.MoveText == nil {
		return move
	}
	return g.Analysis.MoveText(move)
}

// FormatEvaluation writes how a game stands, such as "+3.2" or "mybot wins". The names are by seat.
func FormatEvaluation(e gamedef.Evaluation, names []string) string {
	switch {
	case !e.Won:
		return e.Text
	case e.Lead > 0:
		return names[0] + " wins"
	default:
		return names[1] + " wins"
	}
}

// FormatClaim writes what a player thought, such as "+1.25 at depth 8: f2 b6 e3". It is empty if it said nothing.
func FormatClaim(claim gamedef.Claim) string {
	text := claim.Score
	if claim.Depth > 0 {
		text += " at depth " + strconv.Itoa(claim.Depth)
	}
	if text != "" && len(claim.Line) > 0 {
		text += ": "
	}
	return strings.TrimSpace(text + strings.Join(claim.Line, " "))
}
