// Package analysis explains a finished game, for the command line and for the window.
//
// In a game of turns, Moves judges each move, and Worst and Summarise sum those up. In Pacman, Accounts says where
// the points went, and Compare what the champion would have scored. Every record must be a verified one.
// The work is fixed, so a record always gets the same analysis.
package analysis

import (
	"context"
	"fmt"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
)

// Settings say how hard to work. The zero value is the usual effort, on one core.
type Settings struct {
	// Effort multiplies the work of each search.
	Effort int
	// Jobs is how many decisions are judged at once. It does not change the verdicts.
	Jobs int
}

// Grade says how bad a move is. It is empty for a move that is good enough.
type Grade string

// The grades, from the mildest.
const (
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// Move is one decision, judged.
type Move struct {
	// Decision counts from 1.
	Decision int `json:"decision"`
	Seat     int `json:"seat"`
	// Move is empty if there is a Fault.
	Move  string         `json:"move"`
	Fault game.FaultKind `json:"fault,omitempty"`
	// Silent is set if the referee chose the Move, because the player's answer to an earlier decision was overdue.
	Silent bool `json:"silent,omitempty"`
	gamedef.Verdict
	Grade Grade `json:"grade,omitempty"`
	// Own is what the player itself thought.
	Own gamedef.Claim `json:"own,omitzero"`
}

// HasVerdicts reports whether Moves can judge a game's moves.
func HasVerdicts(g *gamedef.Game) bool {
	return g.Analysis != nil && g.Analysis.NewJudge != nil
}

// Moves judges every decision of a record, and hands each to found, in order, as soon as it is known. That takes
// seconds, and found is called on another goroutine. If the context ends, it stops at once with the context's error.
func Moves(ctx context.Context, g *gamedef.Game, record *game.Record, settings Settings, found func(Move)) error {
	if !HasVerdicts(g) {
		return fmt.Errorf("the moves of %s cannot be judged", g.Name)
	}
	if err := prepare(ctx, g, gamedef.Champion); err != nil {
		return err
	}
	searches, err := listSearches(g, record, max(1, settings.Effort))
	if err != nil {
		return err
	}
	work := func(ctx context.Context, n int) (*gamedef.Verdict, error) {
		verdict := searches[n](ctx)
		if ctx.Err() != nil {
			// The search may have been cut short.
			return nil, context.Cause(ctx)
		}
		return &verdict, nil
	}
	next := 0
	done := func(n int, verdict *gamedef.Verdict) error {
		// After an interruption there may be gaps, and what follows a gap is dropped.
		if n == next {
			if neverPlayed(record, n) {
				*verdict = gamedef.Verdict{Before: verdict.Before, After: verdict.After, Unjudged: true}
			}
			found(newMove(g.Analysis, n+1, record.Decisions[n], *verdict))
			next++
		}
		return nil
	}
	return jobs.InOrder(ctx, len(searches), max(1, settings.Jobs), work, done)
}

// neverPlayed reports whether decision n, counted from 0, is of a player that has gone without making any move.
func neverPlayed(record *game.Record, n int) bool {
	d := record.Decisions[n]
	isItsMove := func(other game.Decision) bool { return other.Seat == d.Seat && other.Fault == nil }
	return d.Fault != nil && d.Fault.Gone && !slices.ContainsFunc(record.Decisions, isItsMove)
}

// prepare waits for what a bot needs, which a browser may still be fetching.
func prepare(ctx context.Context, g *gamedef.Game, bot string) error {
	if g.Bots.Prepare == nil {
		return nil
	}
	return g.Bots.Prepare(ctx, bot)
}

// search judges one decision.
type search func(context.Context) gamedef.Verdict

func listSearches(g *gamedef.Game, record *game.Record, effort int) ([]search, error) {
	cursor, err := referee.NewCursor(g.Rules, record.Setup)
	if err != nil {
		return nil, err
	}
	judge := g.Analysis.NewJudge(effort)
	var searches []search
	for _, decision := range record.Decisions {
		searches = append(searches, judge(cursor.State, decision))
		cursor.Advance(record.Decisions)
	}
	return searches, nil
}

func newMove(a *gamedef.Analysis, number int, d game.Decision, verdict gamedef.Verdict) Move {
	move := Move{Decision: number, Seat: d.Seat, Move: d.Move, Silent: d.Silent, Verdict: verdict}
	if d.Fault != nil {
		move.Fault = d.Fault.Kind
	}
	for i, grade := range []Grade{Inaccuracy, Mistake, Blunder} {
		if a.Grades[i] > 0 && verdict.Loss >= a.Grades[i] {
			move.Grade = grade
		}
	}
	if a.ReadClaim != nil {
		move.Own = a.ReadClaim(d)
	}
	return move
}
