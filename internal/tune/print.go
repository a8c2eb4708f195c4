package tune

import (
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"mvdan.cc/sh/v3/syntax"

	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/sprites"
)

const (
	sparklineWidth = 20
	// A number that ends within this share of its range from an end may have wanted to go further.
	nearEdge = 0.05
	// A range of whole numbers that is this narrow may have been meant as fractions.
	narrowRange = 3
)

// Notes returns what was assumed about the numbers that the player does not list.
func (t *Tuning) Notes() []string {
	var notes []string
	for _, p := range t.Params {
		if !p.startKnown {
			notes = append(notes, fmt.Sprintf("%s starts from %s, the middle of its range; to test against "+
				"the bot's own value, write %[1]s=LOW:HIGH:START", p.Name, numberText(p.Start)))
		}
		if !p.declared && p.Whole && p.High-p.Low <= narrowRange {
			notes = append(notes, fmt.Sprintf("%s takes only whole numbers; for fractions, write %[1]s=%.1f:%.1f",
				p.Name, p.Low, p.High))
		}
	}
	return notes
}

// Print writes the result of Run for a person.
func (t *Tuning) Print(out io.Writer, result *Result) error {
	fmt.Fprintf(out, "%s: %s tuned over %d pairs from seed %d\n\n", result.Game, result.Player, t.Pairs, t.Series.Seed)
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "number\trange\tstart\ttuned\tpath")
	for i, p := range result.Params {
		fmt.Fprintf(table, "%s\t%s to %s\t%s\t%s\t%s\n", p.Name, numberText(p.Low), numberText(p.High),
			numberText(p.Start), numberText(p.Tuned), t.sparkline(i))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, p := range result.Params {
		if place := p.placeOf(p.Tuned); place < nearEdge || place > 1-nearEdge {
			fmt.Fprintf(out, "%s ended at the edge of its range; its best value may lie beyond.\n", p.Name)
		}
	}
	if rootMeanSquare(t.search.leads) == 0 {
		fmt.Fprintln(out, "Every pair was level, so the search learnt nothing; widen the ranges, or change the rivals.")
	}
	t.printFaults(out, result.Test)

	fmt.Fprintf(out, "\nTuned against the start, %d fresh pairs from seed %d:\n", result.Test.Pairs, result.Test.Seed)
	if result.Test.Different < result.Test.Pairs {
		fmt.Fprintf(out, "%s among them: the others repeat those move for move, and narrow no interval.\n",
			sprites.Count(result.Test.Different, "different pair"))
	}
	fmt.Fprintf(out, "%s.\nVerdict: %s\n\n", t.scoreText(result.Test), verdictText(result.Test))
	flags, err := optionFlags(result)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "The tuned values: %s\nThe plot: %s\n", flags, filepath.Join(t.Dir, plotFile))
	return err
}

// sparkline draws the path of parameter i in one line of text. The lowest bar is Low, and the highest is High.
func (t *Tuning) sparkline(i int) string {
	bars := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for column := range sparklineWidth {
		step := column * (len(t.search.path) - 1) / (sparklineWidth - 1)
		height := math.Round(t.search.path[step][i] * float64(len(bars)-1))
		line.WriteRune(bars[int(height)])
	}
	return line.String()
}

func (t *Tuning) printFaults(out io.Writer, test Test) {
	var causes faults.Tally
	faultyRivals := 0
	for _, p := range t.played {
		causes.Merge(p.Causes)
		faultyRivals += p.FaultyRivals
	}
	causes.Print(out, t.Player.Name)
	if test.FaultyTuned+test.FaultyStart > 0 {
		fmt.Fprintf(out, "Of its %d games in the test, the tuned bot had faults in %d, and the start in %d.\n",
			test.Pairs*t.gamesOfASide(), test.FaultyTuned, test.FaultyStart)
	}
	if faultyRivals > 0 {
		fmt.Fprintf(out, "\nA rival had faults in %d of the %d games; `botcade check` says why.\n",
			faultyRivals, 2*len(t.played))
	}
}

func (t *Tuning) scoreText(test Test) string {
	switch {
	case test.Different < MinPairs:
		return fmt.Sprintf("Difference in points: %+.2f a game", test.Lead)
	case t.firstPlace() == 0 && t.sidesMeet():
		return fmt.Sprintf("Lead in score: %+.1f a game (95%%: %+.1f to %+.1f)", test.Lead, test.Low, test.High)
	case t.firstPlace() == 0:
		return fmt.Sprintf("Difference in score: %+.1f a game (95%%: %+.1f to %+.1f)", test.Lead, test.Low, test.High)
	case t.sidesMeet():
		share := shareOf(test.Lead / t.firstPlace())
		low := shareOf(test.Low / t.firstPlace())
		high := shareOf(test.High / t.firstPlace())
		return fmt.Sprintf("Score %.1f%% (95%%: %.1f to %.1f); Elo %s (%s to %s)",
			100*share, 100*low, 100*high, stats.EloText(share), stats.EloText(low), stats.EloText(high))
	default:
		return fmt.Sprintf("Difference in points for places: %+.3f a game (95%%: %+.3f to %+.3f)",
			test.Lead, test.Low, test.High)
	}
}

func verdictText(test Test) string {
	switch {
	case test.Verdict == Better:
		return "the tuned values are better than the start."
	case test.Verdict == Worse:
		return "the tuned values are worse than the start; keep the start."
	case test.Different < MinPairs:
		return "none, as too few pairs differed; vary the games with --map."
	default:
		return "too close to call; nothing shows that the tuned values are better."
	}
}

// optionFlags returns the flags that give the player its tuned values in any other command.
func optionFlags(result *Result) (string, error) {
	var flags []string
	for _, p := range result.Params {
		name := p.Name
		// Without a player in front, the part before a dot would be taken for one.
		if strings.Contains(name, ".") {
			name = result.Player + "." + name
		}
		quoted, err := syntax.Quote(name, syntax.LangBash)
		if err != nil {
			return "", err
		}
		flags = append(flags, fmt.Sprintf("--option %s=%s", quoted, numberText(p.Tuned)))
	}
	return strings.Join(flags, " "), nil
}
