// Package faults counts a player's faults by their cause, so that a thousand games give a short list.
package faults

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
)

const (
	// maxCauses bounds a tally. Messages may quote what a bot printed, so there could be no end of different ones.
	maxCauses      = 5
	maxDetailLines = 14
)

// Tally is one player's faults.
type Tally []Count

// Count is one cause, with the first time that it happened. Later times may have quoted another text.
type Count struct {
	Cause    string `json:"cause"`
	Count    int    `json:"count"`
	Seed     int64  `json:"seed"`
	Decision int    `json:"decision"`
	// Detail is the stack or the debug text of that first time.
	Detail string `json:"-"`
	// Record is that game's file, in a contest that keeps them.
	Record string `json:"record,omitempty"`
}

// warningPrefix starts the cause of a mistake that was not penalised.
const warningPrefix = "only a warning: "

// IsWarning reports whether this counts warnings, and not faults.
func (c Count) IsWarning() bool {
	return strings.HasPrefix(c.Cause, warningPrefix)
}

// Of counts one seat's faults and warnings in one game.
func Of(record *game.Record, seat int) Tally {
	var tally Tally
	for n := range record.Decisions {
		d := &record.Decisions[n]
		if d.Seat != seat || (d.Fault == nil && d.Warning == "") {
			continue
		}
		count := Count{Count: 1, Seed: record.Setup.Seed, Decision: n + 1}
		count.Cause, count.Detail = describe(d)
		tally.add(count)
	}
	return tally
}

func describe(d *game.Decision) (cause, detail string) {
	if d.Fault == nil {
		return warningPrefix + d.Warning, d.Output
	}
	cause, detail, _ = strings.Cut(d.Fault.Message, "\n")
	if detail == "" {
		detail = d.Debug
	}
	return cause, detail
}

// Merge adds another tally.
func (t *Tally) Merge(other Tally) {
	for _, count := range other {
		t.add(count)
	}
}

func (t *Tally) add(count Count) {
	if len(*t) >= maxCauses && t.find(count.Cause) == nil {
		count.Cause = "other causes"
		count.Detail = ""
	}
	if known := t.find(count.Cause); known != nil {
		known.Count += count.Count
		return
	}
	*t = append(*t, count)
}

// quotation matches what %q prints.
var quotation = regexp.MustCompile(`"([^"\\]|\\.)*"`)

// withoutQuotations leaves what is the same each time that a bot makes one mistake.
func withoutQuotations(cause string) string {
	return quotation.ReplaceAllString(cause, `""`)
}

func (t Tally) find(cause string) *Count {
	for i := range t {
		if t[i].Cause == cause || withoutQuotations(t[i].Cause) == withoutQuotations(cause) {
			return &t[i]
		}
	}
	return nil
}

// Worst returns the first fault, or else the first warning. The tally must not be empty.
func (t Tally) Worst() Count {
	for _, c := range t {
		if !c.IsWarning() {
			return c
		}
	}
	return t[0]
}

// Print lists the causes. Only the worst shows its detail.
func (t Tally) Print(out io.Writer, player string) {
	if len(t) == 0 {
		return
	}
	fmt.Fprintf(out, "\nFaults of %s:\n", player)
	for _, c := range t {
		fmt.Fprintf(out, "  %d× %s (first at seed %d, decision %d)\n", c.Count, c.Cause, c.Seed, c.Decision)
		if c == t.Worst() {
			printDetail(out, c.Detail)
		}
	}
}

func printDetail(out io.Writer, detail string) {
	detail = strings.TrimSpace(detail)
	if detail == "" {
		return
	}
	lines := strings.Split(detail, "\n")
	// Go names an error at the start of its stack, and Python at the end.
	if len(lines) > maxDetailLines {
		const half = maxDetailLines / 2
		lines = slices.Concat(lines[:half], []string{"…"}, lines[len(lines)-half:])
	}
	for _, line := range lines {
		fmt.Fprintf(out, "      %.160s\n", line)
	}
}
