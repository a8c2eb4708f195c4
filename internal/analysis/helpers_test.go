package analysis_test

import (
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

// These stand for a move in a script.
const (
	lateMove = "late"
	crash    = "crash"
	silence  = "silence"
)

// mover chooses the move of decision n, counted from 0. An empty move cuts the record short.
type mover func(state game.State, seat, n int) string

func recordOf(g *gamedef.Game, setup game.Setup, choose mover) *game.Record {
	setup.Game = g.Name
	record := &game.Record{Setup: setup}
	cursor := testkit.Must(referee.NewCursor(g.Rules, setup))
	for !cursor.State.Over() {
		for _, seat := range cursor.Deciding() {
			d := game.Decision{Move: choose(cursor.State, seat, len(record.Decisions))}
			switch d.Move {
			case "":
				return record
			case lateMove:
				d = referee.Faultf(game.Late, "too slow")
			case silence:
				d = game.Decision{Move: "stay", Silent: true}
			case crash:
				d = referee.Gone(game.Crashed, "it crashed")
			}
			d.Seat = seat
			record.Decisions = append(record.Decisions, d)
		}
		cursor.Advance(record.Decisions)
	}
	for seat, score := range cursor.State.Scores() {
		result := game.PlayerResult{Seat: seat, Score: score}
		record.Players = append(record.Players, game.Participant{PlayerResult: result})
	}
	return record
}

func script(moves ...string) mover {
	return func(_ game.State, _, n int) string {
		if n >= len(moves) {
			return ""
		}
		return moves[n]
	}
}

func bots(g *gamedef.Game, names ...string) mover {
	var players []referee.Bot
	for _, name := range names {
		players = append(players, g.Bots.New(name))
	}
	return func(state game.State, seat, _ int) string {
		move, _ := players[seat](state.View(seat, game.Time{Limit: time.Hour}))
		return move
	}
}

func judged(tb testing.TB, g *gamedef.Game, record *game.Record, jobs int) []analysis.Move {
	tb.Helper()
	var moves []analysis.Move
	keep := func(move analysis.Move) { moves = append(moves, move) }
	testkit.Check(tb, analysis.Moves(tb.Context(), g, record, analysis.Settings{Jobs: jobs}, keep))
	if len(moves) != len(record.Decisions) {
		tb.Fatalf("%d of %d decisions were judged", len(moves), len(record.Decisions))
	}
	return moves
}
