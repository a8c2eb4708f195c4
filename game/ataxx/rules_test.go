package ataxx

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPerft(t *testing.T) {
	table := testkit.Must(os.ReadFile("testdata/perft.tsv"))
	rows := slices.Collect(strings.Lines(string(table)))
	for _, row := range rows[1:] { // The first row names the columns.
		columns := strings.Split(strings.TrimSpace(row), "\t")
		fen := columns[0]
		depth := testkit.Must(strconv.Atoi(columns[1]))
		want := testkit.Must(strconv.ParseUint(columns[2], 10, 64))

		p := testkit.Must(ParseFEN(fen))
		if got := p.String(); got != fen {
			t.Errorf("%s is written back as %s", fen, got)
		}
		if got := p.Perft(depth); got != want {
			t.Errorf("%s at depth %d gives %d, want %d", fen, depth, got, want)
		}
	}
}

func abs(n int) int {
	if n < 0 {
		return -n
	}
	return n
}

// naiveCopiesAndJumps tries every pair of a stone and an empty square. It returns the moves sorted.
func naiveCopiesAndJumps(p Position, side Side) []string {
	var moves []string
	for from := range p.Stones[side].Squares() {
		for to := range p.Empty().Squares() {
			distance := max(abs(from.File()-to.File()), abs(from.Rank()-to.Rank()))
			switch distance {
			case 1:
				moves = append(moves, to.String())
			case 2:
				moves = append(moves, from.String()+to.String())
			}
		}
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

// naiveMoves adds the rules for passing and for the end of the game.
func naiveMoves(p Position) []string {
	if p.Stones[X] == 0 || p.Stones[O] == 0 || p.HalfMoves >= 100 {
		return nil
	}
	moves := naiveCopiesAndJumps(p, p.Turn)
	rivalMoves := naiveCopiesAndJumps(p, p.Turn.Other())
	if len(moves) == 0 && len(rivalMoves) > 0 {
		return []string{"0000"}
	}
	return moves
}

// randomPosition returns a position whose half-move clock is about to run out, or just has.
// The share of each kind of square is random too, so that crowded and one-sided boards are common.
func randomPosition(rng *rand.Rand) Position {
	p := Position{
		Turn:      Side(rng.IntN(2)),
		HalfMoves: DrawClock - 4 + rng.IntN(5),
	}
	xWeight := rng.ExpFloat64()
	oWeight := rng.ExpFloat64()
	blockedWeight := rng.ExpFloat64()
	emptyWeight := rng.ExpFloat64() / 4
	for s := range Board.Squares() {
		roll := rng.Float64() * (xWeight + oWeight + blockedWeight + emptyWeight)
		switch {
		case roll < xWeight:
			p.Stones[X] |= s.Bit()
		case roll < xWeight+oWeight:
			p.Stones[O] |= s.Bit()
		case roll < xWeight+oWeight+blockedWeight:
			p.Blocked |= s.Bit()
		}
	}
	return p
}

func TestMovesAgreeWithANaiveGenerator(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := game.NewRand(rapid.Int64().Draw(t, "seed"))
		for range 50 {
			p := randomPosition(rng)
			var moves []string
			var replies uint64
			for _, m := range p.Moves(nil) {
				parsed := testkit.Must(p.ParseMove(m.String()))
				moves = append(moves, parsed.String())
				replies += uint64(len(p.Play(m).Moves(nil)))
			}
			slices.Sort(moves)
			if want := naiveMoves(p); !slices.Equal(moves, want) {
				t.Fatalf("%v: the moves are %v, want %v", p, moves, want)
			}
			if got := p.Perft(2); got != replies {
				t.Fatalf("%v: perft gives %d, want %d", p, got, replies)
			}
		}
	})
}

func TestPlay(t *testing.T) {
	cases := []struct {
		before string
		move   string
		after  string
	}{
		{
			before: "startpos",
			move:   "F2",
			after:  "x5o/7/7/7/7/5x1/o5x o 0 1",
		},
		{
			before: "startpos",
			move:   "g1f2",
			after:  "x5o/7/7/7/7/5x1/o5x o 0 1",
		},
		{
			before: "B5W/7/7/7/7/7/w1b4 w 7 3",
			move:   "a1b3",
			after:  "x5o/7/7/7/1o5/7/2x4 x 8 4",
		},
		{
			before: "7/7/7/7/ooo4/o1o4/oxo4",
			move:   "b2",
			after:  "7/7/7/7/xxx4/xxx4/xxx4 o 0 1",
		},
		{
			before: "7/7/7/7/ooo4/ooo4/xoo4 x 3",
			move:   "pass",
			after:  "7/7/7/7/ooo4/ooo4/xoo4 o 4 1",
		},
	}
	for _, c := range cases {
		p := testkit.Must(ParseFEN(c.before))
		m := testkit.Must(p.ParseMove(c.move))
		if got := p.Play(m).String(); got != c.after {
			t.Errorf("%s after %s is %s, want %s", c.before, c.move, got, c.after)
		}
	}
}

func TestBadMovesNameTheirCause(t *testing.T) {
	errorsByMove := map[string]string{
		"0000": "must",
		"a1":   "not free",
		"d4":   "no stone next to",
		"a1a3": "no stone on a1",
		"g1g4": "two cells",
		"h1":   "no move",
		"":     "no move",
	}
	for move, want := range errorsByMove {
		_, err := Start().ParseMove(move)
		testkit.WantError(t, err, want)
	}
}

func TestEndings(t *testing.T) {
	cases := []struct {
		name      string
		fen       string
		wantRanks []int
	}{
		{
			name:      "o has no stones",
			fen:       "x6/7/7/7/7/7/7 o",
			wantRanks: []int{1, 2},
		},
		{
			name:      "the half-move clock draws although x leads",
			fen:       "xx5/7/7/7/7/7/6o x 100",
			wantRanks: []int{1, 1},
		},
		{
			name:      "a game that is played out is not drawn by the clock",
			fen:       "xoo----/-------/-------/7/7/7/7 x 100",
			wantRanks: []int{2, 1},
		},
		{
			name:      "nobody can move, and the stones are equal",
			fen:       "xo-----/-------/-------/7/7/7/7 x",
			wantRanks: []int{1, 1},
		},
	}
	for _, c := range cases {
		s := New(testkit.Must(ParseFEN(c.fen)), 0)
		if !s.Over() {
			t.Errorf("%s: the game is not over", c.name)
		}
		if got := s.Ranks(); !slices.Equal(got, c.wantRanks) {
			t.Errorf("%s: the ranks are %v, want %v", c.name, got, c.wantRanks)
		}
	}
}
