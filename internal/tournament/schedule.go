package tournament

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

const (
	// maxGames refuses a schedule that would not fit in memory.
	maxGames = 5_000_000
	// idBytes is how much of a hash goes into a game's ID.
	idBytes = 8
)

// scheduledGame is one game of the tournament.
type scheduledGame struct {
	*table
	// index counts the games of the whole tournament, in all shards.
	index int
	// numberAtTable counts the games between these entrants. It decides the seed, the map and the seats.
	numberAtTable int
}

// table is a group of entrants who play each other.
type table struct {
	entrants []*referee.Entrant
}

// id stays the same from run to run for as long as the table's entrants do.
// That is how a resumed tournament knows which of its results still count.
func (g scheduledGame) id() string {
	var text []byte
	for _, entrant := range g.entrants {
		text = fmt.Appendf(text, "%q %q ", entrant.Name, entrant.Hash)
	}
	sum := sha256.Sum256(fmt.Appendf(text, "%d", g.numberAtTable))
	return hex.EncodeToString(sum[:idBytes])
}

func (t *Tournament) makeTables(entrants *entrantList) []table {
	var groups [][]int
	if len(t.Against) > 0 {
		groups = gauntlet(entrants.ranked, len(t.Against), t.Seats)
	} else {
		groups = roundRobin(len(entrants.playing), t.Seats)
	}
	tables := make([]table, len(groups))
	for i, group := range groups {
		for _, number := range group {
			tables[i].entrants = append(tables[i].entrants, entrants.playing[number])
		}
	}
	return tables
}

// scheduleGames returns this shard's games, and the number of games in all shards.
// The tables take turns to play a set, so that the standings are fair whenever the run is stopped.
func (t *Tournament) scheduleGames(entrants *entrantList) (games []scheduledGame, total int, err error) {
	tables := t.makeTables(entrants)
	mapCount := max(1, len(t.Series.Maps))
	// This divides, because the product of the three could overflow.
	if t.Games > maxGames/mapCount/len(tables) {
		return nil, 0, fmt.Errorf("%s would be more than %d games; ask for fewer --games or maps",
			t.describeFactors(len(tables), mapCount), maxGames)
	}
	fmt.Fprintln(t.Log, t.explainTotal(len(tables), mapCount))

	games = make([]scheduledGame, 0, len(tables)*mapCount*t.Games/t.Shards+1)
	for set, size := range setSizes(t.Games, t.Seats, mapCount) {
		for i := range tables {
			for rotation := range size {
				index := total
				total++
				if index%t.Shards != t.Shard-1 {
					continue
				}
				number := set*t.Seats + rotation
				games = append(games, scheduledGame{
					table:         &tables[i],
					index:         index,
					numberAtTable: number,
				})
			}
		}
	}
	return games, total, nil
}

// explainTotal says how the number of games comes about, as --games is easily taken for that number.
func (t *Tournament) explainTotal(tables, maps int) string {
	text := fmt.Sprintf("%s = %s in all", t.describeFactors(tables, maps), sprites.Count(tables*maps*t.Games, "game"))
	if t.Shards > 1 {
		text += fmt.Sprintf(", split among %d shards", t.Shards)
	}
	if maps > 1 {
		text += fmt.Sprintf("; --games counts for each %s on each map", t.wordForTable())
	}
	return text
}

func (t *Tournament) describeFactors(tables, maps int) string {
	return fmt.Sprintf("%s × %s × %s",
		sprites.Count(tables, t.wordForTable()), sprites.Count(maps, "map"), sprites.Count(t.Games, "game"))
}

func (t *Tournament) wordForTable() string {
	switch t.Seats {
	case 1:
		return "entrant"
	case 2:
		return "pairing"
	default:
		return "table"
	}
}

// setSizes returns the number of games in each set that a table plays. The sets take the maps in turn.
// A set has a game for each seat, but the last set on each map is shorter if the games run out.
func setSizes(gamesPerMap, seats, mapCount int) []int {
	var sizes []int
	for left := gamesPerMap; left > 0; left -= seats {
		for range mapCount {
			sizes = append(sizes, min(seats, left))
		}
	}
	return sizes
}
