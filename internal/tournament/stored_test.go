package tournament

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// releasedFolder was written by the first release.
const releasedFolder = "testdata/v1"

func TestStoredTournamentStillOpens(t *testing.T) {
	folder := testkit.Must(store.Open(t.TempDir()))
	defer folder.Close()
	merged := testkit.Must(Merge([]string{releasedFolder}, folder))
	results := testkit.Must(store.ReadResults(folder.Dir))
	if len(results) != 2 || len(merged.Problems) > 0 {
		t.Fatalf("it has %d results, and the problems %q", len(results), merged.Problems)
	}

	winner := testkit.Must(report.LoadTable(ballfightdef.Game, folder.Dir, &merged.Plan)).Standings()[0]
	if winner.Name != "greedy" || winner.Games != 2 {
		t.Errorf("the winner is %s, with %d games", winner.Name, winner.Games)
	}

	record := testkit.Must(os.ReadFile(filepath.Join(folder.Dir, results[0].RecordPath())))
	if _, err := replay.Open(ballfightdef.Game, record); err != nil {
		t.Error(err)
	}
}

// If the games' IDs changed, resuming a stored tournament would play all of it again.
func TestStoredGamesAreStillOnTheSchedule(t *testing.T) {
	plan := testkit.Must(store.ReadPlan(releasedFolder))
	entrants := &entrantList{ranked: len(plan.Entrants)}
	for _, entrant := range plan.Entrants {
		entrants.playing = append(entrants.playing, &referee.Entrant{Name: entrant.Name, Hash: entrant.Hash})
	}
	tournament := Tournament{Seats: plan.Seats, Games: plan.Games, Shard: 1, Shards: 1, Log: io.Discard}
	games, _, err := tournament.scheduleGames(entrants)
	if err != nil {
		t.Fatal(err)
	}

	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS(releasedFolder)))
	folder := testkit.Must(store.Open(dir))
	defer folder.Close()
	p := findProgress(games, testkit.Must(folder.Lines()))
	if len(p.played) != 2 || len(p.unplayed) != 0 {
		t.Errorf("%d games are played and %d unplayed, want 2 and 0", len(p.played), len(p.unplayed))
	}
}
