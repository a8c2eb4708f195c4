package pacman

import (
	"maps"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

// corridor has an open row, in which seat 0 starts at column 0 and seat 1 at column 5. The others are out of the way.
const corridor = "5 7\n#######\n.......\n#######\n#######\n#..####\n1 0\n1 0 1 5 4 1 4 2\n"

// measureWalk lets seat 0 make some moves while the others stand, and returns a seat's measures that are not 0.
func measureWalk(seat int, options map[string]string, walk string) map[string]int {
	values := map[string]string{"apples": "0", "pineapples": "0", "boots": "0", "cloaks": "0", "stars": "0"}
	maps.Copy(values, options)
	state := testkit.Must(newState(game.Setup{Seats: 4, Map: corridor, Options: values})).(*rules.State)
	counters := map[string]gamedef.Counter{}
	for _, measure := range career.Measures {
		counters[measure.Name] = measure.NewCounter(state, seat)
	}
	for move := range strings.FieldsSeq(walk) {
		step := []game.Decision{{Seat: 0, Move: move}}
		for len(step) > 0 || state.Pacman(0).Behind > 0 {
			state.Step(step)
			for _, counter := range counters {
				counter.Stepped(state, step)
			}
			step = nil
		}
	}
	counts := map[string]int{}
	for name, counter := range counters {
		if counter.Value() != 0 {
			counts[name] = counter.Value()
		}
	}
	return counts
}

func TestMeasuresCountWhatOneSeatDoes(t *testing.T) {
	type counts = map[string]int
	food := map[string]string{"apples": "1,1-2", "pineapples": "1,3", "boots": "1,4"}
	star := map[string]string{"stars": "1,1", "scores": "0 100 0 0"}
	tests := []struct {
		seat    int
		options map[string]string
		walk    string
		want    counts
	}{
		{0, food, "right right right right", counts{"apples": 2, "pineapples": 1, "boots": 1, "seconds": 1}},
		{1, food, "right right right right", counts{"seconds": 1}},
		{0, star, "right right right right right", counts{"stars": 1, "thefts": 1, "seconds": 1}},
		{1, star, "right right right right right", counts{"robbed": 1, "seconds": 1}},
		{0, nil, "left right up down", counts{"tunnels": 2, "seconds": 1}},
		{0, map[string]string{"cloaks": "1,1"}, "right down down down", counts{"cloaks": 1, "walls": 1, "seconds": 1}},
		{0, nil, strings.Repeat("stay ", 60), counts{"seconds": 1}},
		{0, nil, strings.Repeat("stay ", 61), counts{"seconds": 2}},
	}
	for i, test := range tests {
		if got := measureWalk(test.seat, test.options, test.walk); !maps.Equal(got, test.want) {
			t.Errorf("case %d: got %v, want %v", i, got, test.want)
		}
	}
}
