// The statistics that come with a match would add a tenth to the browser's download.

//go:build !js

package arcade

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/match"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Match says what [Play] plays. Only Game and Players must be set.
type Match struct {
	// Game is "pacman", "ballfight" or "ataxx".
	Game string
	// Players are written as on the command line: a registered name, or the path of a program.
	//
	// Two Pacman players do not meet. They take turns to play each seed alone, so there are twice as many
	// results, each with one player.
	Players []string
	// Games is how many games to play. Zero means one.
	//
	// Games come in sets, with one game for each seat. The games of a set share their seed and map, and the
	// players move round the seats. Each set takes the next seed and the next map.
	Games int
	// Seed is that of the first set. The same seed gives the same games, unless a bot goes by the clock.
	Seed int64
	// Maps are the paths of map files, or built-in names such as "maps/openings.fen".
	// If there are none, the game's default is used.
	Maps []string
	// Limits say how long a bot may think. If they set neither MoveTime nor Clock, the game's own times are used.
	// So is its own Margin, if that is zero.
	Limits game.Limits
	// Options are the game's own flags without their dashes, such as "size": "8x8" for BallFight.
	Options map[string]string
	// Jobs is how many games to play at once. Zero means one.
	Jobs int
	// Finished, unless it is nil, is given the whole record of each game, in order. A record has every move, and
	// the message of every fault.
	Finished func(*game.Record)
}

// Play plays a match with no window, and returns one result for each game. In a result, the players are in the
// order of m.Players.
//
// A bot that panics, hangs or cheats is no error: its result counts the faults. If the context ends, Play returns
// the games that were finished, together with the context's error.
func Play(ctx context.Context, m Match) ([]game.Result, error) {
	prepared, err := m.prepare(ctx)
	if err != nil {
		return nil, err
	}
	var results []game.Result
	err = prepared.Run(ctx, func(_ int, record *game.Record) error {
		results = append(results, record.Result())
		if m.Finished != nil {
			m.Finished(record)
		}
		return nil
	})
	return results, err
}

func (m Match) prepare(ctx context.Context) (*match.Match, error) {
	g, err := catalog.Find(m.Game)
	if err != nil {
		return nil, err
	}
	if err := match.CheckPlayers(g, len(m.Players)); err != nil {
		return nil, err
	}
	if m.Games < 0 || m.Jobs < 0 || m.Jobs > jobs.Max {
		return nil, fmt.Errorf("a match's Games and Jobs cannot be negative, and Jobs is at most %d", jobs.Max)
	}
	series, err := m.series(g)
	if err != nil {
		return nil, err
	}
	entrants, err := entry.ResolveAll(ctx, g, m.Players, entry.Config{})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(entrants, (*referee.Entrant).IsHuman) {
		return nil, errors.New("a human needs a window, and Play opens none")
	}
	return &match.Match{
		Series:   series,
		Entrants: entrants,
		Games:    max(1, m.Games),
		Jobs:     max(1, m.Jobs),
	}, nil
}

func (m Match) series(g *gamedef.Game) (schedule.Series, error) {
	series := schedule.NewSeries(g, m.Seed)
	var err error
	series.Limits, err = m.limits(g)
	if err != nil {
		return series, err
	}
	for _, name := range slices.Sorted(maps.Keys(m.Options)) {
		if !g.HasOption(name) {
			return series, fmt.Errorf("%s has no option %q", g.Name, name)
		}
	}
	series.Options = m.Options
	// The warnings are about the course's limits, which do not keep a map from being played.
	if _, err := series.LoadMaps(m.Maps); err != nil {
		return series, err
	}
	return series, series.Check()
}

// limits fills in what m.Limits leaves out, as the command line does.
func (m Match) limits(g *gamedef.Game) (game.Limits, error) {
	limits := m.Limits
	if min(limits.MoveTime, limits.Margin, limits.Clock, limits.Increment) < 0 || min(limits.Nodes, limits.Depth) < 0 {
		return limits, errors.New("a match's Limits cannot be negative")
	}
	needsClock := limits.Clock > 0 || limits.Increment > 0 || limits.Nodes > 0 || limits.Depth > 0
	if needsClock && g.Limits.Clock == 0 {
		return limits, fmt.Errorf("%s has no Clock, Increment, Nodes or Depth; set MoveTime", g.Name)
	}
	if limits.MoveTime == 0 && limits.Clock == 0 {
		limits.MoveTime = g.Limits.MoveTime
		limits.Clock = g.Limits.Clock
	}
	if limits.Margin == 0 {
		limits.Margin = g.Limits.Margin
	}
	return limits, nil
}
