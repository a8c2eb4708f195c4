package rounds

import (
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

// RankingAfter returns the ranking as it was when a number of a contest's rounds were over.
func RankingAfter(g *gamedef.Game, seats int, state *store.Rounds, count int) []store.Ranked {
	c := New(g, NewShape(state.Format, len(state.Seeding), seats), state.Seeding, nil)
	c.played = state.Rounds[:count]
	return c.State().Ranking
}
