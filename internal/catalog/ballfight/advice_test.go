package ballfight

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAReplyThatIsNoMoveIsExplained(t *testing.T) {
	for reply, want := range map[string]string{
		"None\n":               "missing `return`",
		"null":                 "missing `return`",
		"3x4":                  "write the letter",
		"n 3 4":                "write the letter",
		"(3, 4)":               "write the letter",
		"n-1x-1":               "found no move",
		"nNonexNone":           "found no move",
		"looking at -1\nn0x0":  "debug text",
		"thinking hard\nn0x0":  "debug text",
		"nundefinedxundefined": "found no move",
	} {
		if got := adviceOn(reply); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q in it", reply, got, want)
		}
	}
}

func TestAMissIsWarnedOfUnlessItIsMeant(t *testing.T) {
	options := testkit.Must(rules.ParseOptions(nil))
	view := testkit.Must(rules.ParsePrompt("3x2\n1 2 1\n1 0 0\n", options, game.Time{}))
	for reply, want := range map[string]string{
		"n2x0":         "",
		"n0x2":         missWarning,
		"n1x1":         missWarning,
		"n3x3":         "",
		"n99x99":       "",
		"n0x0\nn1x0\n": twiceWarning,
		"n0x0\ndone":   textWarning,
	} {
		move, rest, err := rules.ParseMove(reply)
		testkit.Check(t, err)
		if got := warningFor(&view.Board, move, rest); got != want {
			t.Errorf("%q gives %q, want %q", reply, got, want)
		}
	}
}

func TestOnlyAProgramThatNeverShootsIsWarnedOfPassing(t *testing.T) {
	options := testkit.Must(rules.ParseOptions(nil))
	view := testkit.Must(rules.ParsePrompt("3x2\n1 2 1\n1 0 0\n", options, game.Time{}))
	for replies, want := range map[string]int{
		strings.Repeat("n99x99 ", 4):            0,
		strings.Repeat("n99x99 ", 12):           1,
		"n0x0 " + strings.Repeat("n99x99 ", 12): 0,
	} {
		var watch passWatch
		warnings := 0
		for _, reply := range strings.Fields(replies) {
			move, _, err := rules.ParseMove(reply)
			testkit.Check(t, err)
			if watch.see(&view.Board, move) {
				warnings++
			}
		}
		if warnings != want {
			t.Errorf("%q gives %d warnings, want %d", replies, warnings, want)
		}
	}
}
