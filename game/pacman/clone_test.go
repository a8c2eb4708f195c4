package pacman

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// crowdedMapText is so small that pacmen often meet, and tie for items. It has a sealed room at (2, 2).
const crowdedMapText = `6 7
.....#.
.###...
.#.#.#.
.###...
.....#.
#.###..
0 0
0 0 0 4 4 0 4 4
`

// wander plays some ticks in which every pacman takes random steps.
func wander(s *State, ticks int, rng *rand.Rand) {
	for range ticks {
		s.Advance(randomDirection(rng), randomDirection(rng), randomDirection(rng), randomDirection(rng))
	}
}

// shown is all that seat 0 is told at this moment.
func shown(s *State) string { return View{Helper: s.Helper(0)}.Prompt() }

func TestACloneGoesItsOwnWay(t *testing.T) {
	maze := mustParseMap(crowdedMapText)
	// One scratch game takes copies of games of different sizes.
	var scratch State
	for seed := range int64(30) {
		options := []map[string]string{nil, {"apples": "0,1-3", "once": "boots"}, {"apples": "12"}}[seed%3]
		players := []int{1, 4}[seed%2]
		start := func() *State {
			s := testkit.Must(NewWithOptions(maze, players, seed, options))
			wander(s, 500, game.NewRand(seed))
			return s
		}
		original := start()
		clone := original.Clone()
		scratch.CopyFrom(original)
		scratch.CopyFrom(&scratch)
		wander(original.Clone(), 700, game.NewRand(-1))

		neverCopied := start()
		wander(neverCopied, 700, game.NewRand(1))
		for name, s := range map[string]*State{"original": original, "clone": clone, "scratch": &scratch} {
			wander(s, 700, game.NewRand(1))
			if shown(s) != shown(neverCopied) {
				t.Fatalf("seed %d: the %s shows\n%swant\n%s", seed, name, shown(s), shown(neverCopied))
			}
		}
	}
}

func TestReseedChangesOnlyTheLuckToCome(t *testing.T) {
	s := testkit.Must(New(mustParseMap(crowdedMapText), 4, 1))
	other := s.Clone()
	other.Reseed(2)
	if shown(other) != shown(s) {
		t.Error("the position has changed")
	}
	wander(s, 2000, game.NewRand(1))
	wander(other, 2000, game.NewRand(1))
	if shown(other) == shown(s) {
		t.Error("the luck is the same")
	}
}

// panicOf returns the message with which a function panics, or "<nil>".
func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestAPlainCopyIsCaught(t *testing.T) {
	uses := map[string]func(*State){
		"Step":     func(s *State) { s.Step(nil) },
		"Advance":  func(s *State) { s.Advance() },
		"Deciding": func(s *State) { s.Deciding(nil) },
		"Pacman":   func(s *State) { s.Pacman(0) },
		"Items":    func(s *State) { s.Items(Apple) },
		"Events":   func(s *State) { s.Events() },
		"Ranks":    func(s *State) { s.Ranks() },
		"CanGo":    func(s *State) { s.CanGo(0, Up) },
		"Helper":   func(s *State) { s.Helper(0) },
		"Clone":    func(s *State) { s.Clone() },
	}
	for name, use := range uses {
		original := gameWithoutItems(1, 0)
		next := *original
		next.Step(nil)
		if got := panicOf(func() { use(original) }); !strings.Contains(got, "state.Clone()") {
			t.Errorf("%s after a plain copy has moved on: %s", name, got)
		}
		// A program that only moves a State to another variable has always worked.
		use(&next)

		restored := gameWithoutItems(1, 0)
		saved := *restored
		restored.Step(nil)
		*restored = saved
		if got := panicOf(func() { use(restored) }); !strings.Contains(got, "state.Clone()") {
			t.Errorf("%s after undoing with a plain copy: %s", name, got)
		}
	}
}

func TestLookingAheadDoesNotAllocate(t *testing.T) {
	root := midGame().Helper(0).Simulate(1)
	scratch := root.Clone()
	rng := game.NewRand(1)
	rivals := func(int) Action { return randomDirection(rng) }
	allocations := testing.AllocsPerRun(5, func() {
		scratch.CopyFrom(root)
		scratch.Reseed(rng.Int64())
		for range 200 {
			scratch.Move(randomDirection(rng), rivals)
		}
	})
	if allocations != 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}

// midGame returns a game of four on the course's map, after 20 seconds.
func midGame() *State {
	s := testkit.Must(New(sproutMap(), 4, 1))
	wander(s, 20*TicksPerSecond, game.NewRand(1))
	return s
}

func BenchmarkLookAhead(b *testing.B) {
	s := midGame()
	h := s.Helper(0)
	scratch := s.Clone()
	rng := game.NewRand(1)
	rivals := func(int) Action { return randomDirection(rng) }
	benchmarks := []struct {
		name string
		run  func()
	}{
		{"Simulate", func() { h.Simulate(1) }},
		{"Clone", func() { s.Clone() }},
		{"CopyFrom", func() { scratch.CopyFrom(s) }},
		{"CopyFromAnd20Moves", func() {
			scratch.CopyFrom(s)
			for range 20 {
				scratch.Move(randomDirection(rng), rivals)
			}
		}},
	}
	for _, benchmark := range benchmarks {
		b.Run(benchmark.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				benchmark.run()
			}
		})
	}
}
