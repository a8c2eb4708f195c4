package jobs

import (
	"context"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

// lateOnce is late in its first game.
type lateOnce struct {
	first   bool
	starved bool
}

func (l lateOnce) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	if l.first {
		return game.Decision{Fault: &game.Fault{Kind: game.Late, Gone: true, Starved: l.starved}}, nil
	}
	return game.Decision{Move: "up"}, nil
}

func (lateOnce) Close() {}

func TestOnlyAStarvedGameIsPlayedAgain(t *testing.T) {
	series := gametest.Series(pacman.Game, 1)
	for _, starved := range []bool{false, true} {
		games := 0
		entrant := &referee.Entrant{}
		entrant.Open = func() referee.Player {
			games++
			return lateOnce{first: games == 1, starved: starved}
		}
		var sharing Sharing
		record := testkit.Must(sharing.Play(t.Context(), series.Fixture(0, []*referee.Entrant{entrant})))
		playedAgain := record.Remark != ""
		faultless := record.Players[0].Faults == 0
		if playedAgain != starved || faultless != starved {
			t.Errorf("starved %v: %d games, remark %q", starved, games, record.Remark)
		}
	}
}

func TestAGameThatStarvesEvenAloneHasNoResult(t *testing.T) {
	entrant := &referee.Entrant{}
	entrant.Open = func() referee.Player { return lateOnce{first: true, starved: true} }
	var sharing Sharing
	record, err := sharing.Play(t.Context(), gametest.Series(pacman.Game, 1).Fixture(0, []*referee.Entrant{entrant}))
	if record != nil || !machine.Failed(err) {
		t.Errorf("got the record %v, and the error %v", record, err)
	}
}
