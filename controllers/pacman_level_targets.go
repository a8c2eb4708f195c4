package controllers

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

// levelTarget is an item, or a rival to rob, as a level sees it.
type levelTarget struct {
	cell         pacman.Coord
	worth, steps int
	// appeal is the worth for each step, in thousandths.
	appeal int
}

func appealOf(worth, steps int) int { return 1000 * worth / steps }

// chooseTarget returns the cell that appeals most to the bot, or false if it can reach nothing that it wants.
func (bot *levelPacman) chooseTarget(h *pacman.Helper) (pacman.Coord, bool) {
	targets := slices.Concat(bot.itemTargets(h), bot.victims(h))
	if len(targets) == 0 {
		return pacman.Coord{}, false
	}
	// With nothing in sight, it makes for whatever is nearest.
	nearest := slices.MinFunc(targets, func(a, b levelTarget) int { return cmp.Compare(a.steps, b.steps) })
	sight := max(bot.sight, nearest.steps)
	targets = slices.DeleteFunc(targets, func(t levelTarget) bool { return t.steps > sight })

	for i := range targets {
		t := &targets[i]
		percent := 100 - bot.misjudgment + bot.rng.IntN(2*bot.misjudgment+1)
		if t.cell == bot.target {
			// It does not like to change its mind.
			percent = 100 + bot.misjudgment
		}
		t.appeal = appealOf(t.worth, t.steps) * percent / 100
	}
	slices.SortStableFunc(targets, func(a, b levelTarget) int { return cmp.Compare(b.appeal, a.appeal) })
	if bot.plans {
		return firstOfBestPair(h, targets), true
	}
	return targets[0].cell, true
}

// itemTargets lists the items that the bot wants and can reach.
func (bot *levelPacman) itemTargets(h *pacman.Helper) []levelTarget {
	var targets []levelTarget
	for item := range pacman.ItemKinds {
		if bot.wants[item] == 0 {
			continue
		}
		for _, cell := range h.Items(item) {
			target := levelTarget{cell: cell, worth: bot.wants[item], steps: bot.stepsTo(h, cell)}
			if target.steps > 0 {
				targets = append(targets, target)
			}
		}
	}
	if bot.plans {
		for rival := 1; rival < h.PacmanCount(); rival++ {
			discountLostRaces(h, rival, targets)
		}
	}
	return targets
}

// discountLostRaces lowers the worth of the targets that a rival can reach first.
func discountLostRaces(h *pacman.Helper, rival int, targets []levelTarget) {
	for i := range targets {
		t := &targets[i]
		steps := h.Distance(h.PacmanCoord(rival), t.cell)
		rivalTicks := h.PacmanMovingCD(rival) + pacman.TravelTicks(steps, h.PacmanSpeedupCD(rival))
		if steps >= 0 && rivalTicks < pacman.TravelTicks(t.steps, h.PacmanSpeedupCD(0)) {
			t.worth /= 3
		}
	}
}

// victims lists the rivals that the bot hopes to touch before its star wears off.
func (bot *levelPacman) victims(h *pacman.Helper) []levelTarget {
	if !bot.robs || h.PacmanPowerupCD(0) == 0 {
		return nil
	}
	var targets []levelTarget
	for rival := 1; rival < h.PacmanCount(); rival++ {
		cell := h.PacmanCoord(rival)
		target := levelTarget{cell: cell, worth: h.PacmanScore(rival) / 2, steps: bot.stepsTo(h, cell)}
		ticks := pacman.TravelTicks(target.steps, h.PacmanSpeedupCD(0))
		inTime := ticks < h.PacmanPowerupCD(0) && ticks >= h.PacmanNoDeadCD(rival)
		if target.steps > 0 && inTime {
			targets = append(targets, target)
		}
	}
	return targets
}

// firstOfBestPair tries the most appealing targets, each with the best one to follow it. They must be sorted.
func firstOfBestPair(h *pacman.Helper, targets []levelTarget) pacman.Coord {
	// Each first target costs a search of the maze, so only a few are tried.
	const mostFirsts = 5

	best := targets[0].cell
	bestAppeal := 0
	for _, first := range targets[:min(mostFirsts, len(targets))] {
		for _, second := range targets {
			between := h.Distance(first.cell, second.cell)
			appeal := first.appeal
			if between > 0 {
				appeal += appealOf(second.worth, first.steps+between)
			}
			if appeal > bestAppeal {
				best = first.cell
				bestAppeal = appeal
			}
		}
	}
	return best
}
