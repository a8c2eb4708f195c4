package ballfight

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// sampleText is a map whose board looks like this on the screen:
//
//	1 . .
//	2 2 3
const sampleText = `3 2
3
255 0 0
0 255 0
0 0 255
2 2 3
1 0 0
`

// These name the two values of a topFirst argument.
const (
	bottomRowFirst = false
	topRowFirst    = true
)

func sampleMap() Map {
	return testkit.Must(ParseMap([]byte(sampleText), bottomRowFirst))
}

func shot(r Rotation, x, y int) Move {
	return Move{
		Rotation: r,
		X:        x,
		Y:        y,
	}
}

func TestRotations(t *testing.T) {
	rowsByRotation := map[Rotation]string{
		None:  "1 0 0\n2 2 3\n",
		Left:  "0 3\n0 2\n1 2\n",
		Right: "2 0\n2 0\n3 1\n",
	}
	start := sampleMap().Board
	for rotation, want := range rowsByRotation {
		turned := start.Turned(rotation)
		if got := turned.formatRows(topRowFirst); got != want {
			t.Errorf("rotation %d gives\n%s", rotation, got)
		}
	}
}

func TestShots(t *testing.T) {
	const unchanged = "1 0 0\n2 2 3\n"
	cases := []struct {
		name       string
		move       Move
		minGroup   int
		wantPoints int
		wantRows   string
	}{
		{
			name:       "a shot after a rotation",
			move:       shot(Right, 0, 1),
			minGroup:   1,
			wantPoints: 4,
			wantRows:   "0 0\n0 0\n3 1\n",
		},
		{
			name:       "balls fall and columns close up",
			move:       shot(None, 1, 0),
			minGroup:   1,
			wantPoints: 4,
			wantRows:   "0 0 0\n1 3 0\n",
		},
		{
			name:       "a single ball pops",
			move:       shot(Left, 0, 0),
			minGroup:   1,
			wantPoints: 1,
			wantRows:   "3 0\n2 0\n2 0\n",
		},
		{
			name:       "too small a group is a pass",
			move:       shot(Left, 0, 0),
			minGroup:   2,
			wantPoints: 0,
			wantRows:   unchanged,
		},
		{
			name:       "an empty cell is a pass",
			move:       shot(Left, 0, 2),
			minGroup:   1,
			wantPoints: 0,
			wantRows:   unchanged,
		},
		{
			name:       "a shot off the board is a pass",
			move:       shot(Right, -1, 99),
			minGroup:   1,
			wantPoints: 0,
			wantRows:   unchanged,
		},
	}
	for _, c := range cases {
		s := New(sampleMap(), Options{MinGroup: c.minGroup}, 0)
		before := s.Map().Board
		after, points := before.After(c.move)
		rows := after.formatRows(topRowFirst)
		if points != c.wantPoints || rows != c.wantRows {
			t.Errorf("%s: %v scores %d and leaves\n%s", c.name, c.move, points, rows)
		}
	}
}

func TestTheEnd(t *testing.T) {
	const (
		pass = "n9x9"
		pop  = "n0x0"
	)
	cases := []struct {
		name     string
		moves    []string
		wantOver bool
	}{
		{
			name:     "one pass",
			moves:    []string{pass},
			wantOver: false,
		},
		{
			name:     "two passes in one round",
			moves:    []string{pass, pass},
			wantOver: true,
		},
		{
			name:     "two unreadable moves",
			moves:    []string{"fault", "fault"},
			wantOver: true,
		},
		{
			name:     "two passes in different rounds",
			moves:    []string{pop, pass, pass},
			wantOver: false,
		},
		{
			name:     "two passes in the second round",
			moves:    []string{pop, pass, pass, pass},
			wantOver: true,
		},
		{
			name:     "an empty board",
			moves:    []string{pop, pop, pop},
			wantOver: true,
		},
	}
	for _, c := range cases {
		s := New(sampleMap(), Options{}, 0)
		for _, move := range c.moves {
			s.Step([]game.Decision{{Move: move}})
		}
		if s.Over() != c.wantOver {
			t.Errorf("%s: over is %v, want %v", c.name, s.Over(), c.wantOver)
		}
	}
}

// maxTestTypes is the most types of ball on the random boards of these tests.
const maxTestTypes = 8

func TestMovesConserveBallsAndLeaveBoardsSettled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := Options{
			Width:    rapid.IntRange(1, MaxSide).Draw(t, "width"),
			Height:   rapid.IntRange(1, MaxSide).Draw(t, "height"),
			Types:    rapid.IntRange(1, maxTestTypes).Draw(t, "types"),
			MinGroup: rapid.IntRange(1, 2).Draw(t, "min group"),
		}
		seed := rapid.Int64().Draw(t, "seed")
		s := New(RandomMap(options, seed), options, 0)
		board := s.Map().Board

		for range 40 {
			move := Move{
				Rotation: rapid.SampledFrom([]Rotation{None, Left, Right}).Draw(t, "rotation"),
				X:        rapid.IntRange(0, MaxSide-1).Draw(t, "x"),
				Y:        rapid.IntRange(0, MaxSide-1).Draw(t, "y"),
			}
			board = playAndCheck(t, board, move, options.MinGroup)
		}

		for _, group := range board.Moves(nil) {
			_, points := board.After(group.Move)
			if points != group.Points() {
				t.Fatalf("%+v scores %d", group, points)
			}
		}
	})
}

// playAndCheck returns the board after a move, once it has checked what the move did.
func playAndCheck(t *rapid.T, before Board, move Move, minGroup int) Board {
	turned := before.Turned(move.Rotation)
	after, points := before.After(move)

	popped := len(turned.GroupAt(move.X, move.Y))
	if popped < minGroup {
		popped = 0
		if after != before {
			t.Fatal("a pass changed the board")
		}
	}
	wantCounts := countByType(before)
	wantCounts[turned.At(move.X, move.Y)] -= popped
	wantCounts[noBall] += popped

	if countByType(after) != wantCounts || points != popped*popped {
		t.Fatalf("%v on\n%sgives %d and\n%s",
			move, before.formatRows(topRowFirst), points, after.formatRows(topRowFirst))
	}
	if !isSettled(turned) || !isSettled(after) {
		t.Fatalf("%v does not settle\n%s", move, before.formatRows(topRowFirst))
	}
	return after
}

// countByType counts the balls of each type. Index 0 counts the empty cells.
func countByType(b Board) [maxTestTypes + 1]int {
	var counts [maxTestTypes + 1]int
	for x := range MaxSide {
		for y := range MaxSide {
			counts[b.At(x, y)]++
		}
	}
	return counts
}

func isSettled(b Board) bool {
	settled := b
	settled.settle()
	return settled == b
}
