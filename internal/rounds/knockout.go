package rounds

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/store"
)

// knockoutFields returns how many entrants start each round. With two seats it is the size of the bracket, byes too.
func (s Shape) knockoutFields() []int {
	field := s.Entrants
	if s.Seats == headToHead {
		field = 1 << halvings(s.Entrants)
	}
	fields := []int{field}
	for field > s.Seats {
		field = s.tablesFor(field) * s.throughEachTable()
		fields = append(fields, field)
	}
	return fields
}

func (s Shape) throughEachTable() int {
	return s.Seats / 2
}

// bracketOrder returns the seeds, counted from 0, down a bracket: 0 7 3 4 1 6 2 5 for three rounds.
// The best meets the worst, and the best two can meet only in the final.
func bracketOrder(rounds int) []int {
	order := []int{0}
	for range rounds {
		worst := 2*len(order) - 1
		var wider []int
		for _, seed := range order {
			wider = append(wider, seed, worst-seed)
		}
		order = wider
	}
	return order
}

// bracketPairs gives a bye to an entrant whose rival's place in the bracket is empty. Those are the top seeds.
func (c *Contest) bracketPairs() Pairing {
	stillIn := c.stillIn()
	var p Pairing
	// A table of the first round draws on two places of the bracket, one of the second on four, and so on.
	placesForTable := 2 << len(c.played)
	for seeds := range slices.Chunk(bracketOrder(c.shape.Rounds), placesForTable) {
		var names []string
		for _, seed := range seeds {
			if seed < len(c.seeding) && slices.Contains(stillIn, c.seeding[seed]) {
				names = append(names, c.seeding[seed])
			}
		}
		if len(names) == headToHead {
			p.Tables = append(p.Tables, names)
		} else {
			p.Byes = append(p.Byes, names...)
		}
	}
	return p
}

func (c *Contest) knockoutTables() Pairing {
	stillIn := c.stillIn()
	return Pairing{Tables: deal(stillIn, c.shape.tablesFor(len(stillIn)))}
}

// stillIn lists the last round's winners, and then its runners-up, each in the order of the seeding.
func (c *Contest) stillIn() []string {
	if len(c.played) == 0 {
		return c.seeding
	}
	last := c.played[len(c.played)-1]
	winners := slices.Clone(last.Byes)
	var runnersUp []string
	for _, table := range last.Tables {
		winners = append(winners, table.Through[0])
		runnersUp = append(runnersUp, table.Through[1:]...)
	}
	slices.SortFunc(winners, c.compareSeeds)
	slices.SortFunc(runnersUp, c.compareSeeds)
	return slices.Concat(winners, runnersUp)
}

// entrantsAt returns a table's entrants, best first. It leaves the fillers out, since they never go on.
func (c *Contest) entrantsAt(table *store.RoundTable) []tally {
	var entrants []tally
	for place, name := range table.Names {
		if c.isEntrant(name) {
			entrants = append(entrants, tallyAt(table, place))
		}
	}
	return entrants
}

func (c *Contest) decideWhoGoesOn(table *store.RoundTable) {
	entrants := c.entrantsAt(table)
	through := c.shape.throughEachTable()
	isFinal := len(c.played) == c.shape.Rounds-1
	if isFinal {
		through = 1
	}
	for _, t := range entrants[:through] {
		table.Through = append(table.Through, t.name)
	}
	if len(entrants) > through {
		table.Tiebreak = describeTiebreak(entrants[through-1], entrants[through])
	}
}

func describeTiebreak(lastIn, firstOut tally) string {
	switch {
	case lastIn.points != firstOut.points:
		return ""
	case lastIn.score != firstOut.score:
		return fmt.Sprintf("Level on points, %s scored more than %s: %d to %d.",
			lastIn.name, firstOut.name, lastIn.score, firstOut.score)
	default:
		return fmt.Sprintf("Level on points and on score, %s is seeded above %s.", lastIn.name, firstOut.name)
	}
}

// knockoutRanking ranks by how far each came. Those who are still in share the first place.
func (c *Contest) knockoutRanking() []store.Ranked {
	totals := c.gameTotals()
	var ranking []store.Ranked
	add := func(name string, rank int, reached string) {
		total := totals[name]
		ranking = append(ranking,
			store.Ranked{Name: name, Rank: rank, Points: total.points, Score: total.score, Reached: reached})
	}
	reached := "Winner"
	if !c.Finished() {
		reached = c.title(len(c.played))
	}
	for _, name := range c.stillIn() {
		add(name, 1, reached)
	}
	for _, round := range slices.Backward(c.played) {
		for _, name := range c.knockedOut(round) {
			add(name, len(ranking)+1, round.Title)
		}
	}
	return ranking
}

// knockedOut lists those who went out in a round, best first. Only that round counts, as some had byes before it.
func (c *Contest) knockedOut(round store.Round) []string {
	places := map[string]int{}
	var out []tally
	for _, table := range round.Tables {
		for place, t := range c.entrantsAt(&table) {
			if place >= len(table.Through) {
				places[t.name] = place
				out = append(out, t)
			}
		}
	}
	slices.SortFunc(out, func(a, b tally) int {
		return cmp.Or(places[a.name]-places[b.name], c.compareTallies(a, b))
	})
	var names []string
	for _, t := range out {
		names = append(names, t.name)
	}
	return names
}

// gameTotals adds up each player's points and scores over all its tables.
func (c *Contest) gameTotals() map[string]tally {
	totals := map[string]tally{}
	for _, round := range c.played {
		for _, table := range round.Tables {
			for place, name := range table.Names {
				total := totals[name]
				total.points = addPoints(total.points, table.Points[place])
				total.score += table.Scores[place]
				totals[name] = total
			}
		}
	}
	return totals
}
