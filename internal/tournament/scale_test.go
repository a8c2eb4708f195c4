package tournament

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"testing"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

var begun = flag.String("begun", "", "the `DIR` of a tournament that has begun, for BenchmarkReport to fill and use")

// BenchmarkReport merges and reports a million made-up results among 1,000 entrants.
func BenchmarkReport(b *testing.B) {
	dir := *begun
	if dir == "" {
		dir = b.TempDir()
		plan := store.Plan{Settings: store.Settings{Game: "ataxx", Seats: 2}, Games: 2, Shard: 1, Shards: 1}
		for i := range 1000 {
			plan.Entrants = append(plan.Entrants, store.Entrant{Name: fmt.Sprint("entrant", i)})
		}
		folder := testkit.Must(store.Open(dir))
		testkit.Check(b, folder.WritePlan(plan))
		testkit.Check(b, folder.Close())
	}
	plan := testkit.Must(store.ReadPlan(dir))
	testkit.Check(b, files.ReplaceWith(filepath.Join(dir, "results.jsonl"), func(out io.Writer) error {
		return makeUpResults(out, plan)
	}))

	out := testkit.Must(store.Open(b.TempDir()))
	defer out.Close()
	for b.Loop() {
		merged := testkit.Must(Merge([]string{dir}, out))
		_, _, err := report.Write(ataxxdef.Game, out.Dir, &merged.Plan, nil)
		testkit.Check(b, err)
	}
}

// makeUpResults writes a result for every game of a plan with one map.
func makeUpResults(out io.Writer, plan store.Plan) error {
	entrants := &entrantList{ranked: len(plan.Entrants)}
	for _, entrant := range plan.Entrants {
		entrants.playing = append(entrants.playing, &referee.Entrant{Name: entrant.Name, Hash: entrant.Hash})
	}
	tournament := Tournament{Seats: plan.Seats, Games: plan.Games, Shard: 1, Shards: 1, Log: io.Discard}
	games, _, err := tournament.scheduleGames(entrants)
	if err != nil {
		return err
	}
	random := game.NewRand(1)
	encoder := json.NewEncoder(out)
	for _, g := range games {
		result := store.Result{ID: g.id(), Index: g.index, Fingerprint: repeats.Fingerprint(random.Uint64())}
		result.Game = plan.Game
		result.Seed = plan.Seed + int64(g.numberAtTable/plan.Seats)
		for i, place := range random.Perm(plan.Seats) {
			seat := (i + g.numberAtTable) % plan.Seats
			player := game.PlayerResult{Name: g.entrants[i].Name, Seat: seat, Score: 40 - place, Rank: place + 1}
			result.Players = append(result.Players, player)
		}
		if err := encoder.Encode(result); err != nil {
			return err
		}
	}
	return nil
}
