package pacman

import (
	"fmt"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func helperOf(s *State, seat int) *Helper { return s.View(seat, game.Time{}).(View).Helper }

func TestDistancesAndPaths(t *testing.T) {
	h := helperOf(bare(1, 0), 0)
	for _, c := range []struct {
		a, b Coord
		want int
	}{
		{Coord{1, 1}, Coord{1, 1}, 0}, {Coord{1, 1}, Coord{1, 6}, 2}, {Coord{1, 2}, Coord{4, 1}, 3},
		{Coord{2, 4}, Coord{3, 4}, 1}, {Coord{1, 4}, Coord{2, 4}, -1}, {Coord{1, 4}, Coord{3, 4}, -1},
		{Coord{-4, 8}, Coord{1, 2}, 1},
	} {
		path, at := h.ShortestPath(c.a, c.b), c.a
		for _, way := range path {
			at = h.Neighbor(at, way)
		}
		if got := h.Distance(c.a, c.b); got != c.want || len(path) != max(0, c.want) || c.want > 0 && at != c.b {
			t.Errorf("%v to %v: distance %d by %v, want %d", c.a, c.b, got, path, c.want)
		}
	}
	if h.IsWall(-4, -700) || !h.IsWall(5, 7) {
		t.Error("IsWall must wrap")
	}
}

func TestSortedPutsUnreachableLastAndBreaksTies(t *testing.T) {
	s := bare(1, 0)
	want := []Coord{{0, 1}, {1, 0}, {1, 2}, {1, 3}, {3, 4}}
	for _, c := range want {
		s.lay(Apple, c.X, c.Y)
	}
	h := helperOf(s, 0)
	if got := h.ApplesSorted(h.Me()); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if _, ok := h.Nearest([]Coord{{3, 4}}); ok {
		t.Error("a sealed cell cannot be the nearest")
	}
}

func TestStepsUseTheCloakOnlyIfItLasts(t *testing.T) {
	for ghost, want := range map[int]int{0: -1, 16: -1, 17: 3} {
		s := bare(4, 0)
		s.pacmen[3].Ghost = ghost
		h := helperOf(s, 3)
		if got := h.Steps(Coord{3, 4}); got != want || (h.Shortcut(Coord{3, 4}) == Right) != (want > 0) {
			t.Errorf("with %d ticks of cloak: %d steps, want %d", ghost, got, want)
		}
	}
}

func TestHelperIsASnapshotWithItsOwnerFirst(t *testing.T) {
	s := bare(4, 0)
	s.lay(Apple, 1, 2)
	h := helperOf(s, 2)
	h.Apples()[0] = Coord{9, 9}
	s.run(8, Right)
	if h.Me() != (Coord{1, 5}) || h.PacmanCoord(2) != (Coord{1, 1}) || !slices.Equal(h.Apples(), []Coord{{1, 2}}) || s.Pacman(0).Score != 5 {
		t.Errorf("me %v, apples %v", h.Me(), h.Apples())
	}
}

func TestProtocolText(t *testing.T) {
	s := bare(1, 0)
	s.lay(Apple, 1, 4)
	s.lay(Boots, 1, 2)
	s.run(8, Right)
	view := s.View(0, game.Time{})
	intro := fmt.Sprintf("pacman 1\n5 7 1 7200 %d\n#.#####\n.......\n#.#####\n#.##.##\n#.#####\n", game.SeatSeed(0, 0))
	const prompt = "turn 8\n1 2 0 0 0 300 0 0\n1 1 4\n0\n0\n0\n0\n"
	if view.Intro() != intro || view.Prompt() != prompt {
		t.Errorf("got\n%s%s", view.Intro(), view.Prompt())
	}
	if back := testkit.Must(testkit.Must(ParseIntro(intro)).Next(prompt)); back.Intro() != intro || back.Prompt() != prompt {
		t.Errorf("read back as\n%s%s", back.Intro(), back.Prompt())
	}
}

func TestRouteCacheStaysWithinItsBudget(t *testing.T) {
	m := newMap(200, 200, make([]bool, MaxCells))
	for from := range 300 {
		if got := m.stepsFrom(from)[from+200]; got != 1 {
			t.Fatalf("distance %d", got)
		}
	}
	if held := len(m.routes) * 2 * MaxCells; held > routeBudget {
		t.Errorf("the cache holds %d bytes", held)
	}
}

func FuzzProtocol(f *testing.F) {
	view := bare(4, 0).View(0, game.Time{})
	f.Add(view.Intro(), view.Prompt())
	f.Fuzz(func(t *testing.T, intro, prompt string) {
		v, err := ParseIntro(intro)
		if err == nil {
			v, err = v.Next(prompt)
		}
		if err != nil {
			return
		}
		if again, err := v.Next(v.Prompt()); err != nil || again.Prompt() != v.Prompt() {
			t.Fatalf("it does not read its own prompt: %v", err)
		}
	})
}
