package rating

import (
	"math"
	"slices"
)

// MaxNumbers is how many players a collection of games can tell apart. Among chooses some of them to fit.
const MaxNumbers = math.MaxInt16

// Among returns a new collection, with what some others know of the games among some players.
// Each player's number in it is its index in players.
func Among(players []int, collections ...*Games) *Games {
	newNumbers := map[int16]int16{}
	for i, player := range players {
		newNumbers[int16(player)] = int16(i)
	}
	among := NewGames()
	for _, g := range collections {
		among.largestSet = max(among.largestSet, g.largestSet)
		copyFields(among.fields, g.fields, newNumbers)
		copyFields(among.repeated, g.repeated, newNumbers)
		copyPairs(among.pairs, g.pairs, newNumbers)
	}
	return among
}

func copyFields(to, from map[field]fieldWins, newNumbers map[int16]int16) {
	for f, wins := range from {
		renumbered, isWhole := f.renumbered(newNumbers)
		if !isWhole {
			continue
		}
		sum := to[renumbered]
		for i, player := range f.members() {
			sum[slices.Index(renumbered.members(), newNumbers[player])] += wins[i]
		}
		to[renumbered] = sum
	}
}

// renumbered reports false if a member has no new number.
func (f *field) renumbered(newNumbers map[int16]int16) (field, bool) {
	result := field{size: f.size}
	for i, player := range f.members() {
		number, found := newNumbers[player]
		if !found {
			return field{}, false
		}
		result.players[i] = number
	}
	slices.Sort(result.members())
	return result, true
}

func copyPairs(to, from map[pair]pairSums, newNumbers map[int16]int16) {
	for key, sums := range from {
		first, hasFirst := newNumbers[key.first]
		second, hasSecond := newNumbers[key.second]
		if !hasFirst || !hasSecond {
			continue
		}
		if first > second {
			first, second = second, first
			sums = sums.ofSecond()
		}
		renumbered := pair{first: first, second: second}
		total := to[renumbered]
		total.count += sums.count
		total.countSquared += sums.countSquared
		total.countTimesHalves += sums.countTimesHalves
		total.halvesSquared += sums.halvesSquared
		to[renumbered] = total
	}
}

// ofSecond returns the sums of the pair's other player, who got 2*count - halves in each set.
func (s pairSums) ofSecond() pairSums {
	other := s
	other.countTimesHalves = 2*s.countSquared - s.countTimesHalves
	other.halvesSquared = 4*s.countSquared - 4*s.countTimesHalves + s.halvesSquared
	return other
}
