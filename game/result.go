package game

// Result is the outcome of one game: one line of `match --json`.
type Result struct {
	Game string `json:"game"`
	Seed int64  `json:"seed"`
	// Players are in the order in which they were listed, not by seat.
	Players []PlayerResult `json:"players"`
}

// PlayerResult is one player's part of a Result.
type PlayerResult struct {
	Name   string `json:"name"`
	Seat   int    `json:"seat"`
	Score  int    `json:"score"`
	Rank   int    `json:"rank"`
	Faults int    `json:"faults"`
}

// RankScores ranks scores from 1, highest first. Equal scores share a rank.
func RankScores(scores []int) []int {
	ranks := make([]int, len(scores))
	for i, score := range scores {
		ranks[i] = 1
		for _, other := range scores {
			if other > score {
				ranks[i]++
			}
		}
	}
	return ranks
}

// PlacePoints returns what player i earns when first place is worth points[0],
// second points[1], and so on. Tied players share the points of the places that
// they cover: two winners each get half of points[0] + points[1].
func (r Result) PlacePoints(i int, points ...float64) float64 {
	rank := r.Players[i].Rank
	tied := 0
	for _, p := range r.Players {
		if p.Rank == rank {
			tied++
		}
	}
	sum := 0.0
	for place := rank; place < rank+tied && place <= len(points); place++ {
		sum += points[place-1]
	}
	return sum / float64(tied)
}
