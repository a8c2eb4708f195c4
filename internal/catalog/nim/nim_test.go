package nim

import (
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestCounterBeatsThePythonStarter(t *testing.T) {
	testkit.Need(t, "python3")
	players := []string{"starters/python/bot.py", "counter"}
	entrants := testkit.Must(entry.ResolveAll(t.Context(), Game, players, entry.Config{}))
	series := schedule.NewSeries(Game, 1)
	series.Limits.MoveTime = time.Minute
	series.Maps = []schedule.Map{{File: "nine.nim", Text: "9\n"}}
	record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants)))

	var moves []string
	for _, d := range record.Decisions {
		moves = append(moves, d.Move)
	}
	if want := []string{"3", "2", "3", "1"}; !slices.Equal(moves, want) {
		t.Errorf("the moves were %q, want %q", moves, want)
	}
	if rank := record.Players[1].Rank; rank != 1 {
		t.Errorf("counter has rank %d", rank)
	}
}
