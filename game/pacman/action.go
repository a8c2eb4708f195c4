package pacman

import "fmt"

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

var actionNames = [...]string{
	Stay:  "stay",
	Up:    "up",
	Down:  "down",
	Left:  "left",
	Right: "right",
}

// directions go clockwise. Their order decides between routes of the same length.
var directions = [4]Action{Up, Right, Down, Left}

// Directions returns the four moves: up, right, down, left.
func Directions() [4]Action { return directions }

// String returns the action's name in the protocol, such as "up".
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
		return Coord{X: -1}
	case Down:
		return Coord{X: 1}
	case Left:
		return Coord{Y: -1}
	case Right:
		return Coord{Y: 1}
	default:
		return Coord{}
	}
}

// ParseAction reads an action's name.
func ParseAction(name string) (Action, error) {
	for action, actionName := range actionNames {
		if name == actionName {
			return Action(action), nil
		}
	}
	return Stay, fmt.Errorf("%.40q is not up, down, left, right or stay", name)
}
