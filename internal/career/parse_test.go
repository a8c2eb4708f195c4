package career_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/testkit"
)

var sample = string(testkit.Must(os.ReadFile("testdata/v1.stage")))

func parse(text string) (*career.Stage, error) {
	return career.Parse(catalog.All(), []byte(text))
}

func summary(s *career.Stage) []string {
	lines := []string{s.ID, s.Title, s.Say, fmt.Sprint(s.Rivals, s.Seat, s.Seed, s.Options, s.Nodes, s.Moves)}
	for _, goal := range s.Goals {
		lines = append(lines, goal.Words())
	}
	return lines
}

// The ID is pinned too, because players' stars are stored under it.
func TestVersion1OpensHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	want := []string{
		"ballfight/own-d4af08ec69d12364", "Look before you pop", "The largest group is not always the best.",
		"[greedy] 1 7 map[min-group:2] 1000 3", "Score 4", "Finish ahead", "Win and use no hint or undo",
	}
	forms := testkit.AsSaved(sample)
	forms["as it is"] = []byte(sample)
	forms["capital keys"] = []byte(strings.NewReplacer("star:", "Star :", "game: b", "GAME: B").Replace(sample))
	for name, data := range forms {
		stage, err := parse(string(data))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := summary(stage); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestStarsStayWithARewordedStageButNotAnEasierOne(t *testing.T) {
	t.Parallel()
	idWith := func(old, replacement string) string {
		return testkit.Must(parse(strings.Replace(sample, old, replacement, 1))).ID
	}
	original := idWith("", "")
	if idWith("Look before", "Think before") != original {
		t.Error("a new title changes the ID")
	}
	if idWith("score >= 4", "score >= 1") == original || idWith("greedy", "random") == original {
		t.Error("an easier stage has the same ID")
	}
}

func TestErrorsNameTheLineAndTheCause(t *testing.T) {
	t.Parallel()
	cases := []struct{ old, replacement, want string }{
		{"botcade stage 1", "", "it is not a stage"},
		{"stage 1", "stage 2", "line 1: the stage has version 2"},
		{"game: ballfight", "", "it names no game"},
		{"game: ballfight", "game: chess", `line 3: the stage is for "chess"`},
		{"title: Look before you pop", "", "it has no title"},
		{"Look before you pop", strings.Repeat("é", 41), "line 4: the text has 41 characters"},
		{"say:", "says:", `line 5: "says" is no key`},
		{"say:", "title:", "line 5: title is given in line 4 already"},
		{"is not always", "is\nnot always", `line 6: expected "key: value"`},
		{"greedy", "exec:bot", `line 6: "exec:bot" is no built-in bot`},
		{"greedy", "human", `line 6: "human" is no built-in bot`},
		{"greedy", "greedy, random", "line 6: the number of rivals in BallFight is 1, not 2"},
		{"seat: 2", "seat: 3", "line 7: expected a whole number from 1 to 2"},
		{"seed: 7", "seed: 7.5", "line 8: expected a whole number"},
		{"min-group=2", "min-group", "line 9: expected an option as NAME=VALUE"},
		{"min-group=2", "min-group=none", "min-group"},
		{"min-group=2", "min_group=2", `line 9: BallFight has no option "min_group"`},
		{"moves: 3", "moves: 0", "line 11: expected a whole number from 1"},
		{": Good!", "", "line 13: expected a condition, a colon and the words"},
		{"score >= 4", "score > 4", `line 14: "score > 4" is no condition`},
		{"score >= 4", "apples >= 4", `line 14: BallFight has no measure "apples"`},
		{"score >= 4", "score <= 4", "line 14: score cannot be asked for with <="},
		{"won >= 1", "won >= 2", "line 16: won is 1 after a win"},
		{"map:", "star: won >= 1\nmap:", "line 17: a stage has at most 3 stars"},
		{"map:", "map: pocket.bm", "line 17: a stage holds its map"},
		{"2 1 1 2", "2 1 1", "line 23:"},
		{"# This", strings.Repeat("#", career.MaxFile), "too large"},
	}
	for _, c := range cases {
		_, err := parse(strings.Replace(sample, c.old, c.replacement, 1))
		testkit.WantError(t, err, c.want)
	}
}

// An option that a game would ignore is most likely a slip.
func TestEveryGameRefusesAnUnknownOption(t *testing.T) {
	t.Parallel()
	_, err := parse("botcade stage 1\ngame: ataxx\ntitle: T\nrivals: greedy\noption: seconds=5\nstar: won >= 1")
	testkit.WantError(t, err, `no option "seconds"`)
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add(string(testkit.Must(os.ReadFile("../../careers/example/pillars.stage"))))
	f.Add("botcade stage 1\ngame: pacman\ntitle: T\noption: apples=0,1-2\nstar: score >= 5\n" +
		"map:\n1 5\n.....\n0 0\n0 0 0 1 0 2 0 3")
	f.Fuzz(func(t *testing.T, text string) {
		stage, err := parse(text)
		if err != nil {
			return
		}
		state, err := stage.Game.Rules.New(stage.Setup())
		if err != nil {
			t.Fatalf("the stage was accepted, but does not start: %v", err)
		}
		for _, goal := range career.NewTracker(stage, state).Goals() {
			if goal.Words == "" {
				t.Errorf("a goal has no words: %+v", goal)
			}
		}
	})
}
