package settings

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// maxScores is how many scores are kept for each table.
	maxScores = 10
	// maxTables is how many tables are kept for each game. Beyond it, those with the oldest scores go.
	maxTables = 2000
)

// Score is a person's result.
type Score struct {
	Score int `json:"score"`
	// Where names the score's table, by its rival and its map. Only the scores of one table compete.
	Where string `json:"where"`
	Date  string `json:"date"`
	// Name is the player's. It may be empty.
	Name string `json:"name,omitempty"`
}

// AddScore enters a score.
func (s *Settings) AddScore(gameName string, score Score) {
	s.Scores[gameName] = keepBest(append(slices.Clone(s.Scores[gameName]), score))
}

// Best returns the best score of a table. Of equal scores, it is the one that came first.
func (s *Settings) Best(gameName, where string) (Score, bool) {
	for _, score := range s.Scores[gameName] {
		if score.Where == where {
			return score, true
		}
	}
	return Score{}, false
}

// Bests returns the best score of each table, the highest first.
func (s *Settings) Bests(gameName string) []Score {
	return firstOfEachTable(s.Scores[gameName], 1)
}

func sortScores(scores []Score) {
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(b.Score, a.Score) })
}

// keepBest sorts scores, and returns those that are within the limits.
func keepBest(scores []Score) []Score {
	sortScores(scores)
	return dropOldTables(firstOfEachTable(scores, maxScores))
}

func firstOfEachTable(scores []Score, limit int) []Score {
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

func dropOldTables(scores []Score) []Score {
	lastDates := map[string]string{}
	for _, score := range scores {
		lastDates[score.Where] = max(lastDates[score.Where], score.Date)
	}
	if len(lastDates) <= maxTables {
		return scores
	}
	latestFirst := slices.SortedFunc(maps.Keys(lastDates), func(a, b string) int {
		return cmp.Or(cmp.Compare(lastDates[b], lastDates[a]), cmp.Compare(a, b))
	})
	old := latestFirst[maxTables:]
	return slices.DeleteFunc(scores, func(score Score) bool { return slices.Contains(old, score.Where) })
}
