package rubric

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
)

const strategyGames = 4

// An AI that also chases other items takes the same steps as a right one nearly all the time. So the few steps at
// which the two differ are counted by themselves, and cost up to this many marks.
const (
	pineapplePenalty = 8
	powerUpPenalty   = 4
)

// strategyCheck counts how an AI's steps compare with a strategy.
type strategyCheck struct {
	strategy strategy
	// Each step is in one of these: star if going for the star and for the nearest apple differ, and else plain.
	plain, star criterion
	// These count the steps at which another item was as near as any apple, and lay another way.
	pineapple, powerUp criterion
}

// markStrategy gives marks for following a strategy.
func (r *Rubric) markStrategy(ctx context.Context, player *referee.Entrant, s strategy, part *Part) error {
	var rivals []*referee.Entrant
	if s.starFirst {
		rivals = r.randomRivals
	}
	check := strategyCheck{strategy: s}
	for n := range strategyGames {
		record, err := r.play(ctx, n, player, rivals)
		if err != nil {
			return err
		}
		err = judgeSteps(record, s, func(next step) { check.add(next, n, record) })
		if err != nil {
			return err
		}
		part.addFaults(n, record)
	}
	check.report(part)
	return nil
}

// add counts a step of game n.
func (c *strategyCheck) add(s step, n int, record *game.Record) {
	h := s.helper
	apples, stepsToApple := nearest(h.Apples(), onFoot(h))
	stars, _ := nearest(h.Stars(), onFoot(h))
	seeksStar := c.strategy.starFirst && len(stars) > 0

	count := &c.plain
	if seeksStar && len(s.wrongWaysTo(apples)) > 0 {
		count = &c.star
	}
	count.add(n, s.isRight())
	if !s.isRight() && count.example.Record == nil {
		count.example = citeStep(s, n, record, c.advice(s))
	}
	if seeksStar {
		return
	}

	addTemptation := func(count *criterion, name string, cells []pacman.Coord) {
		items, stepsToItem := nearest(cells, onFoot(h))
		ways := s.wrongWaysTo(items)
		if stepsToItem > stepsToApple || len(ways) == 0 {
			return
		}
		wentForIt := s.moved && slices.Contains(ways, s.action)
		count.add(n, wentForIt)
		if wentForIt && count.example.Record == nil {
			count.example = citeStep(s, n, record, "That way lay "+name+". "+c.advice(s))
		}
	}
	addTemptation(&c.pineapple, "a pineapple", h.Pineapples())
	addTemptation(&c.powerUp, "boots or a cloak", slices.Concat(h.Boots(), h.Cloaks()))
}

// advice says what would have been right instead of a step.
func (c *strategyCheck) advice(s step) string {
	h := s.helper
	target := c.strategy.targetsBy(h, onFoot(h))[0]
	name := "The nearest apple"
	if slices.Contains(h.Stars(), target) {
		name = "The star"
	}
	return fmt.Sprintf("%s was at (%d, %d), at a distance of %d, and the way to it was %s.",
		name, target.X, target.Y, h.Distance(h.Me(), target), h.Toward(target))
}

func citeStep(s step, n int, record *game.Record, advice string) Citation {
	var did string
	switch {
	case s.decision.Fault != nil:
		did = "it gave no move"
	case s.moved:
		did = "it went " + s.action.String()
	case s.action == pacman.Stay:
		did = "it kept standing still"
	default:
		did = "it kept walking " + s.action.String() + " into a wall"
	}
	cell := s.helper.Me()
	return Citation{
		Text:     fmt.Sprintf("At (%d, %d) %s. %s", cell.X, cell.Y, did, advice),
		Detail:   s.decision.Debug,
		Game:     n + 1,
		Decision: s.number,
		Record:   record,
	}
}

// findings returns a finding for each thing that the strategy is marked by.
func (c *strategyCheck) findings(maxMarks float64) []finding {
	var findings []finding
	switch {
	case !c.strategy.starFirst:
		findings = append(findings, c.plain.reward("Toward the nearest apple", maxMarks,
			"It went toward the nearest apple at %s steps"))
	case c.star.total().steps == 0:
		findings = append(findings, c.plain.reward("The right way", maxMarks,
			"The star never lay another way than the nearest apple. It went the right way at %s steps"))
	default:
		findings = append(findings,
			c.star.reward("Toward the star", maxMarks/2,
				"Where the star and the nearest apple lay different ways, it went toward the star at %s steps"),
			c.plain.reward("The right way otherwise", maxMarks/2,
				"Otherwise it went toward the star, or with no star toward the nearest apple, at %s steps"))
	}
	return append(findings,
		c.pineapple.penalty("Toward a pineapple", pineapplePenalty,
			"A pineapple is not an apple. Where one was as near and lay another way, it went for it at %s steps"),
		c.powerUp.penalty("Toward boots or a cloak", powerUpPenalty,
			"Where boots or a cloak were as near and lay another way, it went for them at %s steps"))
}

// report writes the marks, and every figure that they come from.
func (c *strategyCheck) report(part *Part) {
	findings := c.findings(part.Max)
	var sentences []string
	for _, f := range findings {
		part.Marks += f.marks
		if f.sentence != "" {
			sentences = append(sentences, f.sentence)
		}
		if f.lostMarks {
			part.Citations = append(part.Citations, f.example)
		}
	}
	if part.Marks < 0 {
		part.Marks = 0
		sentences = append(sentences, "Marks do not go below 0.")
	}
	if part.Marks < part.Max {
		sentences = append(sentences, fmt.Sprintf("Any of several nearest apples is right, and so is finishing a "+
			"path that was right when it began. A fault, or %d ticks without a move, is one wrong step.",
			pacman.MoveTicks))
	}
	part.Reason = strings.Join(sentences, " ")
	part.Table = strategyTable(findings)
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
