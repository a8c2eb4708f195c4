package career_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

// rowStage is one row of balls: three red, two blue and one red. Popping the three scores 9, and the rival's
// reply 4.
func rowStage(lines string) string {
	return "botcade stage 1\ngame: ballfight\ntitle: Row\nsay: Go.\nrivals: greedy\n" + lines +
		"\nmap:\n6 1\n2\n255 0 0\n0 0 255\n1 1 1 2 2 1\n"
}

func popFirst(game.View) (move, debug string) { return "n0x0", "" }

func tryRow(t *testing.T, lines string) *career.Tracker {
	t.Helper()
	tracker, _, err := testkit.Must(parse(rowStage(lines))).TryBot(t.Context(), popFirst)
	testkit.Check(t, err)
	return tracker
}

func TestStarsOfATry(t *testing.T) {
	t.Parallel()
	for lines, want := range map[string]int{
		"star: score >= 10\nstar: lead >= 6\nstar: won >= 1 and moves <= 2": 3,
		"star: score >= 10\nstar: lead >= 7\nstar: place <= 1":              2,
		// No star counts without the first.
		"star: score >= 11\nstar: won >= 1": 0,
		// The try ends after the rival's reply, and a lead is not yet a win.
		"moves: 1\nstar: lead >= 5 and lead <= 5\nstar: won >= 1": 1,
	} {
		if got := tryRow(t, lines).Stars(); got != want {
			t.Errorf("%q gives %d stars, want %d", lines, got, want)
		}
	}
}

func TestHelpCostsOnlyTheStarThatForbidsIt(t *testing.T) {
	t.Parallel()
	tracker := tryRow(t, "star: won >= 1\nstar: help <= 0")
	tracker.Help = 1
	want := settings.DailyResult{Stars: 1, Score: 10, Lead: 6, Helped: true}
	if got := tracker.DailyResult(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTheCoachSaysEachLineOnce(t *testing.T) {
	t.Parallel()
	tracker := tryRow(t,
		"coach: score >= 10: Last.\ncoach: score >= 1: First.\ncoach: score >= 99: Never.\nstar: won >= 1")
	if got := tracker.Coach(); got != "Last." {
		t.Errorf("the coach ends on %q", got)
	}
}

func TestAFolderIsACareerInTheOrderOfItsNumbers(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"10-c.stage": rowStage("star: score >= 3"), "9-b.STAGE": rowStage("star: score >= 2"),
		"1-a.stage": rowStage("star: score >= 1\nstar: won >= 1"), "._1-a.stage": "\x00", "notes.txt": "",
	} {
		testkit.Check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	stages := testkit.Must(career.LoadAny(catalog.All(), dir))
	var goals []string
	for _, stage := range stages {
		goals = append(goals, stage.Goals[0].Words())
	}
	if !slices.Equal(goals, []string{"Score 1", "Score 2", "Score 3"}) {
		t.Fatalf("the order is %s", strings.Join(goals, ", "))
	}

	prefs := settings.Default()
	if !stages.IsOpen(0, prefs) || stages.IsOpen(1, prefs) {
		t.Error("a new player should have the first stage alone")
	}
	prefs.AddStars(stages[0].ID, 1)
	if !stages.IsOpen(1, prefs) || stages.IsOpen(2, prefs) || stages.Next(prefs) != 1 {
		t.Error("a star should open and offer the next stage alone")
	}
	prefs.AddStars(stages[1].ID, 1)
	prefs.AddStars(stages[2].ID, 1)
	if won, all := stages.Stars(prefs); won != 3 || all != 4 || stages.Next(prefs) != 0 {
		t.Errorf("%d of %d stars, and stage %d is offered", won, all, stages.Next(prefs))
	}
}
