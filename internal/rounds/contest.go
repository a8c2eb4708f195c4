// Package rounds has the rules of a Swiss and of a knockout: who meets whom, who goes on, and who ranks where.
// It plays no games. The same results always give the same next round, which is how such a contest resumes.
package rounds

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

// headToHead is the number of seats at which an odd entrant gets a bye. At larger tables, bots fill the seats.
const headToHead = 2

// Shape is all that is known of a contest before it starts.
type Shape struct {
	// Format is store.Swiss or store.Knockout.
	Format   string
	Entrants int
	Seats    int
	Rounds   int
}

// NewShape returns a contest with the usual number of rounds, which is enough to leave one entrant unbeaten.
// Only a Swiss may be given another number.
func NewShape(format string, entrants, seats int) Shape {
	s := Shape{Format: format, Entrants: entrants, Seats: seats}
	if format == store.Knockout {
		s.Rounds = len(s.knockoutFields())
	} else {
		s.Rounds = halvings(entrants)
	}
	return s
}

// Tables counts the tables of all rounds.
func (s Shape) Tables() int {
	switch {
	case s.Format == store.Swiss && s.Seats == headToHead:
		return s.Rounds * (s.Entrants / headToHead)
	case s.Format == store.Swiss:
		return s.Rounds * s.tablesFor(s.Entrants)
	case s.Seats == headToHead:
		return s.Entrants - 1
	}
	tables := 0
	for _, field := range s.knockoutFields() {
		tables += s.tablesFor(field)
	}
	return tables
}

// Fillers returns the most seats that are empty at any one table.
func (s Shape) Fillers() int {
	if s.Seats == headToHead {
		return 0
	}
	if s.Format == store.Swiss {
		return s.tablesFor(s.Entrants)*s.Seats - s.Entrants
	}
	most := 0
	for _, field := range s.knockoutFields() {
		smallestTable := field / s.tablesFor(field)
		most = max(most, s.Seats-smallestTable)
	}
	return most
}

func (s Shape) tablesFor(entrants int) int {
	return (entrants + s.Seats - 1) / s.Seats
}

// Pairing says who meets whom in a round.
type Pairing struct {
	Title string
	// Tables are full, and each is in the order of its names.
	Tables [][]string
	Byes   []string
}

// Contest is a Swiss or a knockout in progress.
type Contest struct {
	shape   Shape
	game    *gamedef.Game
	seeding []string
	// seeds has each entrant's place in seeding, counted from 0.
	seeds   map[string]int
	fillers []string
	played  []store.Round
}

// New starts a contest. seeding names the shape's entrants, the best first, and fillers names its fillers.
func New(g *gamedef.Game, shape Shape, seeding, fillers []string) *Contest {
	c := &Contest{shape: shape, game: g, seeding: seeding, seeds: map[string]int{}, fillers: fillers}
	for seed, name := range seeding {
		c.seeds[name] = seed
	}
	return c
}

// Finished reports whether the last round is over.
func (c *Contest) Finished() bool {
	return len(c.played) == c.shape.Rounds
}

// Next returns the round that is to be played, unless the contest is finished.
func (c *Contest) Next() Pairing {
	var p Pairing
	switch {
	case c.shape.Format == store.Swiss && c.shape.Seats == headToHead:
		p = c.swissPairs()
	case c.shape.Format == store.Swiss:
		p = c.swissTables()
	case c.shape.Seats == headToHead:
		p = c.bracketPairs()
	default:
		p = c.knockoutTables()
	}
	p.Title = c.title(len(c.played))
	for i, names := range p.Tables {
		p.Tables[i] = slices.Concat(names, c.fillers[:c.shape.Seats-len(names)])
		// So a table plays the same games even if a changed entry elsewhere has moved its entrants' places.
		slices.Sort(p.Tables[i])
	}
	return p
}

// Add ends the round that Next returned. games has the results of each of its tables, at least one for each.
func (c *Contest) Add(p Pairing, games [][]*store.Result) {
	round := store.Round{Title: p.Title, Byes: p.Byes}
	for i, names := range p.Tables {
		table := c.scoreTable(names, games[i])
		if c.shape.Format == store.Knockout {
			c.decideWhoGoesOn(&table)
		}
		round.Tables = append(round.Tables, table)
	}
	c.played = append(c.played, round)
}

// State returns the rounds that are over, and the ranking after them.
func (c *Contest) State() store.Rounds {
	state := store.Rounds{Format: c.shape.Format, Seeding: c.seeding, Rounds: c.played, Finished: c.Finished()}
	if c.shape.Format == store.Swiss {
		state.Ranking = c.swissRanking()
	} else {
		state.Ranking = c.knockoutRanking()
	}
	return state
}

// title names a round, counted from 0.
func (c *Contest) title(round int) string {
	lastRounds := []string{"Final", "Semi-finals", "Quarter-finals"}
	roundsAfter := c.shape.Rounds - 1 - round
	if c.shape.Format == store.Knockout && roundsAfter < len(lastRounds) {
		return lastRounds[roundsAfter]
	}
	return fmt.Sprintf("Round %d", round+1)
}

func (c *Contest) isEntrant(name string) bool {
	_, found := c.seeds[name]
	return found
}

// seedOf puts the fillers behind all the entrants.
func (c *Contest) seedOf(name string) int {
	if c.isEntrant(name) {
		return c.seeds[name]
	}
	return len(c.seeding) + slices.Index(c.fillers, name)
}

func (c *Contest) compareSeeds(a, b string) int {
	return cmp.Compare(c.seedOf(a), c.seedOf(b))
}

// deal hands names out to tables, there and back again, so that the tables are about equally strong.
func deal(names []string, tableCount int) [][]string {
	tables := make([][]string, tableCount)
	for i, name := range names {
		table := i % tableCount
		row := i / tableCount
		// A row that is not full starts at the last table, so that the top seed never has more rivals than another.
		isShortRow := (row+1)*tableCount > len(names)
		if row%2 == 1 || isShortRow {
			table = tableCount - 1 - table
		}
		tables[table] = append(tables[table], name)
	}
	return tables
}

// halvings returns how often a field must be halved to leave one.
func halvings(entrants int) int {
	count := 0
	for size := 1; size < entrants; size *= 2 {
		count++
	}
	return count
}
