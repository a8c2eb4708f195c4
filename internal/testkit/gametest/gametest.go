// Package gametest plays games for the tests of other packages.
package gametest

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// MoveTime is long enough for a healthy bot on a busy machine, and short enough to wait for a sleeping one.
const MoveTime = 700 * time.Millisecond

// Series returns a game's default map with MoveTime.
func Series(g *gamedef.Game, seed int64) schedule.Series {
	series := schedule.NewSeries(g, seed)
	series.Limits = game.Limits{MoveTime: MoveTime}
	for _, option := range g.Options {
		// Where a board has a size, a small one keeps the game short.
		if option.Name == "size" {
			series.Options = map[string]string{"size": "3x2"}
		}
	}
	testkit.Must(series.LoadMaps(nil))
	return series
}

// Fill adds the game's filler bot to some players, until the game allows their number.
func Fill(g *gamedef.Game, players ...string) []string {
	for !g.Allows(len(players)) {
		players = append(players, g.Bots.Filler)
	}
	return players
}

// Play plays the first game of a series, and verifies its record.
func Play(t testing.TB, series schedule.Series, players ...string) *game.Record {
	t.Helper()
	entrants := testkit.Must(entry.ResolveAll(t.Context(), series.Game, players, entry.Config{}))
	defer referee.Release(entrants)
	record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants)))
	if err := series.Game.Verify(record); err != nil {
		t.Error(err)
	}
	return record
}

// FirstFault returns the kind, the message and the debug text of a game's first fault, or "" if it has none.
func FirstFault(record *game.Record) string {
	for _, d := range record.Decisions {
		if d.Fault != nil {
			return fmt.Sprintf("%s: %s\n%s", d.Fault.Kind, d.Fault.Message, d.Debug)
		}
	}
	return ""
}

// Together runs subtests all at once, whatever -parallel says. It is for subtests that mostly sleep.
func Together(t *testing.T, subtests map[string]func(*testing.T)) {
	t.Helper()
	var group sync.WaitGroup
	for name, subtest := range subtests {
		group.Go(func() { t.Run(name, subtest) })
	}
	group.Wait()
}
