package rounds

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

// MaxRounds is the most rounds of any Swiss.
const MaxRounds = 100

// MostRounds returns the most rounds that a Swiss of this size can have. With two seats, it is as many as can be
// promised without a repeated pairing or a second bye.
func (s Shape) MostRounds() int {
	if s.Seats != headToHead {
		return MaxRounds
	}
	return min(MaxRounds, mostPairings(s.Entrants+s.Entrants%2))
}

// placePoints are what the places at a table earn. A game that adds up its scores still needs a winner's point here,
// or a bye would have no fair value.
func (c *Contest) placePoints() []float64 {
	if c.game.AddsScores(c.shape.Seats) {
		return []float64{1}
	}
	return c.game.Places[c.shape.Seats]
}

// swissPoints has each entrant's points for its places and byes. Those level at a table share their places' points.
func (c *Contest) swissPoints() map[string]float64 {
	points := map[string]float64{}
	for _, round := range c.played {
		for _, name := range round.Byes {
			points[name] = addPoints(points[name], c.placePoints()[0])
		}
		for _, table := range round.Tables {
			var places game.Result
			for _, earned := range table.Points {
				rank := slices.Index(table.Points, earned) + 1
				places.Players = append(places.Players, game.PlayerResult{Rank: rank})
			}
			for i, name := range table.Names {
				if c.isEntrant(name) {
					points[name] = addPoints(points[name], places.PlacePoints(i, c.placePoints()...))
				}
			}
		}
	}
	return points
}

// rivals lists whom each player has met, once for each meeting.
func (c *Contest) rivals() map[string][]string {
	rivals := map[string][]string{}
	for _, round := range c.played {
		for _, table := range round.Tables {
			for i, name := range table.Names {
				rivals[name] = append(rivals[name], table.Names[:i]...)
				rivals[name] = append(rivals[name], table.Names[i+1:]...)
			}
		}
	}
	return rivals
}

// swissRanking goes by points, then Buchholz, then score, and then seeding.
func (c *Contest) swissRanking() []store.Ranked {
	points := c.swissPoints()
	rivals := c.rivals()
	totals := c.gameTotals()
	var ranking []store.Ranked
	for _, name := range c.seeding {
		ranked := store.Ranked{Name: name, Points: points[name], Score: totals[name].score}
		for _, rival := range rivals[name] {
			ranked.Buchholz = addPoints(ranked.Buchholz, points[rival])
		}
		ranking = append(ranking, ranked)
	}
	slices.SortFunc(ranking, func(a, b store.Ranked) int {
		return cmp.Or(
			cmp.Compare(b.Points, a.Points),
			cmp.Compare(b.Buchholz, a.Buchholz),
			cmp.Compare(b.Score, a.Score),
			c.compareSeeds(a.Name, b.Name),
		)
	})
	for i := range ranking {
		ranking[i].Rank = i + 1
	}
	return ranking
}

// swissTables seats the entrants by standing, so that only the last table can be short.
func (c *Contest) swissTables() Pairing {
	var names []string
	for _, ranked := range c.swissRanking() {
		names = append(names, ranked.Name)
	}
	tables := slices.Collect(slices.Chunk(names, c.shape.Seats))
	if len(c.played) == 0 {
		// All are level at the start. If the top seeds sat together, one of them would begin with nothing.
		fullTables := len(names) / c.shape.Seats
		copy(tables, deal(names[:fullTables*c.shape.Seats], fullTables))
	}
	return Pairing{Tables: tables}
}

func (c *Contest) swissPairs() Pairing {
	ranking := c.swissRanking()
	places := map[string]int{}
	var points []float64
	for place, ranked := range ranking {
		places[ranked.Name] = place
		points = append(points, ranked.Points)
	}
	f := newField(points)
	for _, round := range c.played {
		for _, table := range round.Tables {
			f.met[newPair(places[table.Names[0]], places[table.Names[1]])] = true
		}
		for _, name := range round.Byes {
			f.met[newPair(places[name], f.bye())] = true
		}
	}

	var p Pairing
	for _, pair := range f.pairUp(len(c.played)) {
		higher := ranking[pair.higher].Name
		if pair.lower == f.bye() {
			p.Byes = append(p.Byes, higher)
		} else {
			p.Tables = append(p.Tables, []string{higher, ranking[pair.lower].Name})
		}
	}
	return p
}
