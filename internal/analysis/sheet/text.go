package sheet

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

// shownLine is how many moves of the champion's line are printed.
const shownLine = 6

// WriteText writes the analysis for a person. With everyMove, a game of turns gets a table of all its moves too.
func (s *Sheet) WriteText(out io.Writer, everyMove bool) error {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, s.title())
	if analysis.HasVerdicts(s.Game) {
		s.writeGraph(table)
		s.writeSummaries(table)
		s.writeWorst(table)
		s.writeFaults(table)
		if everyMove {
			s.writeEveryMove(table)
		}
	} else {
		for _, seat := range s.seats() {
			s.writeAccount(table, seat)
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	// A row whose last cells are empty ends in padding.
	for line := range strings.Lines(text.String()) {
		if _, err := fmt.Fprintln(out, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

// writeGraph draws columns of half blocks, from a middle line toward the player who leads.
func (s *Sheet) writeGraph(out io.Writer) {
	const (
		maxWidth    = 72
		rowsPerSide = 3
	)
	if len(s.moves) == 0 {
		return
	}
	width := min(maxWidth, len(s.moves))
	// A height counts half rows, and is negative where the second seat leads.
	heights := make([]int, width)
	for column := range heights {
		share := s.moves[(column+1)*len(s.moves)/width-1].After.Share
		heights[column] = int(math.Round((2*share - 1) * 2 * rowsPerSide))
	}
	writeRow := func(row, sign int, half, label string) {
		var line strings.Builder
		for _, height := range heights {
			halves := min(2, max(0, sign*height-2*row))
			line.WriteString([]string{" ", half, "█"}[halves])
		}
		if row < rowsPerSide-1 {
			label = ""
		}
		fmt.Fprintf(out, "  %s  %s\n", line.String(), label)
	}
	fmt.Fprintln(out)
	for row := rowsPerSide - 1; row >= 0; row-- {
		writeRow(row, 1, "▄", s.player(0).Name+" leads")
	}
	fmt.Fprintf(out, "  %s  %s\n", strings.Repeat("─", width), sprites.Count(len(s.moves), "decision"))
	for row := range rowsPerSide {
		writeRow(row, -1, "▀", s.player(1).Name+" leads")
	}
}

func (s *Sheet) writeSummaries(out io.Writer) {
	fmt.Fprintln(out, "\nplayer\tbest moves\tinaccuracies\tmistakes\tblunders\tmean loss")
	for _, seat := range s.seats() {
		sum := analysis.Summarise(s.moves, seat)
		fmt.Fprintf(out, "%s\t%d of %d\t%d\t%d\t%d\t%s\n", s.player(seat).Name, sum.Best, sum.Moves,
			sum.Inaccuracies, sum.Mistakes, sum.Blunders, s.loss(sum.MeanLoss))
	}
}

func (s *Sheet) writeWorst(out io.Writer) {
	worst := analysis.Worst(s.moves, s.Seat, s.Worst)
	isJudged := func(m analysis.Move) bool { return s.shows(m.Seat) && !m.Unjudged }
	if !slices.ContainsFunc(s.moves, isJudged) {
		fmt.Fprintln(out, "\nThere is no move to judge.")
		return
	}
	if len(worst) == 0 {
		fmt.Fprintf(out, "\nThe champion finds no move that loses %s or more.\n", s.loss(s.Game.Analysis.Grades[0]))
		return
	}
	fmt.Fprintf(out, "\nThe worst moves. Evaluations are for %s.\n", s.player(0).Name)
	for i, move := range worst {
		fmt.Fprintf(out, "%2d. Decision %d, %s: %s loses %s (%s), from %s to %s\n", i+1, move.Decision,
			s.player(move.Seat).Name, s.played(move), s.loss(move.Loss), move.Grade,
			s.evaluation(move.Before), s.evaluation(move.After))
		fmt.Fprintf(out, "    better: %s", s.moveText(move.Best))
		if len(move.Line) > 1 {
			fmt.Fprint(out, ", then")
			for _, next := range move.Line[1:min(shownLine, len(move.Line))] {
				fmt.Fprint(out, " ", s.moveText(next))
			}
		}
		fmt.Fprintln(out)
		if claim := analysis.FormatClaim(move.Own); claim != "" {
			fmt.Fprintf(out, "    its own score: %s\n", claim)
		}
	}
}

// writeFaults names each player's first fault, which need not be among the worst moves.
func (s *Sheet) writeFaults(out io.Writer) {
	for _, seat := range s.seats() {
		first := slices.IndexFunc(s.moves, func(m analysis.Move) bool { return m.Seat == seat && m.Fault != "" })
		if first < 0 {
			continue
		}
		cause, _, _ := strings.Cut(s.Record.Decisions[first].Fault.Message, "\n")
		fmt.Fprintf(out, "\n%s had %s, first at decision %d: %s\n",
			s.player(seat).Name, sprites.Count(s.player(seat).Faults, "fault"), first+1, cause)
	}
}

func (s *Sheet) writeEveryMove(out io.Writer) {
	header := "\ndecision\tplayer\tmove\tevaluation\tloss\tbetter\tgrade"
	if slices.ContainsFunc(s.moves, func(m analysis.Move) bool { return analysis.FormatClaim(m.Own) != "" }) {
		header += "\tits own score"
	}
	fmt.Fprintln(out, header)
	for _, move := range s.moves {
		if !s.shows(move.Seat) {
			continue
		}
		loss, better := "", ""
		if move.Loss > 0 {
			loss = s.loss(move.Loss)
			better = s.moveText(move.Best)
		}
		grade := string(move.Grade)
		if move.Unjudged {
			grade = "not judged"
		}
		fmt.Fprintf(out, "%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", move.Decision, s.player(move.Seat).Name, s.played(move),
			s.evaluation(move.After), loss, better, grade, analysis.FormatClaim(move.Own))
	}
}

func (s *Sheet) played(move analysis.Move) string {
	return cmp.Or(s.moveText(move.Move), "a fault")
}

func (s *Sheet) moveText(move string) string {
	return analysis.FormatMove(s.Game, move)
}

func (s *Sheet) evaluation(e gamedef.Evaluation) string {
	return analysis.FormatEvaluation(e, s.Record.Names())
}

func (s *Sheet) writeAccount(out io.Writer, seat int) {
	fmt.Fprintf(out, "\n%s: %s\n", s.player(seat).Name, s.scoreText(seat))
	if note := s.rivalsText(seat); note != "" {
		fmt.Fprintf(out, "  %s\n", note)
	}
	findings := s.accounts[seat].Findings
	for _, finding := range findings {
		where := ""
		if finding.Decision > 0 {
			where = fmt.Sprintf("see decision %d", finding.Decision)
		}
		fmt.Fprintf(out, "  %s\t%s\t%s\n", finding.Label, finding.Text, where)
	}
	for _, finding := range findings {
		if finding.Advice != "" {
			fmt.Fprintf(out, "  > %s: %s\n", finding.Label, finding.Advice)
		}
	}
}

func (s *Sheet) scoreText(seat int) string {
	text := sprites.Count(s.player(seat).Score, "point")
	comparison, found := s.comparisons[seat]
	switch {
	case !found:
		return text
	case comparison.Champion == 0:
		return text + "; the champion scores 0"
	default:
		return fmt.Sprintf("%s, %d%% of the champion's %d", text, comparison.Percent(), comparison.Champion)
	}
}

// rivalsText owns up to it if the champion did not meet the same rivals.
func (s *Sheet) rivalsText(seat int) string {
	comparison := s.comparisons[seat]
	if comparison.StandIns == 0 {
		return ""
	}
	return "The champion met " + strings.Join(comparison.Rivals, ", ") + ", since no person or program plays again."
}
