package contest

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/referee"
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
	series := games.Pacman.NewSeries(1)
	testkit.Must(series.LoadMaps(assets.Library{Shipped: os.DirFS(testkit.Root())}, nil))
	for _, starved := range []bool{false, true} {
		opened := 0
		entrant := &referee.Entrant{Open: func() referee.Player { opened++; return lateOnce{opened == 1, starved} }}
		record := testkit.Must(new(Cores).Play(t.Context(), series.Fixture(0, []*referee.Entrant{entrant})))
		if (record.Remark != "") != starved || (record.Players[0].Faults == 0) != starved {
			t.Errorf("starved %v: %d games, remark %q", starved, opened, record.Remark)
		}
	}
}
