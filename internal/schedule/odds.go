package schedule

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// Odds are the limits that single players have of their own, by name. A zero field is left to the series.
type Odds map[string]game.Limits

// Check fails if the odds are for someone who is not among the players.
func (o Odds) Check(players []string) error {
	for _, name := range slices.Sorted(maps.Keys(o)) {
		if !slices.Contains(players, name) {
			return fmt.Errorf("a limit is given for %q, who is not playing; the players are %s",
				name, strings.Join(players, ", "))
		}
	}
	return nil
}

// CheckEntrants is Check for players that have been built.
func (o Odds) CheckEntrants(entrants []*referee.Entrant) error {
	return o.Check(referee.Fixture{Entrants: entrants}.Names())
}

// bySeat returns each seat's limits in a game, or nil if nobody in it has odds.
func (o Odds) bySeat(f referee.Fixture) []game.Limits {
	hasOdds := func(entrant *referee.Entrant) bool {
		_, found := o[entrant.Name]
		return found
	}
	if !slices.ContainsFunc(f.Entrants, hasOdds) {
		return nil
	}
	var limits []game.Limits
	for _, name := range f.Names() {
		limits = append(limits, withOdds(f.Setup.Limits, o[name]))
	}
	return limits
}

// withOdds changes the limits that all players share by those that one has of its own.
func withOdds(limits, own game.Limits) game.Limits {
	// A clock and a move time stand in for each other, unless everybody was given both.
	sharesBoth := limits.MoveTime > 0 && limits.Clock > 0
	hasOwnTime := own.MoveTime > 0 || own.Clock > 0
	if hasOwnTime && !sharesBoth {
		limits.MoveTime = 0
		limits.Clock = 0
		limits.Increment = 0
	}
	if own.MoveTime > 0 {
		limits.MoveTime = own.MoveTime
	}
	if own.Clock > 0 {
		limits.Clock = own.Clock
		limits.Increment = own.Increment
	}
	if own.Nodes > 0 {
		limits.Nodes = own.Nodes
	}
	if own.Depth > 0 {
		limits.Depth = own.Depth
	}
	return limits
}
