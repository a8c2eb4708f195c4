package pacman

import (
	"os"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAmbushRobsARivalThatComesForTheStar(t *testing.T) {
	// One late theft can turn any single game, so the scores are added up.
	var totals [4]int
	for seed := range int64(6) {
		ambushes, scores := playStarChasers(seed)
		if ambushes < 2 {
			t.Errorf("seed %d: %d thefts right at the star", seed, ambushes)
		}
		for seat, score := range scores {
			totals[seat] += score
		}
	}
	if totals[0] <= 2*slices.Max(totals[1:]) {
		t.Errorf("the summed scores are %v", totals)
	}
}

func playStarChasers(seed int64) (ambushes int, scores []int) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("../../../maps/test.txt"))))
	state, c := testkit.Must(pacman.New(maze, 4, seed)), &Champion{}
	helper := func(seat int) *pacman.Helper { return state.View(seat, game.Time{}).(pacman.View).Helper }
	c.Initialize(helper(0))
	for !state.Over() {
		var decisions []game.Decision
		for _, seat := range state.Deciding(nil) {
			h := helper(seat)
			target, ok := h.Nearest(h.Stars())
			if !ok {
				target, _ = h.Nearest(h.Apples())
			}
			action := h.Toward(target)
			if seat == 0 {
				action = c.Decide(h)
			}
			decisions = append(decisions, game.Decision{Seat: seat, Move: action.String()})
		}
		state.Step(decisions)
		for _, e := range state.Events() {
			if e.Seat == 0 && e.Victim >= 0 && state.Pacman(0).Powerup > pacman.PowerupTicks-pacman.MoveTicks {
				ambushes++
			}
		}
	}
	return ambushes, state.Scores()
}

func TestCloakedStepsFollowTheRules(t *testing.T) {
	for ghost := range 40 {
		for speedup := range 40 {
			want := 0
			for pacman.TravelTicks(want, speedup) < ghost {
				want++
			}
			if got := cloakedSteps(ghost, speedup); got != want {
				t.Fatalf("%d ticks of cloak and %d of boots give %d steps, want %d", ghost, speedup, got, want)
			}
		}
	}
}

// Walls, sealed rooms and borders all lie on sprout's ways, and the cloak ends in each of them.
func TestWaysTakeAsManyStepsAsWereMeasured(t *testing.T) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("../../../maps/sprout.txt"))))
	state, rng := testkit.Must(pacman.New(maze, 1, 1)), game.NewRand(1)
	helper := func() *pacman.Helper { return state.View(0, game.Time{}).(pacman.View).Helper }
	from, putOut := outset{grid: newGrid(helper())}, 0
	for !state.Over() {
		h := helper()
		targets := h.Cloaks()
		if h.PacmanGhostCD(0) > 0 || len(targets) == 0 {
			targets = h.Apples()
		}
		target := stop{at: targets[rng.IntN(len(targets))]}
		target.onFoot = from.spread(nil, from.cell(target.at), 0)
		for most := far; h.Me() != target.at && !state.Over(); h = helper() {
			from.moveTo(h.Me(), cloakedSteps(h.PacmanGhostCD(0), h.PacmanSpeedupCD(0)))
			steps := from.stepsTo(&target)
			if steps > most {
				t.Fatalf("tick %d: %d steps from %v to %v, after a promise of %d", state.Tick(), steps, h.Me(), target.at, most)
			}
			way := from.toward(h, &target)
			for state.Step([]game.Decision{{Move: way.String()}}); len(state.Deciding(nil)) == 0; {
				state.Step(nil)
			}
			if most = steps - 1; len(state.Events()) > 0 {
				most = far // A new power-up changes the ways.
			}
			if state.Pacman(0).Cell != h.Neighbor(h.Me(), way) {
				putOut++
			}
		}
	}
	if putOut == 0 {
		t.Error("no way ended a cloak in a wall")
	}
}

func TestNeverStepsToAndFroForLong(t *testing.T) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("testdata/winding.txt"))))
	state, c := testkit.Must(pacman.New(maze, 1, 1036)), &Champion{}
	helper := func() *pacman.Helper { return state.View(0, game.Time{}).(pacman.View).Helper }
	c.Initialize(helper())
	var trail [2]pacman.Coord
	for returns := 0; !state.Over(); {
		var decisions []game.Decision
		if len(state.Deciding(nil)) > 0 {
			h := helper()
			if returns++; h.Me() != trail[0] {
				returns = 0
			}
			if returns > 10 {
				t.Fatalf("stuck at %v in tick %d", h.Me(), state.Tick())
			}
			trail, decisions = [2]pacman.Coord{trail[1], h.Me()}, []game.Decision{{Move: c.Decide(h).String()}}
		}
		state.Step(decisions)
	}
}
