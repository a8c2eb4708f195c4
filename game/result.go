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
// second points[1], and so on. Tied players share the places that they cover.
func (r Result) PlacePoints(i int, points ...float64) float64 {
	rank, tied, sum := r.Players[i].Rank, 0, 0.0
	for _, p := range r.Players {
		if p.Rank != rank {
			continue
		}
		if place := rank - 1 + tied; place < len(points) {
			sum += points[place]
		}
		tied++
	}
	return sum / float64(tied)
}
