package catalog_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/machine/procfs"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

var errLooked = errors.New("the rival has had its look")

// onlooker is a player that waits, on its first turn, until no child of this process is running.
type onlooker struct {
	t *testing.T
}

func (o onlooker) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	testkit.Eventually(o.t, "the program is off the processor", func() bool {
		programs := procfs.Children(os.Getpid())
		before := machine.UsageOf(programs)
		time.Sleep(50 * time.Millisecond)
		after := machine.UsageOf(programs)
		return !after.Runnable && after.Ran == before.Ran
	})
	return game.Decision{}, errLooked
}

func (onlooker) Close() {}

func TestNoProgramThinksOnItsRivalsTime(t *testing.T) {
	for _, g := range catalog.All() {
		thinker := misbehaving(g, "thinks all the time", "")
		entrants := testkit.Must(entry.ResolveAll(t.Context(), g, []string{thinker}, entry.Config{}))
		rival := &referee.Entrant{}
		rival.Open = func() referee.Player { return onlooker{t} }
		entrants = append(entrants, slices.Repeat([]*referee.Entrant{rival}, g.MostSeats()-1)...)

		// A player's error ends the game with no record, as the machine's failures do.
		record, err := referee.Play(t.Context(), gametest.Series(g, 1).Fixture(0, entrants))
		referee.Release(entrants)
		if record != nil || !errors.Is(err, errLooked) {
			t.Errorf("%s ends with the error %v", g.Name, err)
		}
	}
}
