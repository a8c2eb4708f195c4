package pacman

import (
	"testing"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

func TestBotsRankAsTheirNamesPromise(t *testing.T) {
	previous := -1
	for _, bot := range []string{"example", "random", "ai1-1", "ai1-2", "champion"} {
		total := 0
		for seed := range int64(3) {
			total += gametest.Play(t, gametest.Series(Game, seed), bot).Players[0].Score
		}
		if total <= previous {
			t.Errorf("%s scores %d, after %d", bot, total, previous)
		}
		previous = total
	}
}

func BenchmarkGame(b *testing.B) {
	series := gametest.Series(Game, 1)
	entrants := testkit.Must(entry.ResolveAll(b.Context(), Game, []string{"ai1-1"}, entry.Config{}))
	for n := 0; b.Loop(); n++ {
		testkit.Must(referee.Play(b.Context(), series.Fixture(n, entrants)))
	}
}
