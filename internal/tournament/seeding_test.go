package tournament

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSharedRanksAreSeededByScore(t *testing.T) {
	folder := testkit.Must(store.Open(t.TempDir()))
	defer folder.Close()
	plan := store.Plan{Settings: store.Settings{Game: "ataxx", Seats: 2}, Games: 1, Total: 3, Shard: 1, Shards: 1}
	plan.Entrants = []store.Entrant{{Name: "a"}, {Name: "b"}, {Name: "broken", Failed: "why"}, {Name: "h", House: true}}
	testkit.Check(t, folder.WritePlan(plan))
	_, err := ReadSeeding(ataxxdef.Game, folder.Dir, io.Discard)
	testkit.WantError(t, err, "has no games yet")

	for i, winner := range []game.PlayerResult{{Name: "a", Score: 30, Rank: 1}, {Name: "b", Score: 40, Rank: 1}} {
		result := &store.Result{ID: fmt.Sprintf("%08d", i), Index: i}
		result.Players = []game.PlayerResult{winner, {Name: "h", Seat: 1, Rank: 2}}
		testkit.Check(t, folder.Add(result))
	}
	var log strings.Builder
	if got := testkit.Must(ReadSeeding(ataxxdef.Game, folder.Dir, &log)); !slices.Equal(got, []string{"b", "a"}) {
		t.Errorf("the seeding is %q", got)
	}
	if !strings.Contains(log.String(), "only 2 of the 3 games") {
		t.Errorf("the warning is %q", log.String())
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
