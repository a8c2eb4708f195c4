package ladder

import (
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/store"
)

// publicFaultMessages stand in for a fault's own message, which may quote a bot's code or output.
var publicFaultMessages = map[game.FaultKind]string{
	game.Late:    "it did not answer in time",
	game.Invalid: "its answer was not a move that can be played",
	game.Crashed: "it failed instead of answering",
}

// redact takes out of a record all that only a bot's owner may read, except for the players named in owned.
// The moves, the times and the kinds of fault stay, so the game still replays to its result.
func redact(record *game.Record, owned []string) {
	ownedSeats := map[int]bool{}
	for i := range record.Players {
		player := &record.Players[i]
		player.Spec = "" // It may be a path on the server.
		if slices.Contains(owned, player.Name) {
			ownedSeats[player.Seat] = true
		} else {
			player.Hash = ""
			delete(record.PlayerOptions, player.Name)
		}
	}
	for i, decision := range record.Decisions {
		if !ownedSeats[decision.Seat] {
			record.Decisions[i] = publicDecision(decision)
		}
	}
}

// publicDecision names what is public, so that a field which is added later stays private.
func publicDecision(d game.Decision) game.Decision {
	public := game.Decision{Seat: d.Seat, Move: d.Move, Took: d.Took, Silent: d.Silent}
	if d.Fault != nil {
		public.Fault = &game.Fault{
			Kind:    d.Fault.Kind,
			Message: publicFaultMessages[d.Fault.Kind],
			Gone:    d.Fault.Gone,
			Starved: d.Fault.Starved,
		}
	}
	return public
}

// withCausesOf returns a copy of a result that has the causes of one player's faults, and nobody else's.
// The others' faults keep their link to the first of them. No player has the empty name.
func withCausesOf(result *store.Result, owned string) *store.Result {
	copied := *result
	copied.Causes = slices.Clone(result.Causes)
	for i, tally := range result.Causes {
		if result.Players[i].Name != owned {
			copied.Causes[i] = publicCauses(tally)
		}
	}
	return &copied
}

// publicCauses counts all faults as one cause, and leaves out warnings.
func publicCauses(tally faults.Tally) faults.Tally {
	var public faults.Tally
	for _, count := range tally {
		if !count.IsWarning() {
			plain := faults.Count{Cause: "a fault", Count: count.Count, Decision: count.Decision, Record: count.Record}
			public.Merge(faults.Tally{plain})
		}
	}
	return public
}
