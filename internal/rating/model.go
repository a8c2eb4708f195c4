package rating

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	maxSteps = 200
	// closeEnough ends the search at a step of about a thousandth of an Elo point.
	closeEnough = 1e-5
)

var errNoFit = errors.New("no ratings fit these results")

// countedField is a field, and the number of games in which it competed.
type countedField struct {
	field
	games float64
}

// model finds the most likely strengths. A strength is the natural logarithm of a player's weight.
type model struct {
	wins   []float64
	fields []countedField
	// gameWorth is what one game counts, from 0 to 1.
	gameWorth float64
	// curvature is that of the cost at the latest strengths. Its inverse is their covariance.
	curvature mat.Cholesky
}

func newModel(games *Games, players int) *model {
	m := &model{wins: make([]float64, players), gameWorth: 1}
	m.fields = make([]countedField, 0, len(games.fields))
	for f, wins := range games.fields {
		m.fields = append(m.fields, countedField{field: f, games: wins.total() / wholeGame})
	}
	// A fixed order gives the same rounding every time.
	slices.SortFunc(m.fields, func(a, b countedField) int { return slices.Compare(a.members(), b.members()) })

	// All of a field's games say who wins it how often, but they are only worth as much as the different ones.
	for _, f := range m.fields {
		different := games.fields[f.field]
		repeated := games.repeated[f.field]
		for i, player := range f.members() {
			share := float64(different[i]+repeated[i]) / (different.total() + repeated.total())
			m.wins[player] += share * f.games
		}
	}
	return m
}

// fit moves the strengths to the lowest cost, by Newton's method.
func (m *model) fit(strengths []float64) error {
	players := len(strengths)
	second := mat.NewSymDense(players, nil)
	for range maxSteps {
		slope := m.derivatives(strengths, second)
		if !m.curvature.Factorize(second) {
			return errNoFit
		}
		step := make([]float64, players)
		if err := m.curvature.SolveVecTo(mat.NewVecDense(players, step), mat.NewVecDense(players, slope)); err != nil {
			return err
		}
		if !m.descend(strengths, step) {
			return nil
		}
	}
	return errNoFit
}

// descend subtracts the step from the strengths, and first halves it for as long as it overshoots.
// It reports false if no step worth taking is left.
func (m *model) descend(strengths, step []float64) bool {
	before := m.cost(strengths)
	moved := make([]float64, len(strengths))
	for floats.Norm(step, math.Inf(1)) > closeEnough {
		floats.SubTo(moved, strengths, step)
		if m.cost(moved) < before {
			copy(strengths, moved)
			return true
		}
		floats.Scale(0.5, step)
	}
	return false
}

// cost is the negative logarithm of how likely the strengths are, given the games and the prior.
func (m *model) cost(strengths []float64) float64 {
	weights := weightsOf(strengths)
	cost := -floats.Dot(m.wins, strengths)
	for i := range m.fields {
		f := &m.fields[i]
		cost += f.games * math.Log(f.totalWeight(weights))
	}
	return m.gameWorth*cost + floats.Dot(strengths, strengths)/(2*priorVariance)
}

// derivatives returns the cost's first derivatives, and fills in its second ones.
func (m *model) derivatives(strengths []float64, second *mat.SymDense) []float64 {
	weights := weightsOf(strengths)
	slope := make([]float64, len(strengths))
	second.Zero()
	for player, strength := range strengths {
		slope[player] = strength/priorVariance - m.gameWorth*m.wins[player]
		second.SetSym(player, player, 1/priorVariance)
	}
	add := func(a, b int16, value float64) {
		second.SetSym(int(a), int(b), second.At(int(a), int(b))+value)
	}
	for i := range m.fields {
		f := &m.fields[i]
		total := f.totalWeight(weights)
		for _, a := range f.members() {
			expectedWins := m.gameWorth * f.games * weights[a] / total
			slope[a] += expectedWins
			add(a, a, expectedWins)
			for _, b := range f.members() {
				// The matrix is symmetric, and keeps only one half.
				if a <= b {
					add(a, b, -expectedWins*weights[b]/total)
				}
			}
		}
	}
	return slope
}

func weightsOf(strengths []float64) []float64 {
	weights := make([]float64, len(strengths))
	for i, strength := range strengths {
		weights[i] = math.Exp(strength)
	}
	return weights
}

func (f *field) totalWeight(weights []float64) float64 {
	total := 0.0
	for _, player := range f.members() {
		total += weights[player]
	}
	return total
}
