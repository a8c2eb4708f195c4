package scenes

import (
	"context"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// unstartable is a player that the machine has no room for.
type unstartable struct{}

func (unstartable) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	return game.Decision{}, machine.Errorf("too many files are open")
}

func (unstartable) Close() {}

func TestTheMachinesFailureIsShownAndIsNoResult(t *testing.T) {
	for _, g := range catalog.All() {
		series := schedule.NewSeries(g, testSeed)
		testkit.Must(series.LoadMaps(nil))
		var entrants []*referee.Entrant
		for range g.MostSeats() {
			entrant := &referee.Entrant{Name: "bot", Spec: g.Bots.Filler}
			entrant.Open = func() referee.Player { return unstartable{} }
			entrants = append(entrants, entrant)
		}
		u := newUser(t)
		testkit.Check(t, u.app.openSeries(series, entrants))
		u.app.switchScenes()
		u.waitFor("the game cannot go on: too many files are open")
		if u.game().record != nil {
			t.Errorf("%s has a record", g.Name)
		}
	}
}
