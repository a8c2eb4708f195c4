package pacman

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// forSampleGames calls check with games of one and of four, on two maps, at many moments.
func forSampleGames(check func(seed int64, s *State)) {
	maps := []*Map{mustParseMap(crowdedMapText), sproutMap()}
	for seed := range int64(120) {
		players := []int{1, 4, 4}[seed%3]
		s := testkit.Must(New(maps[seed%2], players, seed))
		rng := game.NewRand(seed)
		wander(s, rng.IntN(3000), rng)
		check(seed, s)
	}
}

// tellSecrets gives a simulation the real values of what its seed has guessed.
func tellSecrets(simulation, actual *State) {
	*simulation.luck = *actual.luck
	for item := range ItemKinds {
		// Only the times are copied. The simulation must know by itself how many items are missing.
		copy(simulation.respawnAt[item], actual.respawnAt[item])
	}
	for seat := range actual.pacmen {
		simulation.pacmen[seat].Facing = actual.pacmen[seat].Facing
	}
}

func TestWithTheSameLuckASimulationIsTheRealGame(t *testing.T) {
	thefts := 0
	forSampleGames(func(seed int64, actual *State) {
		simulation := actual.Helper(0).Simulate(seed + 1)
		tellSecrets(simulation, actual)
		realSteps := game.NewRand(seed)
		simulatedSteps := game.NewRand(seed)
		for range 100 {
			if shown(simulation) != shown(actual) {
				t.Fatalf("seed %d: the simulation shows\n%swant\n%s", seed, shown(simulation), shown(actual))
			}
			for range 8 {
				wander(actual, 1, realSteps)
				wander(simulation, 1, simulatedSteps)
				if slices.ContainsFunc(actual.Events(), func(e Event) bool { return e.Victim != noVictim }) {
					thefts++
				}
			}
		}
	})
	if thefts == 0 {
		t.Error("the sample games have no theft")
	}
}

// A program gets nothing but text, so a simulation that equals the one from that text holds no secret.
func TestASimulationKnowsOnlyWhatAProgramIsTold(t *testing.T) {
	forSampleGames(func(seed int64, actual *State) {
		view := View{Helper: actual.Helper(actual.Seats() - 1)}
		told := testkit.Must(testkit.Must(ParseIntro(view.Intro())).Next(view.Prompt()))
		got := view.Simulate(7)
		want := told.Simulate(7)
		if shown(got) != view.Prompt() {
			t.Fatalf("seed %d: the simulation starts at\n%swant\n%s", seed, shown(got), view.Prompt())
		}
		// The caches of distances differ, but hold nothing except what follows from the walls.
		got.maze.distances = nil
		want.maze.distances = nil
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("seed %d: the two simulations differ", seed)
		}
	})
}

func TestGuessedReturnsArePossible(t *testing.T) {
	heldStars := 0
	forSampleGames(func(seed int64, actual *State) {
		simulation := actual.Helper(0).Simulate(seed)
		for item, ticks := range simulation.respawnAt {
			for _, tick := range ticks {
				if tick < actual.tick || tick >= actual.tick+itemRules[item].respawnTicks {
					t.Errorf("seed %d: at tick %d, a %v is due at %d", seed, actual.tick, Item(item), tick)
				}
			}
		}
		if slices.ContainsFunc(actual.pacmen, func(p Pacman) bool { return p.Powerup > 0 }) {
			heldStars++
			if got, want := simulation.respawnAt[Star], actual.respawnAt[Star]; !slices.Equal(got, want) {
				t.Errorf("seed %d: the star that is held is due at %v, want %v", seed, got, want)
			}
		}
	})
	if heldStars == 0 {
		t.Error("nobody holds a star in the sample games")
	}
}

func TestSimulatedMoves(t *testing.T) {
	const (
		corridor = "#########\n"
		rivals   = "#2#3#####\n"
	)
	tests := []struct {
		name, diagram string
		actions       []Action
		rival         Action
		cell          Coord
		score, tick   int
	}{
		{"fruit", "#0ap#", []Action{Right, Right}, Stay, xy(0, 3), 55, 16},
		{"a wall costs a tick", "#0ap#", []Action{Left}, Stay, xy(0, 1), 0, 1},
		{"boots", "#0b.a#", []Action{Right, Right, Right}, Stay, xy(0, 4), 5, 16},
		{"a step in progress ends first", "#0a#\npacman=0 moving=3", []Action{Right}, Stay, xy(0, 2), 5, 11},
		{"the end", "#0a#\nlength=5", []Action{Right, Right}, Stay, xy(0, 2), 0, 5},
		{"thrown out of a sealed room", "#p.#0#\npacman=0 cloak=1", []Action{Stay}, Stay, xy(0, 2), 0, 1},
		{"the largest room is the open one", "#.#0..#\npacman=0 cloak=1", []Action{Stay}, Stay, xy(0, 3), 0, 1},
		{"a theft", "#0*1#####\n" + corridor + rivals + "pacman=1 score=80",
			[]Action{Right, Right}, Stay, xy(0, 3), 40, 16},
		{"the rival flees", "#0*1....#\n" + corridor + rivals + "pacman=1 score=80",
			[]Action{Right, Right}, Right, xy(0, 3), 0, 16},
	}
	for _, test := range tests {
		h := testkit.Must(ParseDiagram(test.diagram))
		before := h.Diagram()
		s := h.Simulate(1)
		for _, action := range test.actions {
			s.Move(action, func(int) Action { return test.rival })
		}
		if p := s.Pacman(0); p.Cell != test.cell || p.Score != test.score || s.Tick() != test.tick {
			t.Errorf("%s: at tick %d the pacman is %+v", test.name, s.Tick(), p)
		}
		if h.Diagram() != before {
			t.Errorf("%s: the helper has changed", test.name)
		}
	}
}

func TestASeatThatIsNotThereIsNamed(t *testing.T) {
	got := panicOf(func() { gameWithoutItems(1, 0).Helper(1) })
	if !strings.Contains(got, "there is no seat 1") {
		t.Errorf("got %s", got)
	}
}
