package rounds

import (
	"slices"
)

// Pairing by points alone can lead to a dead end, where some have nobody left to meet. That cannot happen while the
// rounds are at most half of the players. A small field wants more rounds than that, so it is paired by a search that
// keeps the later rounds possible.
const (
	smallField       = 16
	smallFieldRounds = 9
)

// mostPairings returns how many rounds pairUp is sure to find for an even number of players.
func mostPairings(players int) int {
	if players <= smallField {
		return min(players-1, smallFieldRounds)
	}
	return players / 2
}

// pair is two places in the standings, counted from 0.
type pair struct {
	higher, lower int
}

func newPair(a, b int) pair {
	return pair{higher: min(a, b), lower: max(a, b)}
}

// field is a Swiss's entrants, by their places. An odd field has one more player, and whoever meets that has a bye.
type field struct {
	points []float64
	met    map[pair]bool
}

func newField(points []float64) *field {
	return &field{points: points, met: map[pair]bool{}}
}

func (f *field) bye() int {
	return len(f.points)
}

// players lists them in the order in which they choose a rival. The bye goes first, so it falls as low as it can.
func (f *field) players() []int {
	var players []int
	if len(f.points)%2 == 1 {
		players = append(players, f.bye())
	}
	for place := range f.points {
		players = append(players, place)
	}
	return players
}

// pairUp returns the pairs of the next round, the leader's first.
func (f *field) pairUp(roundsPlayed int) []pair {
	players := f.players()
	var pairs []pair
	if len(players) <= smallField {
		roundsAfter := mostPairings(len(players)) - roundsPlayed - 1
		var found bool
		pairs, found = f.search(players, roundsAfter)
		if !found {
			panic("each round leaves room for the rounds after it, so there are always pairs")
		}
	} else {
		pairs = f.pairInTurn(players)
	}
	slices.SortFunc(pairs, func(a, b pair) int { return a.higher - b.higher })
	return pairs
}

// choices returns those among others whom a player has not met, the most fitting first.
// Among players with equal points, the top half meets the bottom half. Failing that, a player meets the next lower.
func (f *field) choices(player int, others []int) []int {
	choices := slices.Clone(others)
	if player == f.bye() {
		slices.Reverse(choices)
	} else {
		level := 0
		for level < len(others) && f.points[others[level]] == f.points[player] {
			level++
		}
		restOfTopHalf := max(0, level-1) / 2
		choices = slices.Concat(others[restOfTopHalf:level], others[:restOfTopHalf], others[level:])
	}
	return slices.DeleteFunc(choices, func(other int) bool { return f.met[newPair(player, other)] })
}

func without(players []int, player int) []int {
	return slices.DeleteFunc(slices.Clone(players), func(other int) bool { return other == player })
}

// search returns the most fitting pairs for the waiting players that leave some more whole rounds possible.
func (f *field) search(waiting []int, roundsAfter int) (pairs []pair, found bool) {
	if len(waiting) == 0 && roundsAfter == 0 {
		return nil, true
	}
	if len(waiting) == 0 {
		_, found = f.search(f.players(), roundsAfter-1)
		return nil, found
	}
	player, others := waiting[0], waiting[1:]
	for _, rival := range f.choices(player, others) {
		chosen := newPair(player, rival)
		f.met[chosen] = true
		pairs, found = f.search(without(others, rival), roundsAfter)
		delete(f.met, chosen)
		if found {
			return append(pairs, chosen), true
		}
	}
	return nil, false
}

// pairInTurn lets each player take its first choice, and then fits in those who had none.
func (f *field) pairInTurn(waiting []int) []pair {
	var pairs []pair
	var leftOver []int
	for len(waiting) > 0 {
		player := waiting[0]
		waiting = waiting[1:]
		choices := f.choices(player, waiting)
		if len(choices) == 0 {
			leftOver = append(leftOver, player)
			continue
		}
		pairs = append(pairs, newPair(player, choices[0]))
		waiting = without(waiting, choices[0])
	}
	for two := range slices.Chunk(leftOver, 2) {
		pairs = f.fitIn(pairs, two[0], two[1])
	}
	return pairs
}

// fitIn splits the lowest pair that can give a and b a new rival each.
//
// There always is such a pair. Each of the two may still meet half of the field, and all of those are paired, or it
// would not be left over. That makes more than two possible meetings for each pair, so some pair offers three.
func (f *field) fitIn(pairs []pair, a, b int) []pair {
	for i, old := range slices.Backward(pairs) {
		straight := [2]pair{newPair(a, old.higher), newPair(b, old.lower)}
		crossed := [2]pair{newPair(a, old.lower), newPair(b, old.higher)}
		for _, swapped := range [][2]pair{straight, crossed} {
			if !f.met[swapped[0]] && !f.met[swapped[1]] {
				return slices.Replace(pairs, i, i+1, swapped[0], swapped[1])
			}
		}
	}
	panic("a Swiss has more rounds than MostRounds allows")
}
