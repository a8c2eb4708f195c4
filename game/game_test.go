package game

import (
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTiesShareRanksAndPoints(t *testing.T) {
	cases := []struct {
		scores []int
		ranks  []int
		points []float64
	}{
		{
			scores: []int{5, 9, 1, 0},
			ranks:  []int{2, 1, 3, 4},
			points: []float64{1, 2, 0.5, 0},
		},
		{
			scores: []int{9, 9, 1, 1},
			ranks:  []int{1, 1, 3, 3},
			points: []float64{1.5, 1.5, 0.25, 0.25},
		},
		{
			scores: []int{0, 0, 0, 0},
			ranks:  []int{1, 1, 1, 1},
			points: []float64{0.875, 0.875, 0.875, 0.875},
		},
	}
	for _, c := range cases {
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
			seatSeed := SeatSeed(seed, seat)
			if seatSeed < 0 || seatSeed > math.MaxInt32 || seen[seatSeed] {
				t.Fatalf("seed %d seat %d gives %d", seed, seat, seatSeed)
			}
			seen[seatSeed] = true
		}
	}
}

func TestRecordSurvivesItsFile(t *testing.T) {
	// The name and the debug text look like the start of a decision, where Encode breaks the line.
	record := &Record{
		Rules: 1,
		Setup: Setup{
			Game:  "g",
			Seats: 1,
			Seed:  -3,
		},
		Players: []Participant{
			{PlayerResult: PlayerResult{Name: `{"seat":`}},
		},
		Decisions: []Decision{
			{Move: "up", Debug: `{"seat":0}`},
			{Fault: &Fault{Kind: Late, Message: "é"}},
		},
	}
	encoded := testkit.Must(record.Encode())
	for name, data := range testkit.AsSaved(string(encoded)) {
		parsed := testkit.Must(ParseRecord(data))
		if diff := cmp.Diff(record, parsed); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestBadRecords(t *testing.T) {
	cases := []struct {
		text string
		want string
	}{
		{
			text: `{"format":"botcade-record","version":99,"setup":7}`,
			want: "newer botcade",
		},
		{
			text: `{"format":"botcade-rec`,
			want: "damaged",
		},
		{
			text: `{}`,
			want: "not a game record",
		},
		{
			text: `{"format":"botcade-record","version":1,"setup":{"seats":1},"players":[{"seat":3}]}`,
			want: "one player in each seat",
		},
	}
	for _, c := range cases {
		_, err := ParseRecord([]byte(c.text))
		testkit.WantError(t, err, c.want)
	}
}
