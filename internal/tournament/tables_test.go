package tournament

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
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
	folder := testkit.Must(store.Open(t.TempDir()))
	defer folder.Close()
	merged := testkit.Must(Merge([]string{"testdata/v1"}, folder))
	standings := report.NewTable(ballfightdef.Game, &merged.Plan, merged.Results).Standings()
	if len(merged.Results) != 2 || len(merged.Problems) > 0 || standings[0].Name != "greedy" || standings[0].Games != 2 {
		t.Errorf("%+v", merged)
	}
	testkit.Must(replay.Open(ballfightdef.Game, testkit.Must(os.ReadFile(filepath.Join(folder.Dir, merged.Results[0].RecordPath())))))
}
