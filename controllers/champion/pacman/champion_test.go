package pacman

import (
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAmbushRobsARivalThatComesForTheStar(t *testing.T) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("../../../maps/test.txt"))))
	state, c := testkit.Must(pacman.New(maze, 4, 1)), &Champion{}
	helper := func(seat int) *pacman.Helper { return state.View(seat, game.Time{}).(pacman.View).Helper }
	c.Initialize(helper(0))
	ambushes := 0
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
	if ambushes < 2 || state.Ranks()[0] != 1 {
		t.Errorf("%d thefts right at the star; scores %v", ambushes, state.Scores())
	}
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
