package rubric

import (
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// This file has the pieces from which the tests put students' answers together.

// bot is an answer for one game, and answer makes one for each game.
type (
	bot    func(h *pacman.Helper) pacman.Action
	answer func() bot
)

// chooser picks a target. It picks the pacman's own cell if it finds none.
type chooser func(h *pacman.Helper) pacman.Coord

// firstBy returns the first of the cells with the lowest measure, leaving out those at -1.
func firstBy(h *pacman.Helper, cells []pacman.Coord, stepsTo func(pacman.Coord) int) pacman.Coord {
	best, fewest := h.Me(), -1
	for _, cell := range cells {
		if steps := stepsTo(cell); steps >= 0 && (fewest < 0 || steps < fewest) {
			best, fewest = cell, steps
		}
	}
	return best
}

func nearestOf(items ...pacman.Item) chooser {
	return func(h *pacman.Helper) pacman.Coord {
		var cells []pacman.Coord
		for _, item := range items {
			cells = append(cells, h.Items(item)...)
		}
		if cell, found := h.Nearest(cells); found {
			return cell
		}
		return h.Me()
	}
}

var firstApple = nearestOf(pacman.Apple)

func lastApple(h *pacman.Helper) pacman.Coord {
	apples := h.Apples()
	slices.Reverse(apples)
	return firstBy(h, apples, func(c pacman.Coord) int { return h.Distance(h.Me(), c) })
}

func anyApple(h *pacman.Helper) pacman.Coord {
	apples := h.Apples()
	dice(h).Shuffle(len(apples), func(i, j int) { apples[i], apples[j] = apples[j], apples[i] })
	return firstBy(h, apples, func(c pacman.Coord) int { return h.Distance(h.Me(), c) })
}

func appleByCloak(h *pacman.Helper) pacman.Coord {
	return firstBy(h, h.Apples(), h.Steps)
}

func secondApple(h *pacman.Helper) pacman.Coord {
	return h.ApplesSorted(h.Me())[1]
}

func firstListedApple(h *pacman.Helper) pacman.Coord {
	return firstBy(h, h.Apples(), func(c pacman.Coord) int { return min(0, h.Distance(h.Me(), c)) })
}

func appleAsTheCrowFlies(h *pacman.Helper) pacman.Coord {
	me := h.Me()
	return firstBy(h, h.Apples(), func(c pacman.Coord) int {
		if h.Distance(me, c) < 0 {
			return -1
		}
		return max(c.X-me.X, me.X-c.X) + max(c.Y-me.Y, me.Y-c.Y)
	})
}

// starOr goes for a star within some steps, and otherwise chooses as another does.
func starOr(within int, otherwise chooser) chooser {
	return func(h *pacman.Helper) pacman.Coord {
		star, found := h.Nearest(h.Stars())
		if found && h.Distance(h.Me(), star) <= within {
			return star
		}
		return otherwise(h)
	}
}

const anywhere = 1000

// bestValue picks the item that pays most for each step.
func bestValue(values map[pacman.Item]float64) chooser {
	return func(h *pacman.Helper) pacman.Coord {
		target, best := h.Me(), 0.0
		for item := range pacman.ItemKinds {
			for _, cell := range h.Items(item) {
				steps := float64(h.Distance(h.Me(), cell))
				if steps > 0 && values[item]/steps > best {
					target, best = cell, values[item]/steps
				}
			}
		}
		return target
	}
}

func dice(h *pacman.Helper) *rand.Rand {
	return game.NewRand(h.Seed()*pacman.GameTicks + int64(h.TicksLeft()))
}

func stateless(b bot) answer {
	return func() bot { return b }
}

// eachStep chooses its target anew at every decision.
func eachStep(choose chooser) answer {
	return stateless(func(h *pacman.Helper) pacman.Action { return h.Toward(choose(h)) })
}

func byShortcut(choose chooser) answer {
	return stateless(func(h *pacman.Helper) pacman.Action { return h.Shortcut(choose(h)) })
}

// byLastWay takes another shortest path than the helper's.
func byLastWay(choose chooser) answer {
	return stateless(func(h *pacman.Helper) pacman.Action {
		target := choose(h)
		way := pacman.Stay
		for _, action := range pacman.Directions() {
			next := h.Neighbor(h.Me(), action)
			if !h.IsWall(next.X, next.Y) && h.Distance(next, target) < h.Distance(h.Me(), target) {
				way = action
			}
		}
		return way
	})
}

// wholePath plans a path and follows it blindly to its end. With pause, planning takes a decision of its own.
func wholePath(choose chooser, pause bool) answer {
	return func() bot {
		var path []pacman.Action
		return func(h *pacman.Helper) pacman.Action {
			if len(path) == 0 {
				path = h.ShortestPath(h.Me(), choose(h))
				if pause || len(path) == 0 {
					return pacman.Stay
				}
			}
			action := path[0]
			path = path[1:]
			return action
		}
	}
}

// keepingTarget chooses anew only when its target has gone.
func keepingTarget(choose chooser) answer {
	return func() bot {
		var target pacman.Coord
		return func(h *pacman.Helper) pacman.Action {
			if !slices.Contains(h.Apples(), target) && !slices.Contains(h.Stars(), target) {
				target = choose(h)
			}
			return h.Toward(target)
		}
	}
}

// ownSearch searches outward for an apple, and takes only the steps that mayEnter allows.
func ownSearch(mayEnter func(h *pacman.Helper, from, to pacman.Coord) bool) answer {
	return stateless(func(h *pacman.Helper) pacman.Action {
		apples := h.Apples()
		firstStep := map[pacman.Coord]pacman.Action{h.Me(): pacman.Stay}
		for queue := []pacman.Coord{h.Me()}; len(queue) > 0; queue = queue[1:] {
			cell := queue[0]
			if slices.Contains(apples, cell) {
				return firstStep[cell]
			}
			for _, action := range []pacman.Action{pacman.Left, pacman.Down, pacman.Right, pacman.Up} {
				next := h.Neighbor(cell, action)
				if _, seen := firstStep[next]; seen || !mayEnter(h, cell, next) {
					continue
				}
				firstStep[next] = firstStep[cell]
				if cell == h.Me() {
					firstStep[next] = action
				}
				queue = append(queue, next)
			}
		}
		return pacman.Stay
	})
}

func isFloor(h *pacman.Helper, _, to pacman.Coord) bool {
	return !h.IsWall(to.X, to.Y)
}

func isFloorOrCloaked(h *pacman.Helper, from, to pacman.Coord) bool {
	return h.PacmanGhostCD(0) > 0 || isFloor(h, from, to)
}

func isFloorWithoutWrapping(h *pacman.Helper, from, to pacman.Coord) bool {
	return isFloor(h, from, to) && max(from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y) == 1
}

// unless plays as another answer does, but takes a decision over whenever a condition holds.
func unless(usual answer, condition func(h *pacman.Helper) bool, instead bot) answer {
	return func() bot {
		decide := usual()
		return func(h *pacman.Helper) pacman.Action {
			if condition(h) {
				return instead(h)
			}
			return decide(h)
		}
	}
}

func oneIn(n int) func(*pacman.Helper) bool {
	return func(h *pacman.Helper) bool { return dice(h).IntN(n) == 0 }
}

func afterTick(tick int) func(*pacman.Helper) bool {
	return func(h *pacman.Helper) bool { return pacman.GameTicks-h.TicksLeft() > tick }
}

func stay(*pacman.Helper) pacman.Action { return pacman.Stay }

func crash(*pacman.Helper) pacman.Action { panic("index out of range") }

func wander(h *pacman.Helper) pacman.Action {
	rng := dice(h)
	rng.Uint64() // oneIn has used the first number.
	return pacman.Directions()[rng.IntN(4)]
}

func swapAxes(h *pacman.Helper) pacman.Action {
	swapped := map[pacman.Action]pacman.Action{
		pacman.Up: pacman.Left, pacman.Left: pacman.Up, pacman.Down: pacman.Right, pacman.Right: pacman.Down,
	}
	return swapped[h.Toward(firstApple(h))]
}

func hasStar(h *pacman.Helper) bool { return h.PacmanPowerupCD(0) > 0 }

func chaseRival(h *pacman.Helper) pacman.Action { return h.Toward(h.PacmanCoord(1)) }

// thief returns the cell of a rival that has the star.
func thief(h *pacman.Helper) (pacman.Coord, bool) {
	for rival := 1; rival < h.PacmanCount(); rival++ {
		if h.PacmanPowerupCD(rival) > 0 {
			return h.PacmanCoord(rival), true
		}
	}
	return pacman.Coord{}, false
}

func thiefIsNear(h *pacman.Helper) bool {
	cell, found := thief(h)
	return found && h.Distance(cell, h.Me()) <= 5
}

func flee(h *pacman.Helper) pacman.Action {
	cell, _ := thief(h)
	best := pacman.Stay
	for _, action := range pacman.Directions() {
		if h.Distance(cell, h.Neighbor(h.Me(), action)) > h.Distance(cell, h.Neighbor(h.Me(), best)) {
			best = action
		}
	}
	return best
}
