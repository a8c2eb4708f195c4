package settings

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/testkit"
)

func march(day int) time.Time {
	return time.Date(2026, time.March, day, 0, 0, 0, 0, time.UTC)
}

// A crash is a window that is replaced without a last save.
func TestNoStarIsLostBetweenTwoWindowsThatCrash(t *testing.T) {
	first, second, file := twoWindows(t, `{"version": 1}`)
	windows := []*Settings{first, second}
	rng := rand.New(rand.NewPCG(1, 2))
	want := Default()
	for range 40 {
		i := rng.IntN(len(windows))
		stage := string(rune('a' + rng.IntN(8)))
		day := march(1 + rng.IntN(8))
		result := DailyResult{Stars: rng.IntN(MaxStars + 1), Score: rng.IntN(3), Helped: rng.IntN(2) == 0}
		for _, s := range []*Settings{windows[i], want} {
			s.AddStars(stage, result.Stars)
			s.AddDaily("game", day, result)
		}
		testkit.Check(t, windows[i].Save())
		if rng.IntN(4) == 0 {
			windows[i] = testkit.Must(Load(file))
		}
		if got := testkit.Must(Load(file)); !got.progress.equal(want.progress) {
			t.Fatalf("the file holds %+v, want %+v", got.progress, want.progress)
		}
	}
}

func TestHalfAWriteCostsNoStar(t *testing.T) {
	_, _, file := twoWindows(t, `{"version": 1, "stars": {"a": 2}}`)
	// A write goes to a file beside the settings, which a crash leaves behind.
	testkit.Check(t, os.WriteFile(string(file)+"12345", []byte(`{"version": 1, "sta`), 0o600))
	s := testkit.Must(Load(file))
	s.AddStars("b", 1)
	testkit.Check(t, s.Save())
	if got := testkit.Must(Load(file)); got.Stars("a") != 2 || got.Stars("b") != 1 {
		t.Errorf("the stars are %v", got.StageStars)
	}
}

func TestReleasedSettingsOpenWithMusicAndNoStars(t *testing.T) {
	s := testkit.Must(Load(File(filepath.Join(testkit.Root(), "testdata", "release-1", "settings.json"))))
	if s.Music != defaultMusic || !s.progress.equal(progress{}) {
		t.Errorf("the music is %d, and the progress %+v", s.Music, s.progress)
	}
}

func TestEditedNumbersAreKeptInRange(t *testing.T) {
	s, _, _ := twoWindows(t, `{"version": 1, "music": 99, "stars": {"a": 9, "b": -1},
		"dailies": {"game/2026-03-01": {"stars": 9}}}`)
	daily, _ := s.Daily("game", march(1))
	if s.Music != MaxVolume || s.Stars("a") != MaxStars || s.Stars("b") != 0 || daily.Stars != MaxStars {
		t.Errorf("got %d, %d, %d and %d", s.Music, s.Stars("a"), s.Stars("b"), daily.Stars)
	}
}

func TestTheBestDailyResultIsKept(t *testing.T) {
	worstFirst := []DailyResult{
		{Stars: 0, Score: 90, Lead: 90},
		{Stars: 1, Score: 50, Lead: -5},
		{Stars: 1, Score: 20, Lead: 3},
		{Stars: 1, Score: 21, Lead: 3, Helped: true},
		{Stars: 1, Score: 21, Lead: 3},
	}
	s := Default()
	for i, result := range worstFirst {
		if !s.AddDaily("game", march(1), result) {
			t.Errorf("%+v is not taken", result)
		}
		for _, again := range worstFirst[:i+1] {
			if s.AddDaily("game", march(1), again) {
				t.Errorf("%+v replaces %+v", again, result)
			}
		}
	}
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	s := Default()
	// Day 0 is the last of February.
	for day, stars := range []int{1, 3, 2, 0, 1} {
		s.AddDaily("game", march(day), DailyResult{Stars: stars})
	}
	for day, want := range []int{1, 2, 3, 3, 1, 1, 0} {
		if got := s.Streak("game", march(day)); got != want {
			t.Errorf("on day %d the streak is %d, want %d", day, got, want)
		}
	}
}

func TestTwoWindowsAgreeOnTheGoalsOfTheBestTry(t *testing.T) {
	worstFirst := []Goals{{true}, {true, true}, {true, false, true}, {true, true, true}}
	for i, better := range worstFirst[1:] {
		for _, order := range [][]Goals{{worstFirst[i], better}, {better, worstFirst[i]}} {
			first, second, file := twoWindows(t, `{"version": 1}`)
			first.AddGoals("a", order[0])
			second.AddGoals("a", order[1])
			testkit.Check(t, first.Save())
			testkit.Check(t, second.Save())
			if got := testkit.Must(Load(file)).StageGoals["a"]; got != better {
				t.Errorf("after %v the file holds %v", order, got)
			}
		}
	}
}
