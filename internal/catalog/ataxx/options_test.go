package ataxx

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

func TestDeclaredOptionsAreRead(t *testing.T) {
	for line, want := range map[string]string{
		"option name Hash type spin default 16 min 1 max 4096":           "Hash (1 to 4096)",
		"option name Use  max depth type check default false":            "Use max depth (true or false)",
		"option name Style type combo default Calm var Calm var All Out": "Style (Calm or All Out)",
		"option name Clear Hash type button":                             "Clear Hash (no value)",
		"option name Book type string default <empty>":                   "Book (any text)",
		"option name Odd type":                                           "Odd (any text)",
	} {
		if option, ok := parseOption(line); !ok || option.String() != want {
			t.Errorf("%q gives %v, want %s", line, option, want)
		}
	}
}

// playOneMove plays a game that a Python engine wins at once, unless its first statements keep it from starting.
func playOneMove(t *testing.T, first string, config entry.Config) *game.Record {
	t.Helper()
	testkit.Need(t, "python3")
	script := first + `
import sys
answers = {"uai": "uaiok", "isready": "readyok", "go": "bestmove b1"}
for line in sys.stdin:
    print(answers.get(line.split()[0], ""), flush=True)
`
	path := filepath.Join(t.TempDir(), "engine.py")
	if err := os.WriteFile(path, []byte(script), 0o644); err != nil {
		t.Fatal(err)
	}
	series := schedule.NewSeries(Game, 1)
	series.Maps = []schedule.Map{{Text: "7/7/7/7/7/7/x1o4"}}
	// The game's own time for starting is cut, to keep the tests short.
	hurried := *Game
	hurried.Programs.StartTime = 200 * time.Millisecond
	entrants := testkit.Must(entry.ResolveAll(t.Context(), &hurried, []string{path, "random"}, config))
	defer referee.Release(entrants)
	return testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants)))
}

func TestASlowStartNamesTheFlagThatCuresIt(t *testing.T) {
	t.Parallel()
	record := playOneMove(t, "import time; time.sleep(600)", entry.Config{})
	fault := record.Decisions[0].Fault
	if !strings.Contains(fault.Message, "--start-time") && !fault.Starved {
		t.Errorf("the fault is %q", fault.Message)
	}
	record = playOneMove(t, "import time; time.sleep(0.5)", entry.Config{StartTime: time.Minute})
	if fault := gametest.FirstFault(record); fault != "" {
		t.Errorf("with more time, the fault is %q", fault)
	}
}

func TestABigTableNamesTheFlagThatCuresIt(t *testing.T) {
	t.Parallel()
	// It holds the table until it is ended, or else long enough for that to be seen.
	const table = `import time; table = b"1" * (80 << 20); `
	config := entry.Config{StartTime: time.Minute, Confinement: process.Confinement{Memory: 40 << 20}}
	fault := gametest.FirstFault(playOneMove(t, table+"time.sleep(600)", config))
	if !strings.Contains(fault, "--memory") {
		t.Errorf("the fault is %q", fault)
	}
	config.Confinement.Memory = 200 << 20
	if fault := gametest.FirstFault(playOneMove(t, table+"time.sleep(0.5)", config)); fault != "" {
		t.Errorf("with more memory, the fault is %q", fault)
	}
}
