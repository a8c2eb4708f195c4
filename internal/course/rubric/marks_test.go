package rubric

import (
	"context"
	"flag"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

var seedCount = flag.Int("seeds", 2, "on how many seeds each answer is marked")

// rubrics has a rubric without staff for each seed. The seeds are far enough apart to share no game.
var rubrics = sync.OnceValue(func() []*Rubric {
	var all []*Rubric
	for n := range *seedCount {
		series := gametest.Series(pacmandef.Game, int64(1+100*n))
		all = append(all, testkit.Must(New(context.Background(), series, nil)))
	}
	return all
})

// untimed plays a bot without a clock, so that a busy machine changes no result.
type untimed struct{ decide bot }

func (p untimed) Decide(_ context.Context, view game.View, _ time.Duration) (d game.Decision, _ error) {
	defer func() {
		if cause := recover(); cause != nil {
			d = referee.Faultf(game.Crashed, "it panicked: %v\nthe stack", cause)
		}
	}()
	return game.Decision{Move: p.decide(view.(pacman.View).Helper).String()}, nil
}

func (untimed) Close() {}

func (a answer) seater() referee.Seater {
	return referee.Seater{Open: func() referee.Player { return untimed{decide: a()} }}
}

func markOnce(t *testing.T, ai homework.AI, a answer) Part {
	t.Helper()
	return testkit.Must(rubrics()[0].MarkAI(t.Context(), ai, a.seater()))[0]
}

// trial is an answer, and the fewest and the most marks that it may get.
type trial struct {
	name      string
	answer    answer
	low, high float64
}

func right(name string, a answer) trial {
	return trial{name, a, 20, 20}
}

func tryAll(t *testing.T, ai homework.AI, trials []trial) {
	t.Parallel()
	for _, c := range trials {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var marks []float64
			for _, r := range rubrics() {
				part := testkit.Must(r.MarkAI(t.Context(), ai, c.answer.seater()))[0]
				if part.Marks < c.low || part.Marks > c.high {
					t.Errorf("seed %d: got %v marks, want %v to %v. %s",
						r.series.Seed, part.Marks, c.low, c.high, part.Reason)
				}
				if (part.Marks < part.Max) != (len(part.Citations) > 0) {
					t.Errorf("seed %d: %v marks come with %d citations", r.series.Seed, part.Marks, len(part.Citations))
				}
				marks = append(marks, part.Marks)
			}
			t.Logf("%s, %s: %v", ai, c.name, marks)
		})
	}
}

var (
	nearestFruit   = nearestOf(pacman.Apple, pacman.Pineapple)
	nearestOrBoots = nearestOf(pacman.Apple, pacman.Boots)
	fruitByValue   = bestValue(map[pacman.Item]float64{pacman.Apple: 5, pacman.Pineapple: 50})
	itemsByValue   = bestValue(map[pacman.Item]float64{pacman.Apple: 5, pacman.Pineapple: 50, pacman.Boots: 40})
	starFirst      = starOr(anywhere, firstApple)
)

func TestMarksOfAI11(t *testing.T) {
	tryAll(t, homework.AI11, []trial{
		right("the first of a tie", eachStep(firstApple)),
		right("the last of a tie", eachStep(lastApple)),
		right("any of a tie", eachStep(anyApple)),
		right("another shortest path", byLastWay(lastApple)),
		right("a whole path", wholePath(firstApple, false)),
		right("a whole path, with a pause to plan", wholePath(anyApple, true)),
		right("keeping its target", keepingTarget(lastApple)),
		right("a search of its own", ownSearch(isFloor)),
		right("a search through walls with the cloak", ownSearch(isFloorOrCloaked)),
		right("the nearest by the cloak", byShortcut(appleByCloak)),
		right("a shortcut to the nearest on foot", byShortcut(firstApple)),

		{"pineapples too", eachStep(nearestFruit), 8, 12},
		{"pineapples too, by whole paths", wholePath(nearestFruit, false), 8, 14},
		{"the most points a step", eachStep(fruitByValue), 0, 8},
		{"boots too", eachStep(nearestOrBoots), 12, 18},
		{"cloaks too", eachStep(nearestOf(pacman.Apple, pacman.Cloak)), 12, 18},
		{"any item", eachStep(nearestOf(pacman.Apple, pacman.Pineapple, pacman.Boots, pacman.Cloak)), 2, 8},
		{"no wrapping round the borders", ownSearch(isFloorWithoutWrapping), 14, 19.5},
		{"as the crow flies", wholePath(appleAsTheCrowFlies, false), 2, 16},
		{"the second nearest", wholePath(secondApple, false), 8, 16},
		{"the first in the list", eachStep(firstListedApple), 0, 4},
		{"a random step now and then", unless(eachStep(firstApple), oneIn(10), wander), 14, 19},
		{"stopping halfway", unless(eachStep(firstApple), afterTick(3600), stay), 0, 0},
		{"a crash after a good start", unless(eachStep(firstApple), afterTick(600), crash), 0, 0},
		{"a crash near the end", unless(eachStep(firstApple), afterTick(6500), crash), 14, 17},
		{"swapped axes", stateless(swapAxes), 0, 0},
		{"a random walk", stateless(wander), 0, 0},
		{"the blank", stateless(stay), 0, 0},
	})
}

func TestMarksOfAI21(t *testing.T) {
	tryAll(t, homework.AI21, []trial{
		right("the first of a tie", eachStep(starFirst)),
		right("any of a tie, by another path", byLastWay(starOr(anywhere, anyApple))),
		right("a whole path", wholePath(starFirst, false)),
		right("a whole path, with a pause to plan", wholePath(starOr(anywhere, lastApple), true)),
		right("keeping its target", keepingTarget(starFirst)),
		right("with the cloak", byShortcut(starOr(anywhere, appleByCloak))),

		{"no star", eachStep(firstApple), 10, 10},
		{"the star only if it is nearest", eachStep(nearestOf(pacman.Apple, pacman.Star)), 10, 10},
		{"the star only if it is near", eachStep(starOr(15, firstApple)), 10, 12},
		{"only the star", eachStep(nearestOf(pacman.Star)), 10, 10},
		{"pineapples too", eachStep(starOr(anywhere, nearestFruit)), 8, 12},
		{"chasing a rival with the star", unless(eachStep(starFirst), hasStar, chaseRival), 14, 19.5},
		{"a crash after a good start", unless(eachStep(starFirst), afterTick(600), crash), 0, 0},
		{"the blank", stateless(stay), 0, 0},
	})
}

func TestMarksOfAI12(t *testing.T) {
	tryAll(t, homework.AI12, []trial{
		right("the nearest fruit", eachStep(nearestFruit)),
		right("the nearest fruit, by whole paths", wholePath(nearestFruit, false)),
		right("the most points a step", eachStep(fruitByValue)),
		right("boots by their worth", eachStep(itemsByValue)),
		right("apples and boots", eachStep(nearestOrBoots)),

		{"AI 1-1 again", eachStep(firstApple), 0, 0},
		{"AI 1-1 with another tie-break", byLastWay(lastApple), 0, 0},
		{"AI 1-1 by whole paths", wholePath(lastApple, false), 0, 0},
		{"AI 1-1 with a few stray steps", unless(byLastWay(lastApple), oneIn(1000), wander), 0, 0},
		{"a good idea that crashes", unless(eachStep(fruitByValue), afterTick(1200), crash), 0, 0},
		{"a random walk", stateless(wander), 0, 0},
	})
}

func TestMarksOfAI22(t *testing.T) {
	tryAll(t, homework.AI22, []trial{
		right("boots by their worth, and away from thieves", unless(eachStep(itemsByValue), thiefIsNear, flee)),
		right("the star first, and away from thieves",
			unless(eachStep(starOr(anywhere, fruitByValue)), thiefIsNear, flee)),
		// By the course's rule, a theft near the end of one game can cost it a place.
		{"careless of thieves", wholePath(fruitByValue, false), 18, 20},
		{"a random walk", stateless(wander), 0, 16},
		{"the blank", stateless(stay), 0, 2},
	})
}

func TestALostAIIsNotAlsoBlamedForChasingPineapples(t *testing.T) {
	part := markOnce(t, homework.AI11, eachStep(appleAsTheCrowFlies))
	if part.Marks == part.Max || strings.Contains(part.Reason, "costs") {
		t.Errorf("it got %v marks. %s", part.Marks, part.Reason)
	}
}

func TestACrashLeadsTheReason(t *testing.T) {
	part := markOnce(t, homework.AI11, unless(eachStep(firstApple), afterTick(1200), crash))
	if !strings.HasPrefix(part.Reason, "Mend this first: ") {
		t.Errorf("the reason is %s", part.Reason)
	}
}

func TestAnAccidentOrTwoCostNothing(t *testing.T) {
	for hits, want := range []float64{0, 0, 0, -8} {
		var c criterion
		for range hits {
			c.add(0, true)
		}
		if got := penalty(&c, lure{name: "a pineapple", penalty: 8}).marks; got != want {
			t.Errorf("%d steps of %d give %v marks, want %v", hits, hits, got, want)
		}
	}
}
