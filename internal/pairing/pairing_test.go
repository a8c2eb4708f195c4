package pairing

import (
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/rating"
)

func playersRated(elos ...int) []Player {
	var players []Player
	for _, elo := range elos {
		players = append(players, Player{Rating: &rating.Rating{Elo: elo}, Sets: NewSets, Asks: true})
	}
	return players
}

func TestQueueHasNewPlayersFirstAndThenThoseWhoWaitedLongest(t *testing.T) {
	players := []Player{
		{Sets: 90, Waited: time.Minute, Asks: true},
		{Sets: 0, Waited: time.Hour},
		{Sets: NewSets - 1, Waited: time.Second, Asks: true},
		{Sets: NewSets, Waited: time.Hour, Asks: true},
		{Sets: 0, Waited: time.Minute, Asks: true},
	}
	if got, want := Queue(players), []int{4, 2, 3, 0}; !slices.Equal(got, want) {
		t.Errorf("the queue is %v, want %v", got, want)
	}
}

func TestTable(t *testing.T) {
	players := playersRated(2000, -3000, 2050, 0, 1900, 2100)
	tests := []struct {
		name         string
		first, seats int
		stale, want  []int
	}{
		{name: "the closest rival", first: 1, seats: 2, want: []int{3}},
		{name: "the closest three", first: 0, seats: 4, want: []int{2, 4, 5}},
		{name: "a far rival rather than a repeat", first: 0, seats: 2, stale: []int{2, 4, 5}, want: []int{3}},
		{name: "too few", first: 0, seats: 4, stale: []int{2, 4, 5}},
	}
	for _, test := range tests {
		isStale := func(_, rival int) bool { return slices.Contains(test.stale, rival) }
		for seed := range int64(50) {
			table := Table(players, test.first, test.seats, isStale, game.NewRand(seed))
			if table == nil && test.want == nil {
				continue
			}
			hasFirst := len(table) > 0 && table[0] == test.first
			if !hasFirst || !slices.Equal(slices.Sorted(slices.Values(table[1:])), test.want) {
				t.Fatalf("%s: the table is %v, want %d with %v", test.name, table, test.first, test.want)
			}
		}
	}
}

func TestNeighboursAreNotTheOnlyRivals(t *testing.T) {
	players := playersRated(0, 30, 60, 90, 120, 150)
	met := map[int]bool{}
	for seed := range int64(200) {
		met[Table(players, 0, 2, nil, game.NewRand(seed))[1]] = true
	}
	if len(met) != len(players)-1 {
		t.Errorf("it has met only %v", met)
	}
}
