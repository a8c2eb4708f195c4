package board

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game/ballfight"
)

func randomBoard(width, height, types int, seed int64) ballfight.Board {
	return ballfight.RandomMap(ballfight.Options{Width: width, Height: height, Types: types}, seed).Board
}

// sizesOf returns the sorted sizes of the groups that pop at least minSize balls, by the rules.
func sizesOf(b *ballfight.Board, minSize int) []int {
	var sizes []int
	for _, group := range b.Moves(nil) {
		if group.Size >= minSize {
			sizes = append(sizes, group.Size)
		}
	}
	slices.Sort(sizes)
	return sizes
}

func TestFastBoardFollowsTheRules(t *testing.T) {
	// A search uses its nodes again and again, so the test does too.
	n, next, want := new(Node), new(Node), new(Node)
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, maxSide).Draw(t, "width")
		height := rapid.IntRange(1, maxSide).Draw(t, "height")
		types := rapid.IntRange(1, ballfight.MaxTypes).Draw(t, "types")
		b := randomBoard(width, height, types, rapid.Int64().Draw(t, "seed"))
		n.Set(&b)

		for step := 0; step < 30 && b.Balls() > 0; step++ {
			for _, minSize := range []int{3, 2, 1} {
				var sizes []int
				for _, m := range n.Moves(minSize) {
					sizes = append(sizes, m.Size())
				}
				slices.Sort(sizes)
				if wantSizes := sizesOf(&b, minSize); !slices.Equal(sizes, wantSizes) {
					t.Fatalf("groups of %v, want %v", sizes, wantSizes)
				}
			}
			minSize := rapid.IntRange(1, min(2, Largest(n.Moves(1)).Size())).Draw(t, "size")
			m := rapid.SampledFrom(n.Moves(minSize)).Draw(t, "move")
			// A search plays the move from its table before it has listed any.
			n.Set(&b)
			n.Play(m, next)
			after, points := b.After(m.GameMove())
			want.Set(&after)
			if points != m.Points() || next.Hash() != want.Hash() || next.Balls() != want.Balls() {
				t.Fatalf("%v goes wrong", m.GameMove())
			}
			b = after
			n, next = next, n
		}
	})
}

// BenchmarkMoves compares the search's board with that of the rules, on 12×11 with 4 types.
func BenchmarkMoves(b *testing.B) {
	board := randomBoard(12, 11, 4, 1)
	groups := board.Moves(nil)
	n := new(Node)
	n.Set(&board)
	moves := slices.Clone(n.Moves(1))
	next := new(Node)

	measure := func(name string, step func(i int)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				step(i)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "a-second")
		})
	}
	measure("search/play", func(i int) { n.Play(moves[i%len(moves)], next) })
	measure("rules/play", func(i int) { board.After(groups[i%len(groups)].Move) })
	measure("search/list", func(int) {
		n.forget()
		n.Moves(1)
	})
	measure("rules/list", func(int) { board.Moves(groups[:0]) })
}
