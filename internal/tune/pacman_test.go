package tune

import (
	"testing"
	"time"

	"github.com/botcade/botcade/controllers"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// sleepyBot stands still unless its number is high enough.
type sleepyBot struct{ coffee float64 }

func init() {
	controllers.PacmanBots.Register("sleepy", "needs coffee", func() controllers.Pacman { return &sleepyBot{0.45} })
}

func (b *sleepyBot) Numbers() map[string]*float64 {
	return map[string]*float64{"coffee": &b.coffee}
}

func (b *sleepyBot) Initialize(*rules.Helper) {}

func (b *sleepyBot) Decide(h *rules.Helper) rules.Action {
	if apple, ok := h.Nearest(h.Apples()); ok && b.coffee > 0.5 {
		return h.Toward(apple)
	}
	return rules.Stay
}

func TestPacmanIsTunedAloneAndAmongRivals(t *testing.T) {
	t.Parallel()
	for want, players := range map[string][]string{
		"Difference in score: +":             {"sleepy"},
		"Difference in points for places: +": {"sleepy", "random", "random", "random"},
	} {
		tuning := newTuning(t, t.TempDir())
		tuning.Series = schedule.NewSeries(pacman.Game, 1)
		tuning.Series.Options = map[string]string{"seconds": "10"}
		tuning.Series.Limits.MoveTime = time.Minute
		testkit.Must(tuning.Series.LoadMaps(nil))
		entrants := testkit.Must(entry.ResolveAll(t.Context(), pacman.Game, players, entry.Config{}))
		tuning.Player = entrants[0]
		tuning.Rivals = entrants[1:]
		tuning.Params = parseParams("coffee=0:1")
		tuning.Pairs = 10
		tuning.TestPairs = 20
		testkit.Check(t, tuning.FitParams(t.Context()))
		result := testkit.Must(tuning.Run(t.Context()))
		wantPrinted(t, tuning, result, want, "are better than the start")
	}
}
