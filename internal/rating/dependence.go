package rating

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// paddingSets is how many imagined sets, each of games that ended alike, keep a few real ones from looking independent.
const paddingSets = 4

// pair is two players who have met. The first has the lower number.
type pair struct {
	first, second int16
}

func comparePairs(a, b pair) int {
	return cmp.Or(cmp.Compare(a.first, b.first), cmp.Compare(a.second, b.second))
}

// meetings is how often a pair met in one set, and what the first of them got: 2 for a win and 1 for a tie.
type meetings struct {
	count, halves int32
}

// pairSums adds up a pair's meetings over the sets, so that their spread around any expected share can be found.
type pairSums struct {
	count, countSquared, countTimesHalves, halvesSquared int32
}

func (g *Games) addPairs(set [][]Place) {
	inSet := map[pair]meetings{}
	for _, places := range set {
		for _, a := range places {
			for _, b := range places {
				if a.Player >= b.Player {
					continue
				}
				key := pair{first: int16(a.Player), second: int16(b.Player)}
				met := inSet[key]
				met.count++
				met.halves += int32(1 + cmp.Compare(b.Rank, a.Rank))
				inSet[key] = met
			}
		}
	}
	for key, met := range inSet {
		sums := g.pairs[key]
		sums.count += met.count
		sums.countSquared += met.count * met.count
		sums.countTimesHalves += met.count * met.halves
		sums.halvesSquared += met.halves * met.halves
		g.pairs[key] = sums
	}
}

// dependence returns how many of the games are worth one independent game: from 1 up to the size of a set.
// It compares how far the sets stray from what the strengths predict with how far independent games would.
func (g *Games) dependence(strengths []float64) float64 {
	var observed, expected float64
	meetingCount := 0
	for _, key := range slices.SortedFunc(maps.Keys(g.pairs), comparePairs) {
		sums := g.pairs[key]
		share := 1 / (1 + math.Exp(strengths[key.second]-strengths[key.first]))
		// This is the sum over the sets of (halves/2 - share*count)², multiplied out.
		observed += float64(sums.halvesSquared)/4 - share*float64(sums.countTimesHalves)
		observed += share * share * float64(sums.countSquared)
		expected += share * (1 - share) * float64(sums.count)
		meetingCount += int(sums.count)
	}

	// The strengths were fitted to these very sets, so the sets stray less from them than from the true ones.
	// Each fitted strength takes away about one set's worth of spread, just as a variance divides by n - 1.
	size := float64(g.largestSet)
	lostToFitting := float64(len(strengths)-1) * size / float64(meetingCount)
	expected *= max(0, 1-lostToFitting)

	observed += paddingSets * size * size / 4
	expected += paddingSets * size / 4
	return min(max(1, observed/expected), size)
}

// groups returns the size of each player's group, and the number of groups that have played.
// A group is the players who are linked by games, directly or through others.
func (g *Games) groups(players int) (sizeOf []int, count int) {
	rivals := make([][]int16, players)
	for key := range g.pairs {
		rivals[key.first] = append(rivals[key.first], key.second)
		rivals[key.second] = append(rivals[key.second], key.first)
	}
	sizeOf = make([]int, players)
	reached := make([]bool, players)
	for start := range players {
		if reached[start] {
			continue
		}
		reached[start] = true
		group := []int16{int16(start)}
		for i := 0; i < len(group); i++ {
			for _, rival := range rivals[group[i]] {
				if !reached[rival] {
					reached[rival] = true
					group = append(group, rival)
				}
			}
		}
		for _, player := range group {
			sizeOf[player] = len(group)
		}
		if len(group) > 1 {
			count++
		}
	}
	return sizeOf, count
}
