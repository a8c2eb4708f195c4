package pacman

import (
	"slices"
	"testing"
)

func TestDistancesAndPaths(t *testing.T) {
	cases := []struct {
		name string
		from Coord
		to   Coord
		want int
	}{
		{
			name: "the same cell",
			from: xy(1, 1),
			to:   xy(1, 1),
			want: 0,
		},
		{
			name: "across the left border",
			from: xy(1, 1),
			to:   xy(1, 6),
			want: 2,
		},
		{
			name: "across the top border",
			from: xy(1, 2),
			to:   xy(4, 1),
			want: 3,
		},
		{
			name: "out of a wall",
			from: xy(2, 4),
			to:   xy(3, 4),
			want: 1,
		},
		{
			name: "into a wall",
			from: xy(1, 4),
			to:   xy(2, 4),
			want: -1,
		},
		{
			name: "into the sealed room",
			from: xy(1, 4),
			to:   xy(3, 4),
			want: -1,
		},
		{
			name: "from a coordinate that wraps",
			from: xy(-4, 8),
			to:   xy(1, 2),
			want: 1,
		},
	}
	h := helperOf(gameWithoutItems(1, 0), 0)
	for _, c := range cases {
		path := h.ShortestPath(c.from, c.to)
		if got := h.Distance(c.from, c.to); got != c.want {
			t.Errorf("%s: the distance is %d, want %d", c.name, got, c.want)
		}
		if c.want <= 0 {
			if len(path) > 0 {
				t.Errorf("%s: the path is %v, want none", c.name, path)
			}
			continue
		}
		end := c.from
		for _, action := range path {
			end = h.Neighbor(end, action)
		}
		if len(path) != c.want || end != c.to {
			t.Errorf("%s: the path %v ends at %v, want %d steps to %v", c.name, path, end, c.want, c.to)
		}
	}
}

func TestIsWallWraps(t *testing.T) {
	h := helperOf(gameWithoutItems(1, 0), 0)
	if h.IsWall(-4, -700) {
		t.Error("(-4, -700) must wrap to the floor at (1, 0)")
	}
	if !h.IsWall(5, 7) {
		t.Error("(5, 7) must wrap to the wall at (0, 0)")
	}
}

func TestSortedPutsUnreachableLastAndBreaksTies(t *testing.T) {
	s := gameWithoutItems(1, 0)
	sealed := xy(3, 4)
	want := []Coord{xy(0, 1), xy(1, 0), xy(1, 2), xy(1, 3), sealed}
	for _, c := range want {
		placeItem(s, Apple, c)
	}
	h := helperOf(s, 0)
	if got := h.ApplesSorted(h.Me()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, ok := h.Nearest([]Coord{sealed}); ok {
		t.Error("a sealed cell cannot be the nearest")
	}
}

func TestStepsUseTheCloakOnlyIfItLasts(t *testing.T) {
	// The sealed cell is three steps to the right of seat 3, so the last step begins after 16 ticks.
	sealed := xy(3, 4)
	cases := []struct {
		ghost      int
		wantSteps  int
		wantAction Action
	}{
		{
			ghost:      0,
			wantSteps:  -1,
			wantAction: Stay,
		},
		{
			ghost:      16,
			wantSteps:  -1,
			wantAction: Stay,
		},
		{
			ghost:      17,
			wantSteps:  3,
			wantAction: Right,
		},
	}
	for _, c := range cases {
		s := gameWithoutItems(4, 0)
		s.pacmen[3].Ghost = c.ghost
		h := helperOf(s, 3)
		if got := h.Steps(sealed); got != c.wantSteps {
			t.Errorf("with %d ticks of cloak: %d steps, want %d", c.ghost, got, c.wantSteps)
		}
		if got := h.Shortcut(sealed); got != c.wantAction {
			t.Errorf("with %d ticks of cloak: it goes %v, want %v", c.ghost, got, c.wantAction)
		}
	}
}

func TestHelperIsASnapshotWithItsOwnerFirst(t *testing.T) {
	s := gameWithoutItems(4, 0)
	placeItem(s, Apple, xy(1, 2))
	h := helperOf(s, 2)

	// Neither of these may change the helper: writing to a list that it returned, and playing on.
	h.Apples()[0] = xy(9, 9)
	play(s, MoveTicks, Right)

	if got := h.Me(); got != xy(1, 5) {
		t.Errorf("pacman 0 is at %v, want the start of seat 2", got)
	}
	if got := h.PacmanCoord(2); got != xy(1, 1) {
		t.Errorf("pacman 2 is at %v, want the start of seat 0", got)
	}
	if got := h.Apples(); !slices.Equal(got, []Coord{xy(1, 2)}) {
		t.Errorf("the helper's apples changed to %v", got)
	}
	if got := s.Pacman(0).Score; got != 5 {
		t.Errorf("seat 0 has %d points after eating the apple, want 5", got)
	}
}

func TestDistanceCacheStaysWithinItsLimit(t *testing.T) {
	const side = 200
	m := newMap(side, side, make([]bool, MaxCells))
	for from := range 300 {
		below := from + side
		if got := m.stepsFrom(from)[below]; got != 1 {
			t.Fatalf("the cell below cell %d is %d steps away", from, got)
		}
	}
	cacheBytes := len(m.distances) * bytesPerDistance * MaxCells
	if cacheBytes > maxCacheBytes {
		t.Errorf("the cache holds %d bytes", cacheBytes)
	}
}
