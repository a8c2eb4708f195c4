package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/course"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/report"
)

// marksPrinter tells on the terminal how the marking goes.
type marksPrinter struct {
	cmd *cobra.Command
	bar progress
	// forTeacher is false when a student checks their own work. They are then shown no flags.
	forTeacher  bool
	done, total int
	last        *course.Sheet
}

func newMarksPrinter(cmd *cobra.Command, total int, forTeacher bool) *marksPrinter {
	return &marksPrinter{cmd: cmd, bar: newProgress(total), forTeacher: forTeacher, total: total}
}

func (p *marksPrinter) printLine(sheet *course.Sheet, kept bool) {
	p.done++
	p.last = sheet
	verdict := fmt.Sprintf("%s marks of %s", report.Number(sheet.Total()), report.Number(sheet.OutOf()))
	if sheet.Problem != "" {
		verdict = "not marked: " + sheet.Problem
	}
	if kept {
		verdict += " (unchanged)"
	}
	if p.forTeacher {
		verdict += "  " + strings.Join(sheet.AllFlags(), "; ")
	}
	verdict = withoutControlCodes(strings.TrimSpace(verdict))
	p.bar.clear()
	fmt.Fprintf(p.cmd.OutOrStdout(), "%d/%d %q: %s\n", p.done, p.total, sheet.Name, verdict)
	p.bar.step()
}

// printParts gives a single hand-in's marks one by one, with the reason wherever some are missing.
func (p *marksPrinter) printParts(term *course.Term) error {
	out := p.cmd.OutOrStdout()
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var reasons []string
	for _, part := range p.last.Parts {
		mark := report.Number(part.Marks) + " of " + report.Number(part.Max)
		switch {
		case part.ByPerson:
			mark = "a person gives up to " + report.Number(part.Max)
		case part.LeftOut:
			mark = "left out"
		}
		fmt.Fprintf(table, "  %s\t%s\n", part.Title, mark)
		if !part.ByPerson && part.Marks < part.Max {
			reasons = append(reasons, strings.TrimSpace(part.Title+": "+part.Reason+"\n"+part.Output))
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, reason := range reasons {
		fmt.Fprintf(out, "\n%s\n", withoutControlCodes(reason))
	}
	fmt.Fprintf(out, "\nThe reasons, and the games to watch, are in %s\n", term.Path(p.last.Page()))
	return nil
}

// withoutControlCodes keeps a student's text from steering the teacher's terminal.
func withoutControlCodes(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}

func (p *marksPrinter) printRemarks(outcome course.Outcome) {
	if !p.forTeacher {
		return
	}
	out := p.cmd.OutOrStdout()
	for _, name := range slices.Sorted(maps.Keys(outcome.CopyFlags)) {
		flags := strings.Join(outcome.CopyFlags[name], "; ")
		fmt.Fprintf(out, "flagged %q: %s\n", name, withoutControlCodes(flags))
	}
	for _, remark := range outcome.Remarks {
		p.cmd.PrintErrln("note:", withoutControlCodes(remark))
	}
}

func (p *marksPrinter) printEnd(term *course.Term) {
	if p.forTeacher {
		fmt.Fprintf(p.cmd.OutOrStdout(), "The marks are in %s. The class at a glance is %s\n",
			term.Path(gradebook.SheetFile), term.ClassPage())
	}
}
