package match

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// soloDuel compares "a" and "b" in a game that is played alone.
func soloDuel() *Duel {
	return NewDuel(Match{
		Series:   schedule.Series{Game: &gamedef.Game{Seats: []int{1}}},
		Entrants: []*referee.Entrant{{Name: "a"}, {Name: "b"}},
	}, nil)
}

func recordOf(seed int64, scores ...int) *game.Record {
	record := &game.Record{Setup: game.Setup{Seed: seed, Seats: len(scores)}}
	ranks := game.RankScores(scores)
	for i, score := range scores {
		result := game.PlayerResult{Name: string(rune('a' + i)), Seat: i, Score: score, Rank: ranks[i]}
		record.Players = append(record.Players, game.Participant{PlayerResult: result})
	}
	return record
}

func TestInterruptedMatchPairsOnlyGamesOfOneSeed(t *testing.T) {
	duel := soloDuel()
	// Games 0, 3 and 4 were cut short.
	duel.Add(1, recordOf(0, 1000))
	duel.Add(2, recordOf(1, 2000))
	duel.Add(5, recordOf(2, 3000))
	duel.Add(6, recordOf(3, 50))
	duel.Add(7, recordOf(3, 20))
	verdict := duel.Verdict()
	if !strings.Contains(verdict, "1 pair: 1 won, 0 drawn, 0 lost") || !strings.Contains(verdict, "same seed: +30.0") {
		t.Error(verdict)
	}
}

func TestSummaryTakesItsIntervalFromWholeSets(t *testing.T) {
	var summary Summary
	summary.Add(recordOf(0, 100, 0)) // The other game of this set was cut short.
	for seed := int64(1); seed <= 2; seed++ {
		summary.Add(recordOf(seed, 10, 0))
		summary.Add(recordOf(seed, 30, 0))
	}
	var text strings.Builder
	testkit.Check(t, summary.Print(&text))
	if !strings.Contains(text.String(), "36.0 (the same every time)") {
		t.Error(text.String())
	}
}
