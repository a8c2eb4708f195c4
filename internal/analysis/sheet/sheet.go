// Package sheet writes a game's analysis for the command line: as text, as JSON and as a picture.
package sheet

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
)

// Sheet is the analysis of a verified record. Set the exported fields, and then call Fill.
type Sheet struct {
	Game   *gamedef.Game
	Record *game.Record
	// Seat is the one player to speak of, or analysis.AnySeat.
	Seat int
	// Worst is the most moves that are singled out.
	Worst    int
	Settings analysis.Settings

	// A game of turns has moves. Any other has accounts and comparisons, both by seat.
	moves       []analysis.Move
	accounts    []gamedef.Account
	comparisons map[int]analysis.Comparison
}

// Steps returns how often Fill reports progress.
func (s *Sheet) Steps() int {
	if analysis.HasVerdicts(s.Game) {
		return len(s.Record.Decisions)
	}
	return len(s.seats())
}

// Fill does the analysis.
func (s *Sheet) Fill(ctx context.Context, progress func()) error {
	if analysis.HasVerdicts(s.Game) {
		return analysis.Moves(ctx, s.Game, s.Record, s.Settings, func(move analysis.Move) {
			s.moves = append(s.moves, move)
			progress()
		})
	}
	var err error
	s.accounts, err = analysis.Accounts(s.Game, s.Record)
	if err != nil || !analysis.HasChampion(s.Game) {
		return err
	}
	seats := s.seats()
	s.comparisons = map[int]analysis.Comparison{}
	compare := func(ctx context.Context, n int) (*analysis.Comparison, error) {
		comparison, err := analysis.Compare(ctx, s.Game, s.Record, seats[n])
		return &comparison, err
	}
	keep := func(n int, comparison *analysis.Comparison) error {
		s.comparisons[seats[n]] = *comparison
		progress()
		return nil
	}
	return jobs.InOrder(ctx, len(seats), max(1, s.Settings.Jobs), compare, keep)
}

func (s *Sheet) shows(seat int) bool {
	return s.Seat == analysis.AnySeat || s.Seat == seat
}

func (s *Sheet) seats() []int {
	var seats []int
	for seat := range s.Record.Setup.Seats {
		if s.shows(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (s *Sheet) player(seat int) game.Participant {
	return analysis.PlayerIn(s.Record, seat)
}

func (s *Sheet) loss(loss float64) string {
	return analysis.FormatLoss(s.Game, loss)
}

// WriteDecisions writes a line of JSON for each decision. It needs Fill only in a game of turns.
func (s *Sheet) WriteDecisions(ctx context.Context, out io.Writer) error {
	moves := s.moves
	if !analysis.HasVerdicts(s.Game) {
		err := analysis.Shadow(ctx, s.Game, s.Record, func(move analysis.Move) { moves = append(moves, move) })
		if err != nil {
			return err
		}
	}
	encoder := json.NewEncoder(out)
	for _, move := range moves {
		if !s.shows(move.Seat) {
			continue
		}
		if err := encoder.Encode(move); err != nil {
			return err
		}
	}
	return nil
}

// playerLine is a player's summary in JSON. What a game does not have is left out.
type playerLine struct {
	game.PlayerResult
	*analysis.Summary
	*gamedef.Account
	ChampionScore *int     `json:"champion_score,omitempty"`
	Rivals        []string `json:"champion_rivals,omitempty"`
}

// WritePlayers writes a line of JSON for each player.
func (s *Sheet) WritePlayers(out io.Writer) error {
	encoder := json.NewEncoder(out)
	for _, seat := range s.seats() {
		line := playerLine{PlayerResult: s.player(seat).PlayerResult}
		if analysis.HasVerdicts(s.Game) {
			summary := analysis.Summarise(s.moves, seat)
			summary.MeanLoss = math.Round(100*summary.MeanLoss) / 100
			line.Summary = &summary
		} else {
			line.Account = &s.accounts[seat]
		}
		if comparison, found := s.comparisons[seat]; found {
			line.ChampionScore = &comparison.Champion
			line.Rivals = comparison.Rivals
		}
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return nil
}

// title names the game and its result.
func (s *Sheet) title() string {
	title := fmt.Sprintf("%s, seed %d:", s.Game.Title, s.Record.Setup.Seed)
	for seat := range s.Record.Setup.Seats {
		if seat > 0 {
			title += ","
		}
		title += fmt.Sprintf(" %s %d", s.player(seat).Name, s.player(seat).Score)
	}
	return title + s.unexpectedResult()
}

// unexpectedResult says how a game for two ended, if its scores suggest otherwise, as after a forfeit.
func (s *Sheet) unexpectedResult() string {
	const duelSeats = 2

	if s.Record.Setup.Seats != duelSeats {
		return ""
	}
	better := s.player(0)
	worse := s.player(1)
	if better.Rank > worse.Rank {
		better, worse = worse, better
	}
	switch {
	case better.Rank == worse.Rank && better.Score != worse.Score:
		return " (a draw)"
	case better.Rank != worse.Rank && better.Score <= worse.Score:
		return " (" + better.Name + " won)"
	default:
		return ""
	}
}
