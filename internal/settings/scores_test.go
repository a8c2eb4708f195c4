package settings

import (
	"fmt"
	"slices"
	"testing"
)

func wantPoints(t *testing.T, scores []Score, want ...int) {
	t.Helper()
	var got []int
	for _, score := range scores {
		got = append(got, score.Score)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}

func TestTheTenBestOfEachWhereAreKept(t *testing.T) {
	s := Default()
	s.AddScore("game", Score{Score: 1, Where: "hard"})
	for points := 1; points <= 12; points++ {
		best, hadOne := s.Best("game", "easy")
		previous := best.Score
		s.AddScore("game", Score{Score: points, Where: "easy", Name: "Ann"})
		if previous != points-1 || hadOne != (points > 1) {
			t.Errorf("before %d, the best was %d, %v", points, previous, hadOne)
		}
	}
	s.AddScore("game", Score{Score: 12, Where: "easy", Name: "Bo"})
	wantPoints(t, s.Scores["game"], 12, 12, 11, 10, 9, 8, 7, 6, 5, 4, 1)
	wantPoints(t, s.Bests("game"), 12, 1)
	if best, _ := s.Best("game", "easy"); best.Name != "Ann" {
		t.Errorf("a tie has given the best score to %q", best.Name)
	}
	if _, found := s.Best("other game", "easy"); found {
		t.Error("a game that was never played has a best score")
	}
}

func TestTheOldestWhereGoesWhenThereAreTooMany(t *testing.T) {
	s := Default()
	s.Scores["game"] = []Score{{Score: 99, Where: "old", Date: "2026-01-01"}}
	for i := range maxTables - 1 {
		s.Scores["game"] = append(s.Scores["game"], Score{Score: 5, Where: fmt.Sprint(i), Date: "2026-02-02"})
	}
	s.AddScore("game", Score{Score: 1, Where: "new", Date: "2026-03-03"})
	bests := s.Bests("game")
	if len(bests) != maxTables || bests[0].Where == "old" || bests[maxTables-1].Where != "new" {
		t.Errorf("%d are kept, from %v to %v", len(bests), bests[0], bests[len(bests)-1])
	}
}
