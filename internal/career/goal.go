package career

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
)

const maxConditions = 4

// Goal is met if all of its conditions hold.
type Goal struct {
	Conditions []Condition
}

// Condition asks that a measure be at least some number, or at most.
type Condition struct {
	Measure gamedef.Measure
	AtMost  bool
	Number  int
}

// Holds reports whether a value of the measure is good enough.
func (c Condition) Holds(value int) bool {
	if c.AtMost {
		return value <= c.Number
	}
	return value >= c.Number
}

func (c Condition) words() string {
	if c.AtMost {
		return c.Measure.AtMost(c.Number)
	}
	return c.Measure.AtLeast(c.Number)
}

// Words returns the goal as a player reads it, such as "Win and use no hint or undo".
func (g Goal) Words() string {
	var parts []string
	for _, condition := range g.Conditions {
		parts = append(parts, condition.words())
	}
	text := parts[len(parts)-1]
	if len(parts) > 1 {
		text = strings.Join(parts[:len(parts)-1], ", ") + " and " + text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

var (
	andPattern       = regexp.MustCompile(`\s+and\s+`)
	conditionPattern = regexp.MustCompile(`^([a-z][a-z0-9_-]*)\s*(>=|<=)\s*([-+]?[0-9]{1,9})$`)
)

// parseGoal reads text such as "score >= 250 and place <= 2".
func parseGoal(g *gamedef.Game, text string) (Goal, error) {
	parts := andPattern.Split(strings.ToLower(strings.TrimSpace(text)), -1)
	if len(parts) > maxConditions {
		return Goal{}, fmt.Errorf("a goal has at most %d conditions; leave some out", maxConditions)
	}
	var goal Goal
	for _, part := range parts {
		condition, err := parseCondition(g, part)
		if err != nil {
			return Goal{}, err
		}
		goal.Conditions = append(goal.Conditions, condition)
	}
	return goal, nil
}

func parseCondition(g *gamedef.Game, text string) (Condition, error) {
	match := conditionPattern.FindStringSubmatch(text)
	if match == nil {
		return Condition{}, fmt.Errorf(`%.40q is no condition; write a measure, >= or <=, and a whole number, `+
			`as in "score >= 100"`, text)
	}
	name, sign, digits := match[1], match[2], match[3]
	measure, err := findMeasure(g, name)
	if err != nil {
		return Condition{}, err
	}
	number, err := strconv.Atoi(digits)
	if err != nil {
		return Condition{}, err
	}
	condition := Condition{Measure: measure, AtMost: sign == "<=", Number: number}
	if condition.AtMost && measure.AtMost == nil {
		return Condition{}, fmt.Errorf("%s cannot be asked for with <=; use >=", name)
	}
	if !condition.AtMost && measure.AtLeast == nil {
		return Condition{}, fmt.Errorf("%s cannot be asked for with >=; use <=", name)
	}
	if name == wonMeasure && number != 1 {
		return Condition{}, fmt.Errorf(`%s is 1 after a win, and otherwise 0; write "won >= 1"`, name)
	}
	return condition, nil
}

func findMeasure(g *gamedef.Game, name string) (gamedef.Measure, error) {
	measures := Measures(g)
	i := slices.IndexFunc(measures, func(measure gamedef.Measure) bool { return measure.Name == name })
	if i >= 0 {
		return measures[i], nil
	}
	var names []string
	for _, measure := range measures {
		names = append(names, measure.Name)
	}
	return gamedef.Measure{}, fmt.Errorf("%s has no measure %.40q; it has %s", g.Title, name, strings.Join(names, ", "))
}
