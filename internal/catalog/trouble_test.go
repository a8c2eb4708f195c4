package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

var realGames = []*gamedef.Game{pacman.Game, ballfight.Game, ataxx.Game}

// playMisbehaving seats a misbehaving program first, and checks that nothing of it is left afterwards.
func playMisbehaving(t *testing.T, series schedule.Series, how string) *game.Record {
	t.Helper()
	mark := t.TempDir()
	record := gametest.Play(t, series, gametest.Fill(series.Game, misbehaving(series.Game, how, mark))...)
	testkit.Eventually(t, "its processes are gone", func() bool { return !testkit.Running(mark) })
	return record
}

func harmlessHabits(g *gamedef.Game) []string {
	habits := []string{"floods stderr", "never stops on stderr", "leaves a child", "hangs at the end", "windows text"}
	// In BallFight, starting is a part of each move.
	if g != ballfight.Game {
		habits = append(habits, "starts slowly")
	}
	if blindAnswer[g.Name] != "" {
		habits = append(habits, "never reads", "closes its input")
	}
	return habits
}

func TestHarmlessHabits(t *testing.T) {
	for _, g := range realGames {
		for _, how := range harmlessHabits(g) {
			t.Run(g.Name+" "+how, func(t *testing.T) {
				record := playMisbehaving(t, gametest.Series(g, 1), how)
				if fault := gametest.FirstFault(record); fault != "" {
					t.Error(fault)
				}
				file := string(testkit.Must(record.Encode()))
				if len(file) > 2<<20 {
					t.Errorf("the record has %d bytes", len(file))
				}
				if how == "floods stderr" && !strings.Contains(file, "[cut") {
					t.Error("the record does not say that the text was cut")
				}
			})
		}
	}
}

func TestFaultsNameTheirCause(t *testing.T) {
	causes := map[string]string{
		"sleeps":                "late: ",
		"forgets to flush":      "flush",
		"crashes":               "out of ideas",
		"debugs on stdout":      `"thinking hard`,
		"never stops on stdout": "???",
	}
	subtests := map[string]func(*testing.T){}
	for _, g := range realGames {
		for how, want := range causes {
			if g == ataxx.Game && how == "debugs on stdout" {
				continue // UAI skips the lines that it does not know.
			}
			subtests[g.Name+" "+how] = func(t *testing.T) {
				series := gametest.Series(g, 1)
				if g == pacman.Game && (how == "sleeps" || how == "forgets to flush") {
					series.Game = impatientPacman()
				}
				got := gametest.FirstFault(playMisbehaving(t, series, how))
				if !strings.Contains(got, want) {
					t.Errorf("the fault %q lacks %q", got, want)
				}
			}
		}
	}
	gametest.Together(t, subtests)
}

func TestMemoryIsCapped(t *testing.T) {
	series := gametest.Series(pacman.Game, 1)
	series.Limits.MoveTime = time.Minute
	got := gametest.FirstFault(playMisbehaving(t, series, "eats memory"))
	if !strings.Contains(got, "memory") {
		t.Errorf("the fault is %q", got)
	}
}

func TestLateAnswerIsNeverTakenForTheNext(t *testing.T) {
	subtests := map[string]func(*testing.T){}
	for version, mostFaults := range map[int]int{1: 3, 2: 1} {
		subtests[fmt.Sprint("rules ", version)] = func(t *testing.T) {
			series := gametest.Series(pacman.Game, 1)
			series.RulesVersion = version
			series.Options = map[string]string{"seconds": "10"}
			record := playMisbehaving(t, series, "is late once")
			if record.Decisions[2].Fault == nil || record.Players[0].Faults > mostFaults {
				t.Errorf("%d faults; the decisions are %+v", record.Players[0].Faults, record.Decisions[:6])
			}
			if slices.Contains(movesOf(record), "down") {
				t.Error("the late answer was played")
			}
			if last := record.Decisions[len(record.Decisions)-1]; last.Silent || last.Move != "stay" {
				t.Errorf("it did not play on: %+v", last)
			}
		}
	}
	gametest.Together(t, subtests)
}

// impatientPacman gives up on a silent bot after a tenth of a second, and not after ten.
func impatientPacman() *gamedef.Game {
	g := *pacman.Game
	g.Rules.Pauses.StepsPerSecond *= 100
	return &g
}

func TestProgramThatFailsInItsPause(t *testing.T) {
	causes := map[string]string{"pauses and crashes": "the program ended", "pauses and prints text": `printed "oops"`}
	subtests := map[string]func(*testing.T){}
	for how, want := range causes {
		subtests[how] = func(t *testing.T) {
			series := gametest.Series(pacman.Game, 1)
			series.Options = map[string]string{"seconds": "10"}
			tally := faults.Of(playMisbehaving(t, series, how), 0)
			tally = slices.DeleteFunc(tally, faults.Count.IsWarning)
			if len(tally) != 2 || !strings.Contains(tally[1].Cause, want) || tally[0].Count+tally[1].Count != 2 {
				t.Errorf("want the pause and then %q, got %+v", want, tally)
			}
		}
	}
	gametest.Together(t, subtests)
}

func TestEveryoneCrashes(t *testing.T) {
	for _, g := range realGames {
		players := slices.Repeat([]string{misbehaving(g, "crashes", "")}, g.MostSeats())
		for _, p := range gametest.Play(t, gametest.Series(g, 1), players...).Players {
			// In Ataxx the first fault loses. In the other games they all end level.
			wantRank := 1
			if g == ataxx.Game && p.Seat == 0 {
				wantRank = 2
			}
			if p.Faults != 1 || p.Rank != wantRank {
				t.Errorf("%s: %+v", g.Name, p)
			}
		}
	}
}
