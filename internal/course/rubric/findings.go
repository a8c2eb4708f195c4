package rubric

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/report"
)

// finding is what one criterion comes to.
type finding struct {
	*criterion
	// heading names its column in the table, and sentence gives its share and marks.
	heading, sentence string
	// marks are negative for a penalty.
	marks     float64
	lostMarks bool
}

// reward gives marks for the share of right steps. The sentence starts with what the AI did.
func reward(c *criterion, maxMarks float64, heading, did string) finding {
	total := c.total()
	marks := rewardScale.marks(total.share(), maxMarks)
	return finding{
		criterion: c,
		heading:   heading,
		sentence: fmt.Sprintf("%s at %s steps. That is %s, and earns %s of %s marks.",
			did, total, total.percent(), report.Number(marks), report.Number(maxMarks)),
		marks:     marks,
		lostMarks: marks < maxMarks,
	}
}

// leastLuredSteps keeps one or two accidents from counting as a habit.
const leastLuredSteps = 3

// penalty takes marks off for the share of steps toward a lure.
func penalty(c *criterion, l lure) finding {
	total := c.total()
	lost := penaltyScale.marks(total.share(), l.penalty)
	if total.hits < leastLuredSteps && lost > 0 {
		sentence := fmt.Sprintf("It went toward %s at %s steps, which are too few to cost marks.", l.name, total)
		return finding{criterion: c, heading: "Toward " + l.name, sentence: sentence}
	}
	return finding{
		criterion: c,
		heading:   "Toward " + l.name,
		sentence: fmt.Sprintf("Where %s was nearer than any apple and lay another way, it went that way at %s steps. "+
			"That is %s, and costs %s of up to %s marks.",
			l.name, total, total.percent(), report.Number(lost), report.Number(l.penalty)),
		marks:     -lost,
		lostMarks: lost > 0,
	}
}

func (c *strategyCheck) rewards(maxMarks float64) []finding {
	switch {
	case !c.strategy.starFirst:
		return []finding{reward(&c.plain, maxMarks, "Toward the nearest apple", "It went toward the nearest apple")}
	case c.star.total().steps == 0:
		const did = "The star never lay another way than the nearest apple. It went the right way"
		return []finding{reward(&c.plain, maxMarks, "The right way", did)}
	case c.plain.total().steps == 0:
		return []finding{reward(&c.star, maxMarks, "Toward the star", "It went toward the star")}
	}
	return []finding{
		reward(&c.star, maxMarks/2, "Toward the star",
			"Where the star and the nearest apple lay different ways, it went toward the star"),
		reward(&c.plain, maxMarks/2, "The right way otherwise",
			"Otherwise it went toward the star, or with no star toward the nearest apple,"),
	}
}

// penalties returns those that cost marks.
func (c *strategyCheck) penalties() []finding {
	var findings []finding
	// An AI that is often lost steps toward a lure about as often by chance, and has paid for that already.
	byChance := wholeShare - c.plain.total().share()
	for i, l := range lures {
		isHabit := c.lured[i].total().share() >= byChance+penaltyScale.none
		if f := penalty(&c.lured[i], l); f.lostMarks && isHabit {
			findings = append(findings, f)
		}
	}
	return findings
}

// report writes the marks, and every figure that they come from.
func (c *strategyCheck) report(part *Part) {
	if c.plain.total().steps+c.star.total().steps == 0 {
		part.Marks = part.Max
		part.Reason = "On this map there was never an apple that it could walk to, so no step was wrong."
		return
	}
	findings := c.rewards(part.Max)
	// With nothing earned there is nothing to take off, and a word of lures would point at the wrong mistake.
	var penalties []finding
	if slices.ContainsFunc(findings, func(f finding) bool { return f.marks > 0 }) {
		penalties = c.penalties()
	}
	findings = append(findings, penalties...)
	var sentences []string
	for _, f := range findings {
		part.Marks += f.marks
		sentences = append(sentences, f.sentence)
		if f.lostMarks {
			part.citeOnce(f.example)
		}
	}
	if part.Marks < 0 {
		part.Marks = 0
		sentences = append(sentences, "Marks do not go below 0.")
	}
	if part.Marks < part.Max {
		sentences = append(sentences, strings.Join(c.rules(len(penalties) > 0), " "))
	}
	part.Reason = strings.Join(sentences, "\n")
	part.Table = strategyTable(findings)
}

// rules tells a student who lost marks how to check them.
func (c *strategyCheck) rules(hasPenalty bool) []string {
	rules := []string{fmt.Sprintf("What is earned rises evenly from %s, rounded down to half a mark.", rewardScale)}
	if hasPenalty {
		rules = append(rules, fmt.Sprintf("A cost rises in the same way from %s.", penaltyScale))
	}
	standing := fmt.Sprintf("A fault, or %d ticks without a move, is one wrong step", pacman.MoveTicks)
	if c.strategy.starFirst {
		standing += ", in both counts while there is a star"
	}
	return append(rules, standing+".",
		"Any of several nearest apples is right, and so is finishing a path that was right when it began.")
}

// citeOnce keeps one citation for each decision. A fault's own says most, and otherwise the later one does.
func (p *Part) citeOnce(c Citation) {
	i := slices.IndexFunc(p.Citations, func(other Citation) bool {
		return other.Game == c.Game && other.Decision == c.Decision
	})
	isFault := c.Record.Decisions[c.Decision-1].Fault != nil
	switch {
	case i < 0:
		p.Citations = append(p.Citations, c)
	case !isFault:
		p.Citations[i] = c
	}
}

// strategyTable has a column for each finding.
func strategyTable(findings []finding) [][]string {
	row := func(name string, cell func(finding) string) []string {
		cells := []string{name}
		for _, f := range findings {
			cells = append(cells, cell(f))
		}
		return cells
	}
	table := [][]string{row("Game", func(f finding) string { return f.heading })}
	for n := range strategyGames {
		table = append(table, row(strconv.Itoa(n+1), func(f finding) string { return f.games[n].String() }))
	}
	return append(table,
		row("All", func(f finding) string { return f.total().String() }),
		row("Share", func(f finding) string { return f.total().percent() }),
		row("Marks", func(f finding) string { return report.Number(f.marks) }))
}
