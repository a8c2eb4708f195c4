// Package rating gives each player a strength on the Elo scale, which takes account of whom it has met.
//
// The model is Plackett and Luce's. Each player has a weight, and its chance to come first is its share of the
// weights at the table. Second place is then drawn from the rest in the same way, and so on. For two players, that
// is the model of Bradley and Terry.
package rating

import (
	"cmp"
	"slices"
)

const (
	// MaxSeats is the most players that a game may have.
	MaxSeats = 4
	// wholeGame is what one game counts. It can be split among tied players with no remainder, so the counts are
	// exact, whatever the order of the games.
	wholeGame = 24
)

// Place is how a player did in one game. Players are numbered from 0. Tied players have the same rank.
type Place struct {
	Player, Rank int
}

// field is the players who competed for one place, from the lowest number up.
type field struct {
	players [MaxSeats]int16
	size    int16
}

func (f *field) members() []int16 {
	return f.players[:f.size]
}

// fieldWins counts how often each member of a field took the place that they competed for.
type fieldWins [MaxSeats]int32

func (w fieldWins) total() float64 {
	total := 0.0
	for _, count := range w {
		total += float64(count)
	}
	return total
}

// Games holds what the ratings need to know of any number of games.
type Games struct {
	// fields has the places that were won in different sets, and repeated those in sets that repeated another.
	fields, repeated map[field]fieldWins
	pairs            map[pair]pairSums
	// largestSet is the most games that a set has had.
	largestSet int
}

// NewGames returns a collection with no games yet.
func NewGames() *Games {
	return &Games{fields: map[field]fieldWins{}, repeated: map[field]fieldWins{}, pairs: map[pair]pairSums{}}
}

// AddSet takes games that may depend on each other, because they have the same board and players.
// Each has up to MaxSeats places, and the players' numbers are below MaxPlayers.
func (g *Games) AddSet(set [][]Place) {
	g.largestSet = max(g.largestSet, len(set))
	addGames(g.fields, set)
	g.addPairs(set)
}

// AddRepeat takes a set that is the same as an earlier one. It tells which outcomes are common, but makes no rating
// surer. If repeats were left out, a bot's many forfeits, which all look alike, would count as one.
func (g *Games) AddRepeat(set [][]Place) {
	addGames(g.repeated, set)
}

func addGames(fields map[field]fieldWins, set [][]Place) {
	for _, places := range set {
		sorted := slices.Clone(places)
		slices.SortFunc(sorted, func(a, b Place) int { return cmp.Compare(a.Player, b.Player) })
		addPlaces(fields, sorted, wholeGame)
	}
}

// addPlaces gives the best place to its winner, and goes on with the rest.
// With a tie, it follows every order of the tied players, each for an equal part of the count.
func addPlaces(fields map[field]fieldWins, places []Place, count int) {
	if len(places) < 2 {
		return
	}
	competing := field{size: int16(len(places))}
	bestRank := places[0].Rank
	for i, place := range places {
		competing.players[i] = int16(place.Player)
		bestRank = min(bestRank, place.Rank)
	}

	var winners []int
	for i, place := range places {
		if place.Rank == bestRank {
			winners = append(winners, i)
		}
	}
	part := count / len(winners)
	wins := fields[competing]
	for _, i := range winners {
		wins[i] += int32(part)
		rest := slices.Concat(places[:i], places[i+1:])
		addPlaces(fields, rest, part)
	}
	fields[competing] = wins
}
