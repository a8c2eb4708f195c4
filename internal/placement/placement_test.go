package placement

import (
	"math"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestTheIntervalHoldsTheTrueLevel(t *testing.T) {
	const rivals, bots = 7, 300
	luck := game.NewRand(1)
	for _, rounds := range []int{1, 4, Rounds} {
		held := 0
		for range bots {
			strength := 0.5 + rivals*luck.Float64()
			estimate := newEstimate(rivals)
			for range rounds {
				level := min(max(estimate.Level(), 1), rivals)
				odds := math.Pow(stepOdds, strength-float64(level))
				estimate.add(level, resultOf(odds/(1+odds)-luck.Float64()))
			}
			low, high := estimate.Interval()
			if truth := int(math.Round(strength)); low <= truth && truth <= high {
				held++
			}
		}
		if held < bots*95/100 {
			t.Errorf("after %d rounds, %d intervals of %d hold", rounds, held, bots)
		}
	}
}

func TestBothEndsOfTheScaleCanBeReached(t *testing.T) {
	const rivals = 7
	for result, want := range map[float64]int{0: 0, 1: rivals + 1} {
		estimate := newEstimate(rivals)
		for range Rounds {
			estimate.add(min(max(estimate.Level(), 1), rivals), result)
		}
		if got := estimate.Level(); got != want {
			t.Errorf("a bot that always gets %v is at level %d, want %d", result, got, want)
		}
	}
}

func trialOf(t testing.TB, gameName, bot string, seed int64, levels ...string) Trial {
	t.Helper()
	g := testkit.Must(catalog.Find(gameName))
	series := schedule.NewSeries(g, seed)
	series.Limits.MoveTime = time.Minute
	testkit.Must(series.LoadMaps(nil))
	return Trial{
		Series: series,
		Bot:    testkit.Must(entry.ResolveAll(t.Context(), g, []string{bot}, entry.Config{}))[0],
		Rivals: testkit.Must(entry.ResolveAll(t.Context(), g, levels, entry.Config{})),
		Time:   time.Hour,
		Played: func(*game.Record) error { return nil },
	}
}

func TestALevelPlaysLikeItself(t *testing.T) {
	for _, name := range []string{"pacman", "ballfight", "ataxx"} {
		estimate := testkit.Must(trialOf(t, name, "level2", 1, "level1", "level2", "level3").Run(t.Context()))
		if estimate.Level() != 2 {
			t.Errorf("in %s, level2 plays like level %d", name, estimate.Level())
		}
		if estimate.CutShort {
			t.Errorf("in %s, a trial with time to spare was cut short", name)
		}
	}
}

func TestOneRoundIsPlayedHoweverShortTheTime(t *testing.T) {
	trial := trialOf(t, "ataxx", "level2", 1, "level1", "level2", "level3")
	trial.Time = 0
	if estimate := testkit.Must(trial.Run(t.Context())); estimate.Games != 2 || !estimate.CutShort {
		t.Errorf("%d games were played, want one in each seat; cut short: %v", estimate.Games, estimate.CutShort)
	}
}

func TestOnlyTheBotIsHeldToTheLimits(t *testing.T) {
	trial := trialOf(t, "ballfight", "level2", 1, "level1")
	trial.Series.Limits.MoveTime = time.Millisecond
	setup := trial.fixture(1, append([]*referee.Entrant{trial.Bot}, trial.Rivals...)).Setup
	if level, bot := setup.LimitsOf(0), setup.LimitsOf(1); level.MoveTime < time.Second || bot != trial.Series.Limits {
		t.Errorf("the level has %+v, and the bot %+v", level, bot)
	}
}

// BenchmarkLevelsPlaced places each level on as many sets of seeds as it has iterations.
func BenchmarkLevelsPlaced(b *testing.B) {
	levels := []string{"level1", "level2", "level3", "level4", "level5", "level6", "level7"}
	for _, name := range []string{"pacman", "ballfight", "ataxx"} {
		b.Run(name, func(b *testing.B) {
			var placed, exact, held float64
			seed := int64(9001)
			for b.Loop() {
				for i, bot := range levels {
					estimate := testkit.Must(trialOf(b, name, bot, seed, levels...).Run(b.Context()))
					seed += Rounds
					placed++
					if estimate.Level() == i+1 {
						exact++
					}
					if low, high := estimate.Interval(); low <= i+1 && i+1 <= high {
						held++
					}
				}
			}
			b.ReportMetric(placed, "placed")
			b.ReportMetric(exact, "exact")
			b.ReportMetric(held, "in-interval")
		})
	}
}
