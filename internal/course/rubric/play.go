package rubric

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/referee"
)

// student is the place of the AI that is being marked among a record's players. Its seat changes, but this does not.
const student = 0

const rivalSeats = 3

func (r *Rubric) randomBots(ctx context.Context) ([]*referee.Entrant, error) {
	var bots []*referee.Entrant
	for i := range rivalSeats {
		name := fmt.Sprintf("random %d", i+1)
		bot, err := entry.Resolve(ctx, r.series.Game, name, "random", entry.Config{})
		if err != nil {
			return nil, err
		}
		bots = append(bots, bot)
	}
	return bots, nil
}

// nameAsStaff returns copies of some entrants, with names that no other player of a game has.
func nameAsStaff(staff []*referee.Entrant) []*referee.Entrant {
	var named []*referee.Entrant
	for _, original := range staff {
		bot := *original
		bot.Name = "staff " + original.Name
		for slices.ContainsFunc(named, func(other *referee.Entrant) bool { return other.Name == bot.Name }) {
			bot.Name += " again"
		}
		named = append(named, &bot)
	}
	return named
}

// play plays game n, counted from 0. Each game has a new seed, and the AI takes the next seat.
func (r *Rubric) play(
	ctx context.Context,
	n int,
	player *referee.Entrant,
	rivals []*referee.Entrant,
) (*game.Record, error) {
	entrants := append([]*referee.Entrant{player}, rivals...)
	seats := len(entrants)
	// A series has a set of games for each seed, one for each seat. Only one game of each set is played.
	rotation := n % seats
	return r.sharing.Play(ctx, r.series.Fixture(n*seats+rotation, entrants))
}

// addFaults counts the AI's faults in game n, and cites the first of each cause.
func (p *Part) addFaults(n int, record *game.Record) {
	known := len(p.Faults)
	// A warning has cost nothing, and a sheet would show it as a crash.
	p.Faults.Merge(slices.DeleteFunc(faults.Of(record, record.Players[student].Seat), faults.Count.IsWarning))
	for _, fault := range p.Faults[known:] {
		p.Citations = append(p.Citations, Citation{
			Text:     "A fault: " + fault.Cause,
			Detail:   fault.Detail,
			Game:     n + 1,
			Decision: fault.Decision,
			Record:   record,
		})
	}
}

// leadWithFaults puts them first in the reason, or a student would take a crash for a wrong strategy.
func (p *Part) leadWithFaults() {
	if len(p.Faults) == 0 {
		return
	}
	var causes []string
	for _, fault := range p.Faults {
		causes = append(causes, fmt.Sprintf("%d× %s", fault.Count, fault.Cause))
	}
	p.Reason = "Mend this first: " + strings.Join(causes, "; ") + ". After a crash, an endless loop or 20 faults, " +
		"the pacman stands still for the rest of that game.\n" + p.Reason
}
