package jobs

import (
	"context"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// lateOnce is late in its first game.
type lateOnce struct {
	first   bool
	starved bool
}

func (l lateOnce) Decide(context.Context, game.View, time.Duration) game.Decision {
	if l.first {
		return game.Decision{Fault: &game.Fault{Kind: game.Late, Gone: true, Starved: l.starved}}
	}
	return game.Decision{Move: "up"}
}

func (lateOnce) Close() {}

func TestOnlyAStarvedGameIsPlayedAgain(t *testing.T) {
	series := schedule.NewSeries(pacmandef.Game, 1)
	testkit.Must(series.LoadMaps(nil))
	for _, starved := range []bool{false, true} {
		opened := 0
		entrant := &referee.Entrant{}
		entrant.Open = func() referee.Player {
			opened++
			return lateOnce{first: opened == 1, starved: starved}
		}
		record := testkit.Must(new(Machine).Play(t.Context(), series.Fixture(0, []*referee.Entrant{entrant})))
		if (record.Remark != "") != starved || (record.Players[0].Faults == 0) != starved {
			t.Errorf("starved %v: %d games, remark %q", starved, opened, record.Remark)
		}
	}
}
