package pacman

import (
	"os"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

func newGame(mapFile string, players int, seed int64) *pacman.State {
	text := testkit.Must(os.ReadFile(mapFile))
	maze := testkit.Must(pacman.ParseMap(text))
	return testkit.Must(pacman.New(maze, players, seed))
}

func helperFor(state *pacman.State, seat int) *pacman.Helper {
	return state.View(seat, game.Time{}).(pacman.View).Helper
}

// takeStep plays one action in a game of one pacman, and waits until the pacman is at rest again.
func takeStep(state *pacman.State, action pacman.Action) {
	state.Step([]game.Decision{{Move: action.String()}})
	for !state.Over() && len(state.Deciding(nil)) == 0 {
		state.Step(nil)
	}
}

func TestAmbushRobsARivalThatComesForTheStar(t *testing.T) {
	// One late theft can turn any single game, so the scores are added up.
	var totals [4]int
	for seed := range int64(6) {
		ambushes, scores := playAgainstStarChasers(seed)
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

// playAgainstStarChasers plays a game with the champion in seat 0. It counts the
// thefts that the champion makes within one step of taking the star.
func playAgainstStarChasers(seed int64) (ambushes int, scores []int) {
	state := newGame("../../../maps/test.txt", 4, seed)
	champion := &Champion{}
	champion.Initialize(helperFor(state, 0))
	for !state.Over() {
		var decisions []game.Decision
		for _, seat := range state.Deciding(nil) {
			decide := chaseStar
			if seat == 0 {
				decide = champion.Decide
			}
			decisions = append(decisions, game.Decision{
				Seat: seat,
				Move: decide(helperFor(state, seat)).String(),
			})
		}
		state.Step(decisions)

		starIsFresh := state.Pacman(0).Powerup > pacman.PowerupTicks-pacman.MoveTicks
		for _, event := range state.Events() {
			if event.Seat == 0 && event.Victim >= 0 && starIsFresh {
				ambushes++
			}
		}
	}
	return ambushes, state.Scores()
}

func chaseStar(h *pacman.Helper) pacman.Action {
	if star, ok := h.Nearest(h.Stars()); ok {
		return h.Toward(star)
	}
	if apple, ok := h.Nearest(h.Apples()); ok {
		return h.Toward(apple)
	}
	return pacman.Stay
}

func TestCloakedStepsFollowTheRules(t *testing.T) {
	for cloakTicks := range 40 {
		for bootsTicks := range 40 {
			want := 0
			for pacman.TravelTicks(want, bootsTicks) < cloakTicks {
				want++
			}
			if got := cloakedSteps(cloakTicks, bootsTicks); got != want {
				t.Fatalf("%d ticks of cloak and %d of boots give %d steps, want %d", cloakTicks, bootsTicks, got, want)
			}
		}
	}
}

// The ways on the sprout map cross walls, sealed rooms and borders, and the cloak runs out in each of them.
func TestWaysTakeAsManyStepsAsWereMeasured(t *testing.T) {
	state := newGame("../../../maps/sprout.txt", 1, 1)
	rng := game.NewRand(1)
	r := &router{grid: newGrid(helperFor(state, 0))}
	landings := 0
	for !state.Over() {
		// The pacman fetches a cloak whenever it has none.
		h := helperFor(state, 0)
		targets := h.Cloaks()
		if h.PacmanGhostCD(self) > 0 || len(targets) == 0 {
			targets = h.Apples()
		}
		landings += walkTo(t, state, r, targets[rng.IntN(len(targets))])
	}
	if landings == 0 {
		t.Error("no way ended a cloak in a wall")
	}
}

// walkTo follows the router to a cell, and checks that each step brings the pacman nearer.
// It returns how often the rules moved the pacman because its cloak had run out.
func walkTo(t *testing.T, state *pacman.State, r *router, at pacman.Coord) (landings int) {
	t.Helper()
	target := &stop{
		at:     at,
		onFoot: r.grid.measure(nil, r.grid.cell(at), 0),
	}
	promised := unreachable
	for !state.Over() && state.Pacman(0).Cell != at {
		h := helperFor(state, 0)
		r.startAt(h.Me(), ownCloakedSteps(h))
		steps := r.stepsTo(target)
		if steps > promised {
			t.Fatalf("tick %d: %d steps from %v to %v, after a promise of %d",
				state.Tick(), steps, h.Me(), at, promised)
		}
		action := r.firstStep(h, target)
		takeStep(state, action)

		promised = steps - 1
		if len(state.Events()) > 0 {
			// A new power-up changes the ways.
			promised = unreachable
		}
		if state.Pacman(0).Cell != h.Neighbor(h.Me(), action) {
			landings++
		}
	}
	return landings
}

func TestNeverStepsToAndFroForLong(t *testing.T) {
	state := newGame("testdata/winding.txt", 1, 1036)
	champion := &Champion{}
	champion.Initialize(helperFor(state, 0))

	var oneStepAgo, twoStepsAgo pacman.Coord
	returnsInARow := 0
	for !state.Over() {
		h := helperFor(state, 0)
		if h.Me() == twoStepsAgo {
			returnsInARow++
		} else {
			returnsInARow = 0
		}
		if returnsInARow > 10 {
			t.Fatalf("stuck at %v in tick %d", h.Me(), state.Tick())
		}
		twoStepsAgo = oneStepAgo
		oneStepAgo = h.Me()
		takeStep(state, champion.Decide(h))
	}
}
