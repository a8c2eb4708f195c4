package pacman

import (
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// gameWith returns a game on the small map that has only the items that the options name.
func gameWith(players int, options ...string) (*State, error) {
	values := map[string]string{"apples": "0", "pineapples": "0", "boots": "0", "cloaks": "0", "stars": "0"}
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		values[name] = value
	}
	return NewWithOptions(mustParseMap(smallMapText), players, 1, values)
}

func TestSecondsSetTheLengthForTheRulesAndForBots(t *testing.T) {
	for _, test := range []struct {
		option string
		ticks  int
	}{{"seconds=2", 120}, {"seconds=121", 7260}} {
		s := testkit.Must(gameWith(1, test.option))
		program := testkit.Must(ParseIntro(s.View(0, game.Time{}).Intro()))
		play(s, test.ticks-1)
		program = testkit.Must(program.Next(s.View(0, game.Time{}).Prompt()))
		if s.Over() || helperOf(s, 0).TicksLeft() != 1 || program.TicksLeft() != 1 {
			t.Errorf("%s: before the last tick, Go has %d left and a program %d",
				test.option, helperOf(s, 0).TicksLeft(), program.TicksLeft())
		}
		play(s, 1)
		if !s.Over() {
			t.Errorf("%s: not over after %d ticks", test.option, test.ticks)
		}
	}
}

func TestOptionsCountAndPlaceItems(t *testing.T) {
	s := testkit.Must(gameWith(4, "apples=3", "pineapples=3,4", "boots=0-2,0 1,6", "scores=1 20 300 0"))
	if got := len(s.Items(Apple)); got != 3 {
		t.Errorf("%d apples, want 3", got)
	}
	if got := s.Items(Pineapple); !slices.Equal(got, []Coord{xy(3, 4)}) {
		t.Errorf("the pineapples lie at %v, want the sealed cell", got)
	}
	if got := s.Items(Boots); !slices.Equal(got, []Coord{xy(1, 0), xy(1, 6)}) {
		t.Errorf("the boots lie at %v, want the floor cells of the places", got)
	}
	if got := s.Scores(); !slices.Equal(got, []int{1, 20, 300, 0}) {
		t.Errorf("the scores are %v", got)
	}
}

func TestAPlacedItemReturnsToItsCellOnceThatIsFree(t *testing.T) {
	s := testkit.Must(gameWith(1, "apples=1,2"))
	play(s, MoveTicks, Right)
	play(s, 100)
	if s.Pacman(0).Score != 5 || len(s.Items(Apple)) != 0 {
		t.Fatalf("standing on its cell gave %d points and the apples %v", s.Pacman(0).Score, s.Items(Apple))
	}
	play(s, 1, Right)
	if got := s.Items(Apple); !slices.Equal(got, []Coord{xy(1, 2)}) {
		t.Errorf("the apples lie at %v, want 1,2", got)
	}
}

func TestTheGameEndsWhenNoFruitIsLeftToCome(t *testing.T) {
	for once, wantOver := range map[string]bool{"apples pineapples": true, "apples": false, "pineapples": false} {
		s := testkit.Must(gameWith(1, "apples=1,2", "pineapples=1,3", "boots=3,1", "once="+once))
		play(s, 2*MoveTicks-1, Right)
		if s.Over() {
			t.Errorf("once=%s: over before the last fruit", once)
		}
		play(s, 1)
		if s.Over() != wantOver {
			t.Errorf("once=%s: over is %t after the last fruit", once, s.Over())
		}
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for option, want := range map[string]string{
		"second=3":       `no option "second"; it has seconds`,
		"seconds=0":      `seconds: "0" is not a number from 1 to 600`,
		"scores=1 2":     "it has 2 numbers; give 1",
		"scores=-1":      "not a number from 0",
		"once=apple":     `"apple" is no kind of item`,
		"apples=13":      "from 0 to 12; give how many",
		"apples=1, 2":    "with no space",
		"apples=5,1":     "rows from 0 to 4 and columns from 0 to 6",
		"apples=1,4-2":   "no place on the map",
		"apples=0,0":     "0,0 is in a wall",
		"apples=1,0-3":   "the apple at 1,1 would lie on a start",
		"apples=1,2 1,2": "the apple at 1,2 would lie on the apple there",
		"stars=2":        "at most one star",
	} {
		_, err := gameWith(1, option)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", option, err, want)
		}
	}
}

func FuzzOptions(f *testing.F) {
	f.Add("apples=1,2-6 3,4", "once=apples")
	f.Add("stars=1", "scores=1 2 3 4")
	f.Fuzz(func(_ *testing.T, first, second string) {
		for _, players := range []int{1, 4} {
			if s, err := gameWith(players, first, second); err == nil {
				play(s, 150, Right, Left, Down, Up)
			}
		}
	})
}
