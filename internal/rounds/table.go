package rounds

import (
	"cmp"
	"math"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

// partsOfPoint is a number that any count of tied players divides.
const partsOfPoint = 120

// addPoints rounds the sum, so that thirds of a point come to the same total in any order, and a tie is seen as one.
func addPoints(a, b float64) float64 {
	return math.Round((a+b)*partsOfPoint) / partsOfPoint
}

// tally is what one player earned at one table.
type tally struct {
	name   string
	points float64
	score  int
}

func tallyAt(table *store.RoundTable, place int) tally {
	return tally{name: table.Names[place], points: table.Points[place], score: table.Scores[place]}
}

// compareTallies puts the better first: by points, then by score, and then by seeding.
func (c *Contest) compareTallies(a, b tally) int {
	return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(b.score, a.score), c.compareSeeds(a.name, b.name))
}

func (c *Contest) scoreTable(names []string, games []*store.Result) store.RoundTable {
	var tallies []tally
	for _, name := range names {
		tallies = append(tallies, c.tallyOf(name, games))
	}
	slices.SortFunc(tallies, c.compareTallies)

	var table store.RoundTable
	for _, t := range tallies {
		table.Names = append(table.Names, t.name)
		table.Points = append(table.Points, t.points)
		table.Scores = append(table.Scores, t.score)
	}
	for _, result := range games {
		table.Games = append(table.Games, result.ID)
	}
	// The game should show an entrant at its best, even where a filler has won the table.
	isFiller := func(name string) bool { return !c.isEntrant(name) }
	entrants := slices.DeleteFunc(slices.Clone(table.Names), isFiller)
	fillers := slices.DeleteFunc(slices.Clone(table.Names), c.isEntrant)
	best := slices.Concat(entrants, fillers)
	table.Deciding = decidingGame(games, best[0], best[1]).ID
	return table
}

// hasForfeited reports whether a player has come last in a game in which it had a fault.
func hasForfeited(player game.PlayerResult, result *store.Result) bool {
	return player.Faults > 0 && player.Rank == len(result.Players)
}

func (c *Contest) tallyOf(name string, games []*store.Result) tally {
	t := tally{name: name}
	for _, result := range games {
		for i, player := range result.Players {
			if player.Name == name {
				t.points = addPoints(t.points, c.game.Points(result.Result, i))
				// What it had on the board when it forfeited a game must not win it a tie.
				if !hasForfeited(player, result) {
					t.score += player.Score
				}
			}
		}
	}
	return t
}

// decidingGame is the one in which a table's winner did best: by its place, and then by its lead over the runner-up.
func decidingGame(games []*store.Result, winner, runnerUp string) *store.Result {
	lead := func(result *store.Result) int {
		return playerIn(result, winner).Score - playerIn(result, runnerUp).Score
	}
	return slices.MinFunc(games, func(a, b *store.Result) int {
		return cmp.Or(playerIn(a, winner).Rank-playerIn(b, winner).Rank, lead(b)-lead(a))
	})
}

func playerIn(result *store.Result, name string) game.PlayerResult {
	for _, player := range result.Players {
		if player.Name == name {
			return player
		}
	}
	return game.PlayerResult{}
}
