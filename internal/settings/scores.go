package settings

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// maxScores is how many scores are kept for each Where.
	maxScores = 10
	// maxWheres is how many Wheres are kept for each game. Beyond it, those with the oldest scores go.
	maxWheres = 2000
)

// Score is a person's result.
type Score struct {
	Score int `json:"score"`
	// Where names the rival and the map. Only scores with the same Where compete.
	Where string `json:"where"`
	Date  string `json:"date"`
	// Name is the player's. It may be empty.
	Name string `json:"name,omitempty"`
}

// AddScore enters a score, and returns the best that its Where had before.
func (s *Settings) AddScore(gameName string, score Score) (previousBest int, hadOne bool) {
	best, hadOne := s.Best(gameName, score.Where)
	s.Scores[gameName] = keepBest(append(slices.Clone(s.Scores[gameName]), score))
	return best.Score, hadOne
}

// Best returns the best score of a Where. Of equal scores, it is the one that came first.
func (s *Settings) Best(gameName, where string) (Score, bool) {
	for _, score := range s.Scores[gameName] {
		if score.Where == where {
			return score, true
		}
	}
	return Score{}, false
}

// Bests returns the best score of each Where, the highest first.
func (s *Settings) Bests(gameName string) []Score {
	return firstOfEachWhere(s.Scores[gameName], 1)
}

func sortScores(scores []Score) {
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
}

// keepBest sorts scores, and returns those that are within the limits.
func keepBest(scores []Score) []Score {
	sortScores(scores)
	return dropOldWheres(firstOfEachWhere(scores, maxScores))
}

func firstOfEachWhere(scores []Score, limit int) []Score {
	kept := []Score{}
	counts := map[string]int{}
	for _, score := range scores {
		counts[score.Where]++
		if counts[score.Where] <= limit {
			kept = append(kept, score)
		}
	}
	return kept
}

func dropOldWheres(scores []Score) []Score {
	lastDates := map[string]string{}
	for _, score := range scores {
		lastDates[score.Where] = max(lastDates[score.Where], score.Date)
	}
	if len(lastDates) <= maxWheres {
		return scores
	}
	latestFirst := slices.SortedFunc(maps.Keys(lastDates), func(a, b string) int {
		return cmp.Or(cmp.Compare(lastDates[b], lastDates[a]), cmp.Compare(a, b))
	})
	old := latestFirst[maxWheres:]
	return slices.DeleteFunc(scores, func(score Score) bool { return slices.Contains(old, score.Where) })
}
