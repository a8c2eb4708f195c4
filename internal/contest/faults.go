package contest

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
)

// maxCauses bounds a tally, as messages may quote what a bot printed.
const maxCauses = 5

// FaultTally counts a player's faults by cause.
type FaultTally []FaultCount

// FaultCount is one cause, with the first time that it happened.
type FaultCount struct {
	Cause    string `json:"cause"`
	Count    int    `json:"count"`
	Seed     int64  `json:"seed"`
	Decision int    `json:"decision"`
	// Detail is the stack or the debug text of that first time.
	Detail string `json:"-"`
	// Record is that game's file, in a contest that keeps them.
	Record string `json:"record,omitempty"`
}

// TallyFaults counts one seat's faults and warnings in one game.
func TallyFaults(r *game.Record, seat int) FaultTally {
	var tally FaultTally
	for n := range r.Decisions {
		switch d := &r.Decisions[n]; {
		case d.Seat != seat:
		case d.Fault != nil:
			cause, stack, _ := strings.Cut(d.Fault.Message, "\n")
			tally.Merge(FaultTally{{cause, 1, r.Setup.Seed, n + 1, cmp.Or(stack, d.Debug), ""}})
		case d.Warning != "":
			tally.Merge(FaultTally{{"only a warning: " + d.Warning, 1, r.Setup.Seed, n + 1, d.Output, ""}})
		}
	}
	return tally
}

// Merge adds another tally.
func (t *FaultTally) Merge(other FaultTally) {
	for _, count := range other {
		sameCause := func(c FaultCount) bool { return c.Cause == count.Cause }
		if len(*t) >= maxCauses && !slices.ContainsFunc(*t, sameCause) {
			count.Cause, count.Detail = "other causes", ""
		}
		if i := slices.IndexFunc(*t, sameCause); i >= 0 {
			(*t)[i].Count += count.Count
		} else {
			*t = append(*t, count)
		}
	}
}

// Print lists the causes. Only the first shows its detail.
func (t FaultTally) Print(out io.Writer, player string) {
	const maxDetailLines = 14
	if len(t) > 0 {
		fmt.Fprintf(out, "\nFaults of %s:\n", player)
	}
	for i, c := range t {
		fmt.Fprintf(out, "  %d× %s (first at seed %d, decision %d)\n", c.Count, c.Cause, c.Seed, c.Decision)
		if detail := strings.TrimSpace(c.Detail); i == 0 && detail != "" {
			lines := strings.Split(detail, "\n")
			for _, line := range lines[:min(len(lines), maxDetailLines)] {
				fmt.Fprintf(out, "      %.160s\n", line)
			}
		}
	}
}
