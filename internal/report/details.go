package report

import (
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
)

// Details are what a list of games takes from a record, since the result does not have them.
// They quote nothing that a bot printed, so anyone may see them.
type Details struct {
	// Ending is a sentence that says why the game ended.
	Ending string `json:"ending"`
	// Times are by seat.
	Times []TimeUsed `json:"times"`
}

// TimeUsed is one player's thinking time.
type TimeUsed struct {
	Decisions int           `json:"decisions"`
	Total     time.Duration `json:"total_ns"`
	Longest   time.Duration `json:"longest_ns"`
	// LongestAt is the number of the longest decision in its game, counted from 1.
	LongestAt int `json:"longest_at"`
}

// DetailsOf referees a record again, and fails if the viewer would refuse it.
func DetailsOf(g *gamedef.Game, record *game.Record) (*Details, error) {
	if err := g.Verify(record); err != nil {
		return nil, err
	}
	details := &Details{Ending: endingOf(g, record), Times: make([]TimeUsed, len(record.Players))}
	// latest has each seat's latest decision, since a silence is more of the one before it.
	latest := make([]TimeUsed, len(record.Players))
	for i, decision := range record.Decisions {
		one := TimeUsed{Decisions: 1, Total: decision.Took, Longest: decision.Took, LongestAt: i + 1}
		if decision.Silent {
			one.Decisions = 0
			one.Longest += latest[decision.Seat].Longest
			one.LongestAt = latest[decision.Seat].LongestAt
		}
		latest[decision.Seat] = one
		details.Times[decision.Seat].add(one)
	}
	return details, nil
}

func (t *TimeUsed) add(other TimeUsed) {
	if t.Decisions == 0 || other.Longest > t.Longest {
		t.Longest = other.Longest
		t.LongestAt = other.LongestAt
	}
	t.Decisions += other.Decisions
	t.Total += other.Total
}

// Mean returns the time for one decision.
func (t TimeUsed) Mean() time.Duration {
	return t.Total / time.Duration(max(1, t.Decisions))
}

func endingOf(g *gamedef.Game, record *game.Record) string {
	playback := replay.New(g, record)
	playback.Seek(playback.Steps)
	ending := playback.Picture.Ending()
	switch {
	case ending == "" && len(record.Players) == 1:
		return "Time is up."
	case ending == "":
		return "Time is up, and the highest score wins."
	case len(record.Decisions) == 0:
		return ending
	}
	// Where a fault ends a game, the picture repeats its message, which may be private to the bot's author.
	last := record.Decisions[len(record.Decisions)-1]
	if last.Fault == nil {
		return ending
	}
	cause, _, _ := strings.Cut(last.Fault.Message, "\n")
	if !strings.Contains(ending, cause) {
		return ending
	}
	return record.Names()[last.Seat] + " " + describeFault(last.Fault.Kind) + "."
}

func describeFault(kind game.FaultKind) string {
	switch kind {
	case game.Late:
		return "did not answer in time"
	case game.Invalid:
		return "gave no legal move"
	default:
		return "crashed"
	}
}
