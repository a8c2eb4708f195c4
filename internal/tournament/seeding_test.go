package tournament

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

func TestSharedRanksAreSeededByScore(t *testing.T) {
	folder := testkit.Must(store.Open(t.TempDir()))
	defer folder.Close()
	plan := store.Plan{Settings: store.Settings{Game: "ataxx", Seats: 2}, Games: 1, Total: 3, Shard: 1, Shards: 1}
	plan.Entrants = []store.Entrant{{Name: "a"}, {Name: "b"}, {Name: "broken", Failed: "why"}, {Name: "h", House: true}}
	testkit.Check(t, folder.WritePlan(plan))
	_, err := ReadSeeding(ataxxdef.Game, folder.Dir, 0, io.Discard)
	testkit.WantError(t, err, "has no games yet")

	for i, winner := range []game.PlayerResult{{Name: "a", Score: 30, Rank: 1}, {Name: "b", Score: 40, Rank: 1}} {
		result := &store.Result{ID: fmt.Sprintf("%08d", i), Index: i}
		result.Players = []game.PlayerResult{winner, {Name: "h", Seat: 1, Rank: 2}}
		testkit.Check(t, folder.Add(result))
	}
	var log strings.Builder
	if got := testkit.Must(ReadSeeding(ataxxdef.Game, folder.Dir, 1, &log)); !slices.Equal(got, []string{"b", "a"}) {
		t.Errorf("the seeding is %q", got)
	}
	for _, want := range []string{"only 2 of the 3 games", `"b" is in, and "a" is out`} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the warnings are %q", log.String())
		}
	}
}

func TestAProvisionalPlaceIsNoSilentSeed(t *testing.T) {
	var log strings.Builder
	standing := report.Standing{Entrant: store.Entrant{Name: "new"}, Rank: 1, Provisional: true}
	warnOfDoubts(&log, []report.Standing{standing}, 0)
	if !strings.Contains(log.String(), `"new" is seeded at 1, but has played too little`) {
		t.Errorf("the warning is %q", log.String())
	}
}

func TestAResumedSwissGrowsWithItsField(t *testing.T) {
	cases := []struct{ entrantsBefore, roundsBefore, entrants, want int }{
		{4, 2, 32, 5},
		{32, 3, 32, 3},
		{16, 7, 32, 7},
	}
	for _, c := range cases {
		earlier := &store.Plan{Entrants: make([]store.Entrant, c.entrantsBefore)}
		earlier.RoundFormat = store.Swiss
		earlier.Rounds = c.roundsBefore
		swiss := &Tournament{Format: store.Swiss, Seats: 2}
		if got := testkit.Must(swiss.chooseShape(c.entrants, earlier)).Rounds; got != c.want {
			t.Errorf("%+v: it has %d rounds", c, got)
		}
	}
}

func TestDrawDependsOnTheSeedAlone(t *testing.T) {
	var entrants []*referee.Entrant
	for i := range 12 {
		entrants = append(entrants, &referee.Entrant{Name: fmt.Sprint("student-", i)})
	}
	var tournament Tournament
	withLate := tournament.seed(entrants)
	withoutLate := slices.DeleteFunc(slices.Clone(withLate), func(name string) bool { return name == "student-0" })
	if got := tournament.seed(entrants[1:]); !slices.Equal(got, withoutLate) {
		t.Errorf("one entrant fewer gives %q, not %q", got, withoutLate)
	}
	tournament.Series.Seed++
	if slices.Equal(tournament.seed(entrants), withLate) {
		t.Error("another seed gives the same draw")
	}
}

func TestAnInterruptedRerunKeepsTheLaterRounds(t *testing.T) {
	folder := testkit.Must(store.Open(t.TempDir()))
	defer folder.Close()
	play := func(played func(*store.Result) error) error {
		knockout := &Tournament{
			Series:  gametest.Series(ataxxdef.Game, 1),
			Players: []string{"a=greedy", "b=greedy", "c=random", "d=random"},
			Format:  store.Knockout, SeedGiven: true, Jobs: 1, Shard: 1, Shards: 1,
			Log: io.Discard, Started: func(int) {}, Played: played,
		}
		_, err := knockout.Run(t.Context(), folder)
		return err
	}
	testkit.Check(t, play(func(*store.Result) error { return nil }))
	before := testkit.Must(store.ReadResults(folder.Dir))
	// With a game of the first round gone, as after a changed entry, the next run has that to play first.
	testkit.Check(t, folder.ReplaceResults(testkit.Must(folder.Lines())[1:]))
	testkit.WantError(t, play(func(*store.Result) error { return errors.New("stopped") }), "stopped")
	after := testkit.Must(store.ReadResults(folder.Dir))
	final := before[len(before)-1]
	if !slices.ContainsFunc(after, func(result store.Result) bool { return result.ID == final.ID }) {
		t.Error("the final's game is gone")
	}
}
