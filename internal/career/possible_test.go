package career_test

import (
	"testing"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSlipsOfAnAuthorAreNamed(t *testing.T) {
	t.Parallel()
	const ataxx = "botcade stage 1\ngame: ataxx\ntitle: T\nrivals: greedy\n"
	const pacman = "botcade stage 1\ngame: pacman\ntitle: T\n"
	const maze = "\nmap:\n1 5\n.....\n0 0\n0 0 0 1 0 2 0 3"
	for _, test := range []struct{ text, want string }{
		{ataxx + "star: won >= 1\nstar: lead >= 5 and lead <= 2", "line 6: lead can have no value"},
		{ataxx + "star: place <= 0", "line 5: place can have no value"},
		{ataxx + "star: jumps <= -1", "line 5: jumps can have no value"},
		{ataxx + "moves: 2\nstar: moves >= 5", "line 6: the goal asks for more moves"},
		{ataxx + "map:\nx5o/7/7/7/7/7/o5x x 0 1\nStar: won >= 1", "line 7: the map comes last"},
		{pacman + "star: thefts >= 1" + maze, "line 4: thefts needs a rival"},
		{pacman + "star: won >= 1" + maze, "line 4: won needs a rival"},
		{pacman + "rivals: pip pip pip\nstar: won >= 1" + maze, "write level1"},
	} {
		_, err := parse(test.text)
		testkit.WantError(t, err, test.want)
	}
}

func TestBeingWipedOutEarnsNoStar(t *testing.T) {
	t.Parallel()
	stage := testkit.Must(parse("botcade stage 1\ngame: ataxx\ntitle: T\nrivals: greedy\nseat: 2\n" +
		"star: lead >= -12\nmap:\n7/7/7/2x1o2/7/7/7 x 0 1"))
	tracker, _, err := stage.TryBot(t.Context(), stage.Game.Bots.New("greedy"))
	testkit.Check(t, err)
	if tracker.Value("lead") != -3 || tracker.Stars() != 0 {
		t.Errorf("a lead of %d earns %d stars, want -3 and none", tracker.Value("lead"), tracker.Stars())
	}
}

func TestAStageMayBeSavedByNotepad(t *testing.T) {
	t.Parallel()
	if !career.IsStageFile("One.Stage.TXT") || career.IsStageFile("stage.txt") {
		t.Error("only the first of the two names is a stage's")
	}
}
