package tournament

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/results"
	"github.com/botcade/botcade/internal/testkit"
)

func TestTablesOfFourAreBalanced(t *testing.T) {
	for n := 4; n <= 64; n++ {
		tables, met := make([]int, n), map[[2]int]int{}
		for _, table := range roundRobin(n, 4) {
			for i, a := range table {
				tables[a]++
				for _, b := range table[:i] {
					met[[2]int{min(a, b), max(a, b)}]++
				}
			}
		}
		counts := slices.Collect(maps.Values(met))
		if slices.Min(tables) != slices.Max(tables) || len(met) != n*(n-1)/2 || slices.Max(counts)-slices.Min(counts) > 3 {
			t.Errorf("%d entrants have %v tables; %d pairs meet, %d to %d times", n, tables, len(met), slices.Min(counts), slices.Max(counts))
		}
	}
}

func TestStoredTournamentStillOpens(t *testing.T) {
	store := testkit.Must(results.Open(t.TempDir()))
	defer store.Close()
	merged := testkit.Must(Merge([]string{"testdata/v1"}, store))
	standings := report.NewTable(games.BallFight, &merged.Plan, merged.Entries).Standings()
	if len(merged.Entries) != 2 || len(merged.Problems) > 0 || standings[0].Name != "greedy" || standings[0].Games != 2 {
		t.Errorf("%+v", merged)
	}
	testkit.Must(replay.Open(testkit.Must(os.ReadFile(filepath.Join(store.Dir, merged.Entries[0].RecordPath())))))
}
