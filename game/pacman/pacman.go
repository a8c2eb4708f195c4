// Package pacman holds the rules of Pacman, its map files, its protocol, and
// the Helper through which a controller sees the game.
package pacman

import "fmt"

// RulesVersion changes when the same seed and moves would give another game.
const RulesVersion = 1

// Times, in ticks.
const (
	TicksPerSecond = 60
	GameTicks      = 120 * TicksPerSecond
	// MoveTicks is the time from one cell to the next; boots halve it.
	MoveTicks    = 8
	SpeedupTicks = 300
	GhostTicks   = 300
	PowerupTicks = 150
	NoDeadTicks  = 90

	faultRestTicks = 8
)

const (
	maxFaults = 20
	maxSeats  = 4
)

// Item is a kind of thing to pick up.
type Item uint8

// The items, in the protocol's order.
const (
	Apple Item = iota
	Pineapple
	Boots
	Cloak
	Star

	// ItemKinds is the number of kinds: `for item := range ItemKinds` visits each.
	ItemKinds
	noItem = ItemKinds
)

var itemRules = [ItemKinds]struct {
	name                          string
	points, floorPerItem, returns int
}{
	Apple:     {"apple", 5, 10, 60},
	Pineapple: {"pineapple", 50, 150, 300},
	Boots:     {"boots", 0, 300, 600},
	Cloak:     {"cloak", 0, 300, 600},
	Star:      {"star", 0, 0, 600},
}

func (i Item) String() string { return itemRules[i].name }

// Points is what picking the item up scores.
func (i Item) Points() int { return itemRules[i].points }

// Action is what a pacman at rest does next.
type Action uint8

// The actions.
const (
	Stay Action = iota
	Up
	Down
	Left
	Right
)

var actionNames = [...]string{"stay", "up", "down", "left", "right"}

// ways are the four moves, in the order that settles ties between routes.
var ways = [4]Action{Up, Right, Down, Left}

// Directions returns the four moves: up, right, down, left.
func Directions() [4]Action { return ways }

func (a Action) String() string {
	if int(a) >= len(actionNames) {
		return fmt.Sprintf("Action(%d)", a)
	}
	return actionNames[a]
}

// Offset is how far the action moves a pacman.
func (a Action) Offset() Coord {
	switch a {
	case Up:
		return Coord{-1, 0}
	case Down:
		return Coord{1, 0}
	case Left:
		return Coord{0, -1}
	case Right:
		return Coord{0, 1}
	default:
		return Coord{}
	}
}

// ParseAction reads an action's name.
func ParseAction(name string) (Action, error) {
	for a, known := range actionNames {
		if name == known {
			return Action(a), nil
		}
	}
	return Stay, fmt.Errorf("%.40q is not up, down, left, right or stay", name)
}

// Coord is a cell. X runs down and Y runs right, from 0.
type Coord struct{ X, Y int }

// TravelTicks is how long a number of steps takes with boots that last for speedup ticks.
func TravelTicks(steps, speedup int) int {
	const fast = MoveTicks / 2
	return steps*MoveTicks - min(steps, (speedup+fast-1)/fast)*fast
}
