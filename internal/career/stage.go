// Package career reads stages, seats their players and judges their goals. The careers, a teacher's own stages and
// the daily challenge are all made of stages. docs/career.md describes the file.
package career

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Perfect is the rival of a puzzle, who always makes the best reply.
const Perfect = "perfect"

const (
	// clocklessMoveTime is a rival's time in a game that is usually played on a clock.
	clocklessMoveTime = time.Second
	// fixedWorkTime is the time of a rival whose work is fixed. It is only there to end a search that never would.
	fixedWorkTime = 20 * time.Second
	// margin keeps a slow machine from costing a rival its move, which would change the stage.
	margin = 30 * time.Second
)

// Stage is one short game with goals. It is never changed once it has been read.
type Stage struct {
	Game *gamedef.Game
	// ID is the key of the player's stars.
	ID string
	// Day is the date of a daily challenge. It is zero for any other stage.
	Day time.Time

	// Say is what the player is told at the start.
	Title, Say string
	// Rivals are compiled-in bots or Perfect, in the order of their seats.
	Rivals []string
	// Seat is the person's, from 0.
	Seat    int
	Seed    int64
	Options map[string]string
	// Nodes, unless it is 0, is a searching rival's work for each move.
	Nodes int
	// Moves, unless it is 0, is how many moves the person has.
	Moves int
	// Goals has a goal for each star. No star counts without the first.
	Goals []Goal
	// Map is in the standard form. It is empty if the game needs none.
	Map string

	tips []tip
}

// tip is a line that the coach says once a goal is met.
type tip struct {
	when Goal
	text string
}

// IsPuzzle reports whether the rival is Perfect. That rival counts its moves, so a puzzle can have no undo.
func (s *Stage) IsPuzzle() bool {
	return slices.Contains(s.Rivals, Perfect)
}

// CoachLines returns all that the coach may say.
func (s *Stage) CoachLines() []string {
	lines := []string{s.Say}
	for _, tip := range s.tips {
		lines = append(lines, tip.text)
	}
	return lines
}

// IsDaily reports whether the stage is a daily challenge.
func (s *Stage) IsDaily() bool {
	return !s.Day.IsZero()
}

// Series returns the settings of which the stage is game 0.
func (s *Stage) Series() schedule.Series {
	series := schedule.NewSeries(s.Game, s.Seed)
	series.Options = s.Options
	series.Limits = s.limits()
	if s.Map != "" {
		series.UseMaps(s.ID+Extension, []string{s.Map})
	}
	return series
}

// limits have no clock, so a person may think for ever.
func (s *Stage) limits() game.Limits {
	if s.Nodes > 0 || s.IsPuzzle() {
		return game.Limits{MoveTime: fixedWorkTime, Margin: margin, Nodes: s.Nodes}
	}
	return game.Limits{MoveTime: cmp.Or(s.Game.Limits.MoveTime, clocklessMoveTime), Margin: margin}
}

// Setup returns the set-up of the stage's game.
func (s *Stage) Setup() game.Setup {
	return s.Series().Setup(0, len(s.Rivals)+1)
}

// Entrants returns the players by seat, with a person of some name in Seat. Each rival's Spec is as in Rivals.
// It may wait for a download.
func (s *Stage) Entrants(ctx context.Context, personName string) ([]*referee.Entrant, error) {
	return s.seatAround(ctx, &referee.Entrant{Name: personName, Spec: entry.Human})
}

func (s *Stage) seatAround(ctx context.Context, player *referee.Entrant) ([]*referee.Entrant, error) {
	names := []string{player.Name}
	var entrants []*referee.Entrant
	for _, bot := range s.Rivals {
		name := entry.UniqueName(bot, names)
		names = append(names, name)
		rival, err := s.rival(ctx, name, bot)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, rival)
	}
	return slices.Insert(entrants, s.Seat, player), nil
}

// rival never starts a program, because the stage was refused unless all its rivals are compiled in.
func (s *Stage) rival(ctx context.Context, name, bot string) (*referee.Entrant, error) {
	if bot != Perfect {
		return entry.Resolve(ctx, s.Game, name, bot, entry.Config{})
	}
	rival := &referee.Entrant{Name: name, Spec: Perfect}
	rival.Open = func() referee.Player {
		perfect := s.Game.Career.NewPerfect(s.Setup(), s.Seat, s.Moves)
		return referee.Compiled(perfect, 0, &referee.HangGuard{})
	}
	return rival, nil
}

// Prove searches every line of a puzzle.
func (s *Stage) Prove() (gamedef.Proof, error) {
	return s.Game.Career.Prove(s.Setup(), s.Seat, s.Moves)
}
