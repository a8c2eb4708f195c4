package pacman

import (
	"fmt"
	"strings"
	"testing"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

// corridor returns a position in one row, which wraps round unless it has a wall.
// Rivals 2 and 3 are shut in below it.
func corridor(row, settings string) *pacman.Helper {
	walls := strings.Repeat("#", len(row))
	rows := []string{walls, row, walls, "#2#3" + walls[4:], settings}
	return testkit.Must(pacman.ParseDiagram(strings.Join(rows, "\n")))
}

func championFor(h *pacman.Helper) *Champion {
	champion := &Champion{}
	champion.Initialize(h)
	return champion
}

func TestDecisionsAboutTheStar(t *testing.T) {
	const (
		long   = "............................................................"
		rich   = "pacman=1 score=1000"
		poor   = "pacman=1 score=20"
		hunted = "pacman=1 star=100\npacman=0 score=500"
	)
	for _, test := range []struct {
		name, row, settings string
		want                pacman.Action
	}{
		{"it waits while nobody can be caught", "0*" + long + "1" + long, rich, pacman.Stay},
		{"it collects while it waits", "a0*" + long + "1" + long, rich, pacman.Left},
		{"it stays near the star", "p.........0*" + long + "1" + long, rich, pacman.Stay},
		{"it takes the star ahead of a rival", "0*1" + long, rich, pacman.Right},
		{"it takes the star for a rival in a dead end", "#a0*....1#", rich, pacman.Right},
		{"it leaves it if the rival has a way out", "a0*....1" + long, rich, pacman.Left},
		{"it takes it then with boots", "a0*....1" + long, rich + "\npacman=0 boots=200", pacman.Right},
		{"it corners a rival", "#p0.......1#", rich + "\npacman=0 star=100", pacman.Right},
		{"it chases no rival that has little", "p0.......1" + long, poor + "\npacman=0 star=100", pacman.Left},
		{"it ignores a thief that is too far", "#p..0" + long[:15] + "1#", hunted, pacman.Left},
		{"it runs from a thief", "1..p0" + long, hunted, pacman.Right},
		{"it need not run while it is safe", "1..p0" + long, "pacman=1 star=50\npacman=0 safe=60", pacman.Left},
		{"it runs from a rival beside the star", "1*..p0" + long, "pacman=0 score=500", pacman.Right},
	} {
		h := corridor(test.row, test.settings)
		if got := championFor(h).Decide(h); got != test.want {
			t.Errorf("%s: %v, want %v", test.name, got, test.want)
		}
	}
}

// The prey runs to the end of a corridor, and the real rules say whether the thief gets it.
// The margin may err by less than a step, but only on the careful side.
func TestFlightsAgreeWithTheRules(t *testing.T) {
	for _, boots := range []int{0, 20, 200} {
		for starTicks := 20; starTicks <= 100; starTicks++ {
			settings := fmt.Sprintf("pacman=0 star=%d boots=%d\npacman=1 score=100", starTicks, boots)
			h := corridor("#0...1.......#", settings)
			c := championFor(h)
			c.observe(h)
			margin := c.chaser.flee(c.rivals[0].runner, 0, c.chaser.newThief(c.me, starTicks)).margin

			state := h.Simulate(1)
			for range starTicks {
				state.Advance(pacman.Right, pacman.Right)
			}
			if robbed := state.Pacman(0).Score > 0; robbed && margin >= 0 || !robbed && margin <= -pacman.MoveTicks {
				t.Errorf("%q: the margin is %d, robbed: %t", settings, margin, robbed)
			}
		}
	}
}

func TestAThiefStaysWithItsVictimAndRobsItTwice(t *testing.T) {
	h := corridor("0*1"+strings.Repeat(".", 60), "pacman=1 score=1000")
	champion := championFor(h)
	state := h.Simulate(1)
	state.Advance(champion.Decide(h))
	for state.Tick() < pacman.PowerupTicks {
		state.Move(champion.Decide(state.Helper(0)), func(int) pacman.Action { return pacman.Left })
	}
	if scores := state.Scores(); scores[0] < 750 {
		t.Errorf("the scores are %v", scores)
	}
}

func TestBootsAreWorthMostIfTheyLastUntilTheStarReturns(t *testing.T) {
	h := corridor("0.....1", "tick=1000\npacman=1 star=100 score=1000")
	c := championFor(h)
	c.observe(h)
	if c.planner.starDueTicks != 550 {
		t.Fatalf("the star is due in %d ticks", c.planner.starDueTicks)
	}
	boots := powerUps{boots: pacman.SpeedupTicks}
	early := c.planner.readiness(100, boots)
	partly := c.planner.readiness(300, boots)
	timely := c.planner.readiness(500, boots)
	if early != 0 || partly <= early || timely <= partly {
		t.Errorf("boots are worth %v, %v and %v", early, partly, timely)
	}
}
