package games

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

// troubleLimit is long enough that a healthy bot meets it on a busy machine.
const troubleLimit = 700 * time.Millisecond

var library = assets.Library{Shipped: os.DirFS(testkit.Root())}

func seriesOf(g *Game, seed int64) Series {
	series := g.NewSeries(seed)
	series.Limits = game.Limits{MoveTime: troubleLimit}
	if g == BallFight {
		// A process starts for each move, so the game is kept short.
		series.Options = map[string]string{"size": "3x2"}
	}
	testkit.Must(series.LoadMaps(library, nil))
	return series
}

func playOne(t testing.TB, series Series, players ...string) *game.Record {
	t.Helper()
	entrants := testkit.Must(series.Game.Entrants(t.Context(), players, Hosting{}))
	defer referee.Release(entrants)
	record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants)))
	if err := referee.Verify(series.Game.Rules, record); err != nil {
		t.Error(err)
	}
	return record
}

func badBot(g *Game, how, mark string) string {
	return fmt.Sprintf("exec:'%s' misbehave %s '%s' '%s'", os.Args[0], g.Name, how, mark)
}

// playBad seats a misbehaving program first, and checks that nothing of it is left afterwards.
func playBad(t *testing.T, series Series, how string) *game.Record {
	t.Helper()
	mark := t.TempDir()
	record := playOne(t, series, append([]string{badBot(series.Game, how, mark)}, slices.Repeat([]string{"random"}, series.Game.Seats[0]-1)...)...)
	testkit.Eventually(t, "its processes are gone", func() bool { return !testkit.Running(mark) })
	return record
}

func firstFault(r *game.Record) string {
	for _, d := range r.Decisions {
		if d.Fault != nil {
			return fmt.Sprint(d.Fault.Kind, ": ", d.Fault.Message, "\n", d.Debug)
		}
	}
	return ""
}

// together runs cases at once, whatever -parallel says: they mostly sleep.
func together(t *testing.T, cases map[string]func(*testing.T)) {
	t.Helper()
	var group sync.WaitGroup
	for name, run := range cases {
		group.Go(func() { t.Run(name, run) })
	}
	group.Wait()
}

func TestHarmlessHabits(t *testing.T) {
	for _, g := range All() {
		for _, how := range []string{
			"floods stderr", "never stops on stderr", "never reads", "closes its input",
			"leaves a child", "hangs at the end", "windows text", "starts slowly",
		} {
			if g == BallFight && how == "starts slowly" {
				continue // There start-up is part of each move.
			}
			if blindAnswer[g.Name] == "" && (how == "never reads" || how == "closes its input") {
				continue // No answer is right in every position.
			}
			t.Run(g.Name+" "+how, func(t *testing.T) {
				record := playBad(t, seriesOf(g, 1), how)
				if fault := firstFault(record); fault != "" {
					t.Error(fault)
				}
				text := string(testkit.Must(record.Encode()))
				if len(text) > 2<<20 || how == "floods stderr" && !strings.Contains(text, "[cut") {
					t.Errorf("the record of %d bytes must be capped, and say so", len(text))
				}
			})
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	cases := map[string]func(*testing.T){}
	for _, g := range All() {
		for how, want := range map[string]string{
			"sleeps": "late: ", "forgets to flush": "flush", "crashes": "out of ideas",
			"debugs on stdout": `"thinking hard`, "never stops on stdout": "???",
		} {
			if g == Ataxx && how == "debugs on stdout" {
				continue // UAI skips lines that it does not know.
			}
			cases[g.Name+" "+how] = func(t *testing.T) {
				series := seriesOf(g, 1)
				// A pacman that is always late would wait out the limit twenty times.
				if g == Pacman && (how == "sleeps" || how == "forgets to flush") {
					series.Limits.MoveTime = 30 * time.Millisecond
				}
				if got := firstFault(playBad(t, series, how)); !strings.Contains(got, want) {
					t.Errorf("the fault %q lacks %q", got, want)
				}
			}
		}
	}
	together(t, cases)
}

func TestMemoryIsCapped(t *testing.T) {
	series := seriesOf(Pacman, 1)
	series.Limits.MoveTime = time.Minute
	if got := firstFault(playBad(t, series, "eats memory")); !strings.Contains(got, "memory") {
		t.Errorf("fault %q", got)
	}
}

func TestLateAnswerIsNeverTakenForTheNext(t *testing.T) {
	record := playBad(t, seriesOf(Pacman, 1), "is late once")
	if record.Decisions[2].Fault == nil || record.Players[0].Faults > 3 ||
		slices.ContainsFunc(record.Decisions, func(d game.Decision) bool { return d.Move == "down" }) {
		t.Errorf("%d faults; decisions %+v", record.Players[0].Faults, record.Decisions[:6])
	}
}

func TestEveryoneCrashes(t *testing.T) {
	for _, g := range All() {
		record := playOne(t, seriesOf(g, 1), slices.Repeat([]string{badBot(g, "crashes", "")}, slices.Max(g.Seats))...)
		for _, p := range record.Players {
			// In Ataxx the first fault loses; elsewhere they all end level.
			if lost := g == Ataxx && p.Seat == 0; p.Faults != 1 || lost != (p.Rank == 2) {
				t.Errorf("%s: %+v", g.Name, p)
			}
		}
	}
}

func TestProgramPlaysAsItsControllerDoes(t *testing.T) {
	for _, g := range All() {
		rivals := slices.Repeat([]string{"random"}, slices.Max(g.Seats)-1)
		series := seriesOf(g, 5)
		inside := playOne(t, series, append([]string{"a=" + sensibleBot[g.Name]}, rivals...)...)
		outside := playOne(t, series, append([]string{"a=" + badBot(g, "behaves", "")}, rivals...)...)
		if !slices.Equal(inside.Result().Players, outside.Result().Players) {
			t.Errorf("%s: %v compiled in, %v as a program", g.Name, inside.Result(), outside.Result())
		}
	}
}
