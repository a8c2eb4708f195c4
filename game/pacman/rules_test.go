package pacman

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestMoves(t *testing.T) {
	cases := []struct {
		name       string
		speedup    int
		action     Action
		ticks      int
		wantCell   Coord
		wantBehind int
	}{
		{
			name:     "a move takes 8 ticks",
			action:   Right,
			ticks:    8,
			wantCell: xy(1, 2),
		},
		{
			name:       "it heads for its cell at once",
			action:     Right,
			ticks:      1,
			wantCell:   xy(1, 2),
			wantBehind: 7,
		},
		{
			name:     "boots take 4",
			speedup:  99,
			action:   Right,
			ticks:    8,
			wantCell: xy(1, 3),
		},
		{
			name:       "a move keeps the speed it began with",
			speedup:    1,
			action:     Right,
			ticks:      5,
			wantCell:   xy(1, 3),
			wantBehind: 7,
		},
		{
			name:     "the left border wraps",
			action:   Left,
			ticks:    16,
			wantCell: xy(1, 6),
		},
		{
			name:     "the top border wraps",
			action:   Up,
			ticks:    16,
			wantCell: xy(4, 1),
		},
		{
			name:     "staying takes one tick",
			action:   Stay,
			ticks:    1,
			wantCell: xy(1, 1),
		},
	}
	for _, c := range cases {
		s := gameWithoutItems(1, 0)
		s.pacmen[0].Speedup = c.speedup
		play(s, c.ticks, c.action)
		p := s.Pacman(0)
		if p.Cell != c.wantCell || p.Behind != c.wantBehind {
			t.Errorf("%s: at %v, %d behind; want %v, %d", c.name, p.Cell, p.Behind, c.wantCell, c.wantBehind)
		}
	}
}

func TestWallsAndCloak(t *testing.T) {
	cases := []struct {
		name  string
		ghost int
		ticks int
		want  Coord
	}{
		{
			name:  "a wall stops it",
			ghost: 0,
			ticks: 1,
			want:  xy(1, 4),
		},
		{
			name:  "a cloak enters the wall",
			ghost: 9,
			ticks: 8,
			want:  xy(2, 4),
		},
		{
			name:  "it is put back when the cloak ends",
			ghost: 8,
			ticks: 8,
			want:  xy(1, 4),
		},
		{
			name:  "a cloak reaches the sealed room",
			ghost: 17,
			ticks: 16,
			want:  xy(3, 4),
		},
		{
			name:  "it is put back from the sealed room",
			ghost: 16,
			ticks: 16,
			want:  xy(1, 4),
		},
	}
	for _, c := range cases {
		s := gameWithoutItems(1, 0)
		s.pacmen[0].Cell = xy(1, 4)
		s.pacmen[0].Ghost = c.ghost
		play(s, c.ticks, Down)
		got := s.Pacman(0).Cell
		atRest := len(s.Deciding(nil)) == 1
		if got != c.want || !atRest {
			t.Errorf("%s: at %v, want %v at rest", c.name, got, c.want)
		}
	}
}

func TestTieForNearestCellGoesToTheLowerX(t *testing.T) {
	s := gameWithoutItems(1, 0)
	if got := s.nearestReachable(xy(2, 2)); got != xy(1, 2) {
		t.Errorf("got %v, want {1 2}", got)
	}
}

func TestItemsActAndReturn(t *testing.T) {
	cases := []struct {
		item         Item
		effect       Pacman
		respawnTicks int
	}{
		{
			item:         Apple,
			effect:       Pacman{Score: 5},
			respawnTicks: 60,
		},
		{
			item:         Pineapple,
			effect:       Pacman{Score: 50},
			respawnTicks: 300,
		},
		{
			item:         Boots,
			effect:       Pacman{Speedup: 300},
			respawnTicks: 600,
		},
		{
			item:         Cloak,
			effect:       Pacman{Ghost: 300},
			respawnTicks: 600,
		},
		{
			item:         Star,
			effect:       Pacman{Powerup: 150},
			respawnTicks: 600,
		},
	}
	for _, c := range cases {
		s := gameWithoutItems(1, 0)
		placeItem(s, c.item, xy(1, 2))
		play(s, MoveTicks, Right)

		want := c.effect
		want.Cell = xy(1, 2)
		want.Facing = Right
		want.speed = normalSpeed
		if got := s.Pacman(0); got != want {
			t.Errorf("after %v: %+v, want %+v", c.item, got, want)
		}

		play(s, c.respawnTicks-1)
		if len(s.Items(c.item)) != 0 {
			t.Errorf("%v returns before %d ticks", c.item, c.respawnTicks)
		}
		play(s, 1)
		if len(s.Items(c.item)) != 1 {
			t.Errorf("%v does not return after %d ticks", c.item, c.respawnTicks)
		}
	}
}

func TestSecondBootsResetTheTimer(t *testing.T) {
	s := gameWithoutItems(1, 0)
	placeItem(s, Boots, xy(1, 2))
	placeItem(s, Boots, xy(1, 3))
	play(s, MoveTicks+MoveTicks/2, Right)
	if got := s.Pacman(0).Speedup; got != SpeedupTicks {
		t.Errorf("speedup = %d, want %d", got, SpeedupTicks)
	}
}

func TestTieForAnItemFavoursNoSeat(t *testing.T) {
	winsOfSeat0 := 0
	for seed := range int64(400) {
		s := gameWithoutItems(4, seed)
		placeItem(s, Apple, xy(1, 2))
		play(s, MoveTicks, Right, Left)
		scores := s.Scores()
		if scores[0]+scores[1] != Apple.Points() {
			t.Fatalf("one apple gives the scores %v", scores)
		}
		if scores[0] > 0 {
			winsOfSeat0++
		}
	}
	if winsOfSeat0 < 160 || winsOfSeat0 > 240 {
		t.Errorf("seat 0 took %d of 400", winsOfSeat0)
	}
}

func TestTheft(t *testing.T) {
	s := gameWithoutItems(4, 0)
	s.pacmen[0].Powerup = PowerupTicks
	s.pacmen[1].Score = 101

	// The two start two cells apart, which is 16 ticks of walking.
	play(s, 12, Right)
	if s.Pacman(0).Score != 0 {
		t.Error("there was a theft from half a cell away")
	}

	play(s, 1, Right)
	thief := s.Pacman(0)
	victim := s.Pacman(1)
	if thief.Score != 50 || victim.Score != 51 || victim.NoDead != 90 {
		t.Errorf("thief %+v, victim %+v", thief, victim)
	}

	play(s, 89)
	if got := s.Pacman(1).Score; got != 51 {
		t.Errorf("the victim has %d in its last safe tick, want 51", got)
	}
	play(s, 1)
	if got := s.Pacman(1).Score; got != 26 {
		t.Errorf("the victim has %d once it is no longer safe, want 26", got)
	}
}

func TestTheftAcrossTheBorder(t *testing.T) {
	s := gameWithoutItems(4, 0)
	s.pacmen[0].Cell = xy(1, 0)
	s.pacmen[0].Powerup = PowerupTicks
	s.pacmen[1].Cell = xy(1, 6)
	s.pacmen[1].Score = 10
	play(s, 3, Left, Right)
	if got := s.Pacman(0).Score; got != 5 {
		t.Errorf("the thief has %d, want 5", got)
	}
}

func TestFaultsRestThePacman(t *testing.T) {
	s := gameWithoutItems(1, 0)
	var askedAt []int
	for !s.Over() {
		var decisions []game.Decision
		if len(s.Deciding(nil)) > 0 {
			askedAt = append(askedAt, s.Tick())
			decisions = append(decisions, game.Decision{Fault: &game.Fault{}})
		}
		s.Step(decisions)
	}
	if len(askedAt) != 20 || askedAt[1] != 8 || askedAt[19] != 152 {
		t.Errorf("asked at %v, want 20 times, 8 ticks apart", askedAt)
	}
	if s.Tick() != 7200 {
		t.Errorf("the game ended at tick %d, want 7200", s.Tick())
	}
}

func TestFirstItems(t *testing.T) {
	countsByPlayers := map[int][ItemKinds]int{
		1: {Apple: 60, Pineapple: 4, Boots: 2, Cloak: 2, Star: 0},
		4: {Apple: 60, Pineapple: 4, Boots: 2, Cloak: 2, Star: 1},
	}
	for players, want := range countsByPlayers {
		s := testkit.Must(New(sproutMap(), players, 0))
		for item := range ItemKinds {
			if got := len(s.Items(item)); got != want[item] {
				t.Errorf("%d players: %d of %v, want %d", players, got, item, want[item])
			}
		}
		isSealed := func(cell uint16) bool { return !s.reachable[cell] }
		if !slices.ContainsFunc(s.itemCells[Apple], isSealed) {
			t.Error("no first apple is in a sealed room")
		}
	}
}

func TestItemWaitsForAFreeCell(t *testing.T) {
	oneCell := mustParseMap("1 1\n.\n0 0\n0 0 0 0 0 0 0 0")
	s := testkit.Must(New(oneCell, 4, 0))
	play(s, 100, Left)
	if len(s.Items(Apple)) != 0 || len(s.respawnAt[Apple]) != 1 {
		t.Error("with no free cell an item must wait")
	}
}

func randomDirection(rng *rand.Rand) Action {
	return directions[rng.IntN(len(directions))]
}

func TestRandomPlayKeepsInvariants(t *testing.T) {
	maze := sproutMap()
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Int64().Draw(t, "seed")
		rng := game.NewRand(seed)
		s := testkit.Must(New(maze, 4, seed))
		s.pacmen[0].Ghost = 200
		s.pacmen[1].Powerup = 150
		pointsPickedUp := 0
		for range 600 {
			play(s, 1, randomDirection(rng), randomDirection(rng), randomDirection(rng), randomDirection(rng))
			for _, event := range s.Events() {
				pointsPickedUp += event.Item.Points()
			}
			checkInvariants(t, s, pointsPickedUp)
		}
	})
}

// checkInvariants checks what must be true after every tick of a game on the course's map.
func checkInvariants(t *rapid.T, s *State, pointsPickedUp int) {
	totalScore := 0
	for _, p := range s.pacmen {
		totalScore += p.Score
		if p.atRest() && p.Ghost == 0 && !s.reachable[s.maze.index(p.Cell)] {
			t.Fatalf("%+v is stuck", p)
		}
	}
	if totalScore != pointsPickedUp {
		t.Fatalf("tick %d: the scores add up to %d, want %d", s.Tick(), totalScore, pointsPickedUp)
	}
	apples := len(s.itemCells[Apple]) + len(s.respawnAt[Apple])
	if apples != 60 {
		t.Fatalf("tick %d: %d apples lie on the map or wait to return, want 60", s.Tick(), apples)
	}
}

// playRandomGame plays a whole game without allocating anything itself.
func playRandomGame(s *State) {
	seats := make([]int, 0, maxSeats)
	decisions := make([]game.Decision, 0, maxSeats)
	for !s.Over() {
		decisions = decisions[:0]
		for _, seat := range s.Deciding(seats) {
			action := randomDirection(s.rng)
			decisions = append(decisions, game.Decision{Seat: seat, Move: action.String()})
		}
		s.Step(decisions)
	}
}

func TestTicksDoNotAllocate(t *testing.T) {
	// AllocsPerRun calls its function once more than it is asked to, so it needs two games.
	games := []*State{
		testkit.Must(New(sproutMap(), 4, 1)),
		testkit.Must(New(sproutMap(), 4, 2)),
	}
	allocations := testing.AllocsPerRun(1, func() {
		playRandomGame(games[0])
		games = games[1:]
	})
	if allocations != 0 {
		t.Errorf("a game's ticks allocate %v times", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	maze := sproutMap()
	for b.Loop() {
		playRandomGame(testkit.Must(New(maze, 4, 1)))
	}
	ticks := float64(b.N) * GameTicks
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/ticks, "ns/tick")
}
