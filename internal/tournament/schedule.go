package tournament

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/botcade/botcade/internal/referee"
)

const (
	// maxGames refuses a schedule that would not fit in memory.
	maxGames = 5_000_000
	// idBytes is how much of a hash goes into a game's ID.
	idBytes = 8
)

// scheduledGame is one game of the tournament.
type scheduledGame struct {
	id       string
	entrants []*referee.Entrant
	// index counts the games of the whole tournament, in all shards.
	index int
	// numberAtTable counts the games between these entrants. It decides the seed, the map and the seats.
	numberAtTable int
}

// table is a group of entrants who play each other.
type table struct {
	entrants []*referee.Entrant
	// key holds their names and hashes.
	key string
}

// gameID stays the same from run to run for as long as the table's entrants do.
// That is how a resumed tournament knows which of its results still count.
func (t table) gameID(numberAtTable int) string {
	sum := sha256.Sum256([]byte(t.key + strconv.Itoa(numberAtTable)))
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
			entrant := entrants.playing[number]
			tables[i].entrants = append(tables[i].entrants, entrant)
			tables[i].key += fmt.Sprintf("%q %q ", entrant.Name, entrant.Hash)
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
		return nil, 0, fmt.Errorf("that would be more than %d games; ask for fewer --games or maps", maxGames)
	}

	for set, size := range setSizes(t.Games, t.Seats, mapCount) {
		for _, table := range tables {
			for rotation := range size {
				index := total
				total++
				if index%t.Shards != t.Shard-1 {
					continue
				}
				number := set*t.Seats + rotation
				games = append(games, scheduledGame{
					id:            table.gameID(number),
					entrants:      table.entrants,
					index:         index,
					numberAtTable: number,
				})
			}
		}
	}
	return games, total, nil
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
