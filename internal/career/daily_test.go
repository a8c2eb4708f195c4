package career_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

var days = flag.Int("days", 5, "how many daily challenges of each game to play, from 1 January 2027")

func dayOf2027(i int) time.Time {
	return time.Date(2027, time.January, 1+i, 12, 0, 0, 0, time.UTC)
}

// The pacer plays again here, but through the referee, as a person's game goes.
func TestEveryDailyStarCanBeEarned(t *testing.T) {
	t.Parallel()
	for _, g := range catalog.All() {
		pacer := g.Daily(0, game.NewRand(1)).Pacer
		for i := range *days {
			stage := testkit.Must(career.Daily(g, dayOf2027(i)))
			tracker, _, err := stage.TryBot(t.Context(), g.Bots.New(pacer))
			testkit.Check(t, err)
			if tracker.Stars() != settings.MaxStars {
				t.Errorf("%s: %s earns %d stars: %+v", stage.ID, pacer, tracker.Stars(), tracker.Goals())
			}
		}
	}
}

func TestDailyBoardsAreInTheStandardForm(t *testing.T) {
	t.Parallel()
	for _, g := range catalog.All() {
		for day := range 200 {
			board := g.Daily(day, game.NewRand(int64(day)))
			file, err := g.Maps.Read([]byte(board.Map), board.Options)
			if err != nil || file.Maps[0] != board.Map || len(file.Problems) > 0 {
				t.Fatalf("%s, day %d: %v, %+v in\n%s", g.Name, day, err, file, board.Map)
			}
		}
	}
}

// Players compare their results, so a day's challenge must be the same in every release and on every system.
func TestDailyChallengesStayTheSame(t *testing.T) {
	t.Parallel()
	want := map[string]string{"pacman": "db898fb2f762", "ballfight": "c5f1abff4077", "ataxx": "27b3449e58d6"}
	for _, g := range catalog.All() {
		hash := sha256.New()
		for i := range 5 {
			stage := testkit.Must(career.Daily(g, dayOf2027(i)))
			fmt.Fprintln(hash, stage.Map, stage.Options, stage.Rivals, stage.Seed)
			for _, goal := range stage.Goals {
				fmt.Fprintln(hash, goal.Words())
			}
		}
		if got := fmt.Sprintf("%.6x", hash.Sum(nil)); got != want[g.Name] {
			t.Errorf("the challenges of %s have the hash %s, want %s", g.Name, got, want[g.Name])
		}
	}
}

func TestTheDailyGoesByTheLocalDate(t *testing.T) {
	t.Parallel()
	g := testkit.Must(catalog.Find("ballfight"))
	early := time.Date(2027, time.March, 14, 0, 0, 1, 0, time.FixedZone("east", 14*60*60))
	late := time.Date(2027, time.March, 14, 23, 59, 59, 0, time.FixedZone("west", -12*60*60))
	first, second := testkit.Must(career.Daily(g, early)), testkit.Must(career.Daily(g, late))
	if first.ID != "ballfight/daily-2027-03-14" || second.ID != first.ID || second.Map != first.Map {
		t.Errorf("one date gives %s and %s, with\n%s\n%s", first.ID, second.ID, first.Map, second.Map)
	}
	_, err := career.Daily(g, time.Date(1969, time.July, 20, 0, 0, 0, 0, time.UTC))
	testkit.Check(t, err)
}

func TestADailyNeedsItsBots(t *testing.T) {
	t.Parallel()
	g := *testkit.Must(catalog.Find("pacman"))
	g.Bots.Names = func() []string { return []string{"random"} }
	_, err := career.Daily(&g, dayOf2027(0))
	testkit.WantError(t, err, "built without")
}

func TestShareLine(t *testing.T) {
	t.Parallel()
	stage := testkit.Must(career.Daily(testkit.Must(catalog.Find("ballfight")), dayOf2027(0)))
	got := career.ShareLine(stage, settings.DailyResult{Stars: 2, Score: 31, Lead: 17, Helped: true}, 3)
	if want := "botcade BallFight 2027-01-01 ★★☆ 31:14 with help, 3 days in a row"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	stage.Rivals = nil
	got = career.ShareLine(stage, settings.DailyResult{Score: 40, Lead: 40}, 1)
	if want := "botcade BallFight 2027-01-01 ☆☆☆ 40"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Its boards are small and symmetrical, so Ataxx is the game that could run out of them.
func TestAtaxxBoardsSeldomRepeatInAYear(t *testing.T) {
	t.Parallel()
	g := testkit.Must(catalog.Find("ataxx"))
	boards := map[string]bool{}
	for day := range 365 {
		boards[g.Daily(day, game.NewRand(int64(day))).Map] = true
	}
	if len(boards) < 310 {
		t.Errorf("a year has only %d different boards", len(boards))
	}
}
