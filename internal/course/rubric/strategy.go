package rubric

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

// strategy is a way to play that the course prescribes.
type strategy struct {
	// starFirst sends it for a star that it can reach, before any apple.
	starFirst bool
	// mayUseCloak lets it measure and walk through walls while it wears a cloak. It never has to.
	mayUseCloak bool
}

var (
	nearestApple       = strategy{mayUseCloak: true}
	starThenApple      = strategy{mayUseCloak: true, starFirst: true}
	nearestAppleOnFoot = strategy{}
)

// measure returns the steps from the pacman to a cell, or -1 if there is no way.
type measure func(target pacman.Coord) int

func onFoot(h *pacman.Helper) measure {
	return func(target pacman.Coord) int { return h.Distance(h.Me(), target) }
}

func throughWalls(h *pacman.Helper) measure {
	return func(target pacman.Coord) int { return stepsThroughWalls(h, h.Me(), target) }
}

func stepsThroughWalls(h *pacman.Helper, from, to pacman.Coord) int {
	height, width := h.MapSize()
	down := (to.X - from.X + height) % height
	right := (to.Y - from.Y + width) % width
	return min(down, height-down) + min(right, width-right)
}

// nearest returns all the cells that are equally nearest, and how far they are. It leaves out unreachable ones.
func nearest(cells []pacman.Coord, stepsTo measure) (found []pacman.Coord, steps int) {
	for _, cell := range cells {
		distance := stepsTo(cell)
		switch {
		case distance < 0:
		case len(found) == 0 || distance < steps:
			found = append(found[:0], cell)
			steps = distance
		case distance == steps:
			found = append(found, cell)
		}
	}
	return found, steps
}

func (s strategy) usesCloak(h *pacman.Helper) bool {
	return s.mayUseCloak && h.PacmanGhostCD(0) > 0
}

// targets returns every cell that the strategy could choose to go for now.
func (s strategy) targets(h *pacman.Helper) []pacman.Coord {
	targets := s.targetsBy(h, onFoot(h))
	if s.usesCloak(h) {
		targets = slices.Concat(targets, s.targetsBy(h, h.Steps), s.targetsBy(h, throughWalls(h)))
	}
	return targets
}

func (s strategy) targetsBy(h *pacman.Helper, stepsTo measure) []pacman.Coord {
	if s.starFirst {
		stars, _ := nearest(h.Stars(), stepsTo)
		if len(stars) > 0 {
			return stars
		}
	}
	apples, _ := nearest(h.Apples(), stepsTo)
	return apples
}

// leadsTo reports whether an action is the first step of any shortest way to a target.
func (s strategy) leadsTo(h *pacman.Helper, action pacman.Action, target pacman.Coord) bool {
	next := h.Neighbor(h.Me(), action)
	if s.usesCloak(h) && stepsThroughWalls(h, next, target) < stepsThroughWalls(h, h.Me(), target) {
		return true
	}
	distance := h.Distance(h.Me(), target)
	return distance > 0 && !h.IsWall(next.X, next.Y) && h.Distance(next, target) == distance-1
}

// waysTo returns the directions that lead to any of some targets.
func (s strategy) waysTo(h *pacman.Helper, targets []pacman.Coord) []pacman.Action {
	var ways []pacman.Action
	for _, action := range pacman.Directions() {
		if slices.ContainsFunc(targets, func(target pacman.Coord) bool { return s.leadsTo(h, action, target) }) {
			ways = append(ways, action)
		}
	}
	return ways
}
