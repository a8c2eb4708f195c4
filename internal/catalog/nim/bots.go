package nim

import (
	"maps"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

type bot struct {
	about string
	// take returns how many sticks to take from a pile.
	take func(sticks int) int
}

var bots = map[string]bot{
	"nibbler": {about: "always takes one stick", take: takeOne},
	"counter": {about: "leaves a multiple of four if it can", take: leaveMultipleOfFour},
}

func takeOne(int) int {
	return 1
}

// leaveMultipleOfFour is perfect play: whatever the rival takes from such a pile, the next move can make it four.
func leaveMultipleOfFour(sticks int) int {
	spare := sticks % (mostTaken + 1)
	if spare == 0 {
		return 1
	}
	return spare
}

func botNames() []string {
	return slices.Sorted(maps.Keys(bots))
}

func aboutBot(name string) string {
	return bots[name].about
}

func newBot(name string) referee.Bot {
	return func(v game.View) (move, debug string) {
		taken := bots[name].take(v.(view).sticks)
		return strconv.Itoa(taken), ""
	}
}
