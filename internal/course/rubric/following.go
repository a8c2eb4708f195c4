package rubric

import (
	"context"
	"fmt"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/referee"
)

const strategyGames = 4

// lure is an item that the strategies ignore. An AI that also chases it takes the same steps as a right one nearly
// all the time. So the few steps at which the two differ are counted by themselves, and cost up to some marks.
type lure struct {
	item    pacman.Item
	name    string
	penalty float64
}

var lures = [...]lure{
	{pacman.Pineapple, "a pineapple", 8},
	{pacman.Boots, "a pair of boots", 3},
	{pacman.Cloak, "a cloak", 3},
}

// strategyCheck counts how an AI's steps compare with a strategy.
type strategyCheck struct {
	strategy strategy
	// star has the steps at which going for the star and for the nearest apple differ, and plain has the others.
	plain, star criterion
	// lured has the steps at which each lure was nearer than any apple, and lay another way.
	lured [len(lures)]criterion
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

	counts := []*criterion{&c.plain}
	switch {
	case seeksStar && !s.moved:
		// Standing still is wrong for both. Otherwise a stuck AI would keep the good share that it had in one.
		counts = append(counts, &c.star)
	case seeksStar && len(s.wrongWaysTo(apples)) > 0:
		counts = []*criterion{&c.star}
	}
	for _, count := range counts {
		count.add(n, s.isRight())
		if !s.isRight() && count.example.Record == nil {
			count.example = citeStep(s, n, record, c.advice(s))
		}
	}
	if !seeksStar {
		c.addLures(s, n, record, stepsToApple)
	}
}

func (c *strategyCheck) addLures(s step, n int, record *game.Record, stepsToApple int) {
	for i, lure := range lures {
		cells, stepsToLure := nearest(s.helper.Items(lure.item), onFoot(s.helper))
		if stepsToLure >= stepsToApple {
			continue
		}
		ways := s.wrongWaysTo(cells)
		if len(ways) == 0 {
			continue
		}
		count := &c.lured[i]
		wentForIt := s.moved && slices.Contains(ways, s.action)
		count.add(n, wentForIt)
		if wentForIt && count.example.Record == nil {
			advice := fmt.Sprintf("That way lay %s, which is not an apple. %s", lure.name, c.advice(s))
			count.example = citeStep(s, n, record, advice)
		}
	}
}

// advice says what would have been right instead of a step.
func (c *strategyCheck) advice(s step) string {
	h := s.helper
	target := c.strategy.targetsBy(h, onFoot(h))[0]
	name := "The nearest apple"
	if slices.Contains(h.Stars(), target) {
		name = "The star"
	}
	return fmt.Sprintf("%s was at (%d, %d), at a distance of %d, and the way there starts by going %s.",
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
