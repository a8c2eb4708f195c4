package game

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTiesShareRanksAndPoints(t *testing.T) {
	for _, c := range []struct {
		scores, ranks []int
		points        []float64
	}{
		{[]int{5, 9, 1, 0}, []int{2, 1, 3, 4}, []float64{1, 2, 0.5, 0}},
		{[]int{9, 9, 1, 1}, []int{1, 1, 3, 3}, []float64{1.5, 1.5, 0.25, 0.25}},
		{[]int{0, 0, 0, 0}, []int{1, 1, 1, 1}, []float64{0.875, 0.875, 0.875, 0.875}},
	} {
		if got := RankScores(c.scores); !slices.Equal(got, c.ranks) {
			t.Errorf("ranks of %v = %v, want %v", c.scores, got, c.ranks)
		}
		var result Result
		for _, rank := range c.ranks {
			result.Players = append(result.Players, PlayerResult{Rank: rank})
		}
		for i, want := range c.points {
			if got := result.PlacePoints(i, 2, 1, 0.5); got != want {
				t.Errorf("points of player %d in %v = %v, want %v", i, c.scores, got, want)
			}
		}
	}
}

func TestSeatSeedsAreSmallAndDistinct(t *testing.T) {
	seen := map[int64]bool{}
	for seed := int64(-50); seed < 50; seed++ {
		for seat := range 4 {
			own := SeatSeed(seed, seat)
			if own < 0 || own >= 1<<31 || seen[own] {
				t.Fatalf("seed %d seat %d gives %d", seed, seat, own)
			}
			seen[own] = true
		}
	}
}

func TestRecordSurvivesItsFile(t *testing.T) {
	record := &Record{
		Rules: 1, Setup: Setup{Game: "g", Seats: 1, Seed: -3},
		Players:   []Participant{{PlayerResult: PlayerResult{Name: `{"seat":`}}},
		Decisions: []Decision{{Move: "up", Debug: `{"seat":0}`}, {Fault: &Fault{Kind: Late, Message: "é"}}},
	}
	for name, data := range testkit.AsSaved(string(testkit.Must(record.Encode()))) {
		if diff := cmp.Diff(record, testkit.Must(ParseRecord(data))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestBadRecords(t *testing.T) {
	for text, want := range map[string]string{
		`{"format":"botcade-record","version":99,"setup":7}`: "newer botcade",
		`{"format":"botcade-rec`:                             "damaged",
		`{}`:                                                 "not a game record",
		`{"format":"botcade-record","version":1,"setup":{"seats":1},"players":[{"seat":3}]}`: "one player in each seat",
	} {
		_, err := ParseRecord([]byte(text))
		testkit.WantError(t, err, want)
	}
}
