// Package match plays a run of games among the same few players, and sums it up.
package match

import (
	"context"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Match is a run of games among the same players.
type Match struct {
	Series   schedule.Series
	Entrants []*referee.Entrant
	// Games is how many games each entrant plays, and Jobs how many are played at once.
	Games, Jobs int
}

// CheckPlayers fails unless this many players can have a match.
func CheckPlayers(g *gamedef.Game, players int) error {
	if playAlone(g, players) {
		return nil
	}
	return g.CheckSeats(players)
}

// playAlone reports whether two players cannot meet. They are then compared by playing the same seeds alone.
func playAlone(g *gamedef.Game, players int) bool {
	return players == 2 && !g.Allows(2) && g.Allows(1)
}

func (m Match) alone() bool {
	return playAlone(m.Series.Game, len(m.Entrants))
}

// Total returns the number of games.
func (m Match) Total() int {
	if m.alone() {
		return 2 * m.Games
	}
	return m.Games
}

// fixture returns game n, counted from 0.
func (m Match) fixture(n int) referee.Fixture {
	if m.alone() {
		entrant := m.Entrants[n%2]
		return m.Series.Fixture(n/2, []*referee.Entrant{entrant})
	}
	return m.Series.Fixture(n, m.Entrants)
}

// Run plays the games, and hands each record to done in the order of the games.
// If the match is interrupted, some of the last games may be missing.
func (m Match) Run(ctx context.Context, done func(n int, record *game.Record) error) error {
	defer referee.Release(m.Entrants)
	var sharing jobs.Sharing
	play := func(ctx context.Context, n int) (*game.Record, error) {
		return sharing.Play(ctx, m.fixture(n))
	}
	return jobs.InOrder(ctx, m.Total(), m.Jobs, play, done)
}
