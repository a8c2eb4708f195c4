package placement

import "math"

const (
	// stepOdds are the odds that a level beats the one below it. In every game that is about 85%.
	stepOdds = 0.85 / 0.15
	// stepsPerLevel is how finely strength is measured.
	stepsPerLevel = 10
	// tail is the chance that each end of the interval leaves out.
	tail = 0.025
)

// Estimate is what some results say of a bot's strength, counted in levels.
type Estimate struct {
	// Games is how many games the bot has played for it.
	Games int
	// CutShort is set if the time ran out before the last round.
	CutShort bool
	// weights has the likelihood of each strength, in steps from half a level below level 0. They add up to 1.
	weights []float64
}

// newEstimate allows for any strength, from a level below the lowest rival to a level above the highest.
func newEstimate(rivals int) Estimate {
	weights := make([]float64, (rivals+2)*stepsPerLevel)
	for i := range weights {
		weights[i] = 1 / float64(len(weights))
	}
	return Estimate{weights: weights}
}

// add takes one result against a level: 1 for a win, 0.5 for a draw and 0 for a loss.
func (e *Estimate) add(level int, result float64) {
	total := 0.0
	for i := range e.weights {
		strength := (float64(i)+0.5)/stepsPerLevel - 0.5
		odds := math.Pow(stepOdds, strength-float64(level))
		winChance := odds / (1 + odds)
		e.weights[i] *= math.Pow(winChance, result) * math.Pow(1-winChance, 1-result)
		total += e.weights[i]
	}
	for i := range e.weights {
		e.weights[i] /= total
	}
}

// Level is the level that the bot plays like. It is 0 below the lowest rival, and one above the highest at most.
func (e Estimate) Level() int {
	return e.quantile(0.5)
}

// Interval returns the levels between which the bot lies, with a chance of 95% or more.
func (e Estimate) Interval() (low, high int) {
	return e.quantile(tail), e.quantile(1 - tail)
}

func (e Estimate) quantile(share float64) int {
	sum := 0.0
	for i, weight := range e.weights {
		sum += weight
		if sum >= share {
			return i / stepsPerLevel
		}
	}
	return (len(e.weights) - 1) / stepsPerLevel
}
