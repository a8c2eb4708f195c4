package career

import (
	"errors"
	"fmt"
	"math"
)

// checkGoals refuses a goal that is wrong on its face. Review finds those that take a search.
func (s *Stage) checkGoals(file stageFile) error {
	star := 0
	for _, f := range file.fields {
		if f.key != "star" {
			continue
		}
		if err := s.checkGoal(s.Goals[star]); err != nil {
			return fmt.Errorf("line %d: %w", f.line, err)
		}
		star++
	}
	return nil
}

func (s *Stage) checkGoal(goal Goal) error {
	for _, condition := range goal.Conditions {
		name := condition.Measure.Name
		if condition.Measure.NeedsRival && len(s.Rivals) == 0 {
			return fmt.Errorf("%s needs a rival; add one, or ask for something else", name)
		}
		if name == movesMeasure && !condition.AtMost && s.Moves > 0 && condition.Number > s.Moves {
			return errors.New("the goal asks for more moves than the stage gives; change one of the two")
		}
		if !goal.leavesAValue(name) {
			return fmt.Errorf("%s can have no value that meets this goal; check the signs and numbers", name)
		}
	}
	return nil
}

// leavesAValue reports whether any value of a measure meets all the conditions that name it.
func (g Goal) leavesAValue(measure string) bool {
	lowest, highest := 0, math.MaxInt
	switch measure {
	case leadMeasure:
		lowest = math.MinInt
	case placeMeasure:
		lowest = 1
	}
	for _, condition := range g.Conditions {
		if condition.Measure.Name != measure {
			continue
		}
		if condition.AtMost {
			highest = min(highest, condition.Number)
		} else {
			lowest = max(lowest, condition.Number)
		}
	}
	return lowest <= highest
}
