package pacman

import (
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// yard has a corridor that wraps both ways, and a sealed cell at (3, 4).
const yard = `5 7
#.#####
.......
#.#####
#.##.##
#.#####
1 1
1 1 1 3 1 5 3 1
`

func sprout() *Map { return testkit.Must(ParseMap(testkit.Must(os.ReadFile("../../maps/sprout.txt")))) }

// bare returns a game on the yard with no items.
func bare(players int, seed int64) *State {
	s := testkit.Must(New(testkit.Must(ParseMap([]byte(yard))), players, seed))
	for item := range ItemKinds {
		for len(s.lying[item]) > 0 {
			s.remove(item, int(s.lying[item][0]))
		}
		s.due[item] = s.due[item][:0]
	}
	return s
}

func (s *State) lay(item Item, x, y int) { s.put(item, uint16(s.maze.index(Coord{x, y}))) }

// run plays ticks in which each seat always answers the same; seats not given stay.
func (s *State) run(ticks int, actions ...Action) {
	actions = append(actions, Stay, Stay, Stay, Stay)
	for range ticks {
		var decisions []game.Decision
		for _, seat := range s.Deciding(nil) {
			decisions = append(decisions, game.Decision{Seat: seat, Move: actions[seat].String()})
		}
		s.Step(decisions)
	}
}

func TestMoves(t *testing.T) {
	for name, c := range map[string]struct {
		speedup, ghost int
		action         Action
		ticks          int
		cell           Coord
		behind         int
	}{
		"a move takes 8 ticks":           {0, 0, Right, 8, Coord{1, 2}, 0},
		"it heads for its cell at once":  {0, 0, Right, 1, Coord{1, 2}, 7},
		"boots take 4":                   {99, 0, Right, 8, Coord{1, 3}, 0},
		"a move keeps the pace it began": {1, 0, Right, 5, Coord{1, 3}, 7},
		"the left border wraps":          {0, 0, Left, 16, Coord{1, 6}, 0},
		"the top border wraps":           {0, 0, Up, 16, Coord{4, 1}, 0},
		"staying takes one tick":         {0, 0, Stay, 1, Coord{1, 1}, 0},
	} {
		s := bare(1, 0)
		s.pacmen[0].Speedup, s.pacmen[0].Ghost = c.speedup, c.ghost
		s.run(c.ticks, c.action)
		if p := s.Pacman(0); p.Cell != c.cell || p.Behind != c.behind {
			t.Errorf("%s: at %v, %d behind; want %v, %d", name, p.Cell, p.Behind, c.cell, c.behind)
		}
	}
}

func TestWallsAndCloak(t *testing.T) {
	for name, c := range map[string]struct {
		ghost, ticks int
		cell         Coord
	}{
		"a wall stops it":                     {0, 1, Coord{1, 4}},
		"a cloak enters the wall":             {9, 8, Coord{2, 4}},
		"it is put back when the cloak ends":  {8, 8, Coord{1, 4}},
		"a cloak reaches the sealed room":     {17, 16, Coord{3, 4}},
		"it is put back from the sealed room": {16, 16, Coord{1, 4}},
	} {
		s := bare(1, 0)
		s.pacmen[0].Cell, s.pacmen[0].Ghost = Coord{1, 4}, c.ghost
		s.run(c.ticks, Down)
		if p := s.Pacman(0); p.Cell != c.cell || len(s.Deciding(nil)) != 1 {
			t.Errorf("%s: at %v, want %v at rest", name, p.Cell, c.cell)
		}
	}
	if got := bare(1, 0).nearestOpen(Coord{2, 2}); got != (Coord{1, 2}) {
		t.Errorf("a tie goes to the lower x, got %v", got)
	}
}

func TestItemsActAndReturn(t *testing.T) {
	for item, c := range map[Item]struct {
		after   Pacman
		returns int
	}{
		Apple: {Pacman{Score: 5}, 60}, Pineapple: {Pacman{Score: 50}, 300},
		Boots: {Pacman{Speedup: 300}, 600}, Cloak: {Pacman{Ghost: 300}, 600}, Star: {Pacman{Powerup: 150}, 600},
	} {
		s := bare(1, 0)
		s.lay(item, 1, 2)
		s.run(8, Right)
		c.after.Cell, c.after.Facing, c.after.pace = Coord{1, 2}, Right, 1
		if got := s.Pacman(0); got != c.after {
			t.Errorf("after %v: %+v, want %+v", item, got, c.after)
		}
		s.run(c.returns - 1)
		early := len(s.Items(item))
		s.run(1)
		if early != 0 || len(s.Items(item)) != 1 {
			t.Errorf("%v does not return after exactly %d ticks", item, c.returns)
		}
	}
}

func TestSecondBootsResetTheTimer(t *testing.T) {
	s := bare(1, 0)
	s.lay(Boots, 1, 2)
	s.lay(Boots, 1, 3)
	s.run(12, Right)
	if got := s.Pacman(0).Speedup; got != SpeedupTicks {
		t.Errorf("speedup = %d", got)
	}
}

func TestTieForAnItemFavoursNoSeat(t *testing.T) {
	first := 0
	for seed := range int64(400) {
		s := bare(4, seed)
		s.lay(Apple, 1, 2)
		s.run(8, Right, Left)
		if scores := s.Scores(); scores[0]+scores[1] != 5 {
			t.Fatalf("scores %v", scores)
		}
		first += s.Pacman(0).Score / 5
	}
	if first < 160 || first > 240 {
		t.Errorf("seat 0 took %d of 400", first)
	}
}

func TestTheft(t *testing.T) {
	s := bare(4, 0)
	s.pacmen[0].Powerup, s.pacmen[1].Score = 150, 101
	s.run(12, Right)
	if s.Pacman(0).Score != 0 {
		t.Error("half a cell apart is no touch")
	}
	s.run(1, Right)
	if thief, victim := s.Pacman(0), s.Pacman(1); thief.Score != 50 || victim.Score != 51 || victim.NoDead != 90 {
		t.Errorf("thief %+v, victim %+v", thief, victim)
	}
	s.run(89)
	safe := s.Pacman(1).Score
	s.run(1)
	if safe != 51 || s.Pacman(1).Score != 26 {
		t.Errorf("the victim has %d when last safe and %d after, want 51 and 26", safe, s.Pacman(1).Score)
	}

	s = bare(4, 0)
	s.pacmen[0].Cell, s.pacmen[0].Powerup = Coord{1, 0}, 150
	s.pacmen[1].Cell, s.pacmen[1].Score = Coord{1, 6}, 10
	s.run(3, Left, Right)
	if s.Pacman(0).Score != 5 {
		t.Error("no theft across the border")
	}
}

func TestFaultsRestThePacman(t *testing.T) {
	s := bare(1, 0)
	var asked []int
	for !s.Over() {
		var decisions []game.Decision
		if len(s.Deciding(nil)) > 0 {
			asked, decisions = append(asked, s.Tick()), []game.Decision{{Fault: &game.Fault{}}}
		}
		s.Step(decisions)
	}
	if len(asked) != 20 || asked[1] != 8 || asked[19] != 152 || s.Tick() != 7200 {
		t.Errorf("asked at %v; ended at %d", asked, s.Tick())
	}
}

func TestDeal(t *testing.T) {
	for players, want := range map[int][]int{1: {60, 4, 2, 2, 0}, 4: {60, 4, 2, 2, 1}} {
		s := testkit.Must(New(sprout(), players, 0))
		for item := range ItemKinds {
			if got := len(s.Items(item)); got != want[item] {
				t.Errorf("%d players: %d of %v, want %d", players, got, item, want[item])
			}
		}
		if !slices.ContainsFunc(s.lying[Apple], func(cell uint16) bool { return !s.open[cell] }) {
			t.Error("no first apple is in a sealed room")
		}
	}
	s := testkit.Must(New(testkit.Must(ParseMap([]byte("1 1\n.\n0 0\n0 0 0 0 0 0 0 0"))), 4, 0))
	s.run(100, Left)
	if len(s.Items(Apple)) != 0 || len(s.due[Apple]) != 1 {
		t.Error("with no free cell an item must wait")
	}
}

func TestRandomPlayKeepsInvariants(t *testing.T) {
	maze := sprout()
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Int64().Draw(t, "seed")
		s, rng := testkit.Must(New(maze, 4, seed)), game.NewRand(seed)
		s.pacmen[0].Ghost, s.pacmen[1].Powerup = 200, 150
		earned := 0
		for range 600 {
			s.run(1, ways[rng.IntN(4)], ways[rng.IntN(4)], ways[rng.IntN(4)], ways[rng.IntN(4)])
			for _, e := range s.Events() {
				earned += e.Item.Points()
			}
			total := 0
			for _, p := range s.pacmen {
				total += p.Score
				if p.moving == 0 && p.Ghost == 0 && !s.open[maze.index(p.Cell)] {
					t.Fatalf("%+v is stuck", p)
				}
			}
			if total != earned || len(s.lying[Apple])+len(s.due[Apple]) != 60 {
				t.Fatalf("points or apples are not conserved at tick %d", s.Tick())
			}
		}
	})
}

// wander plays a whole game without allocating anything itself.
func wander(s *State) {
	seats, decisions := make([]int, 0, 4), make([]game.Decision, 0, 4)
	for !s.Over() {
		decisions = decisions[:0]
		for _, seat := range s.Deciding(seats) {
			decisions = append(decisions, game.Decision{Seat: seat, Move: ways[s.rng.IntN(4)].String()})
		}
		s.Step(decisions)
	}
}

func TestTicksDoNotAllocate(t *testing.T) {
	games := []*State{testkit.Must(New(sprout(), 4, 1)), testkit.Must(New(sprout(), 4, 2))}
	if n := testing.AllocsPerRun(1, func() { wander(games[0]); games = games[1:] }); n != 0 {
		t.Errorf("a game's ticks allocate %v times", n)
	}
}

func BenchmarkTick(b *testing.B) {
	maze := sprout()
	for b.Loop() {
		wander(testkit.Must(New(maze, 4, 1)))
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/GameTicks, "ns/tick")
}
