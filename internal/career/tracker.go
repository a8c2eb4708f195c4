package career

import (
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/settings"
)

// Tracker follows one try at a stage. After an undo, make a new one and show it the steps that remain.
type Tracker struct {
	// Help is how many hints and undos the person has had. The window keeps it up to date.
	Help int

	stage    *Stage
	state    game.State
	counters map[string]gamedef.Counter
	moves    int
	// said marks the coach's tips that have had their turn, and saying is the latest line.
	said   []bool
	saying string
}

// GoalStatus is how a goal stands now. Goals are judged when the try is over, so one that is met may yet be lost.
type GoalStatus struct {
	Words string
	Met   bool
	// Values has the value of the measure of each of the goal's conditions.
	Values []int
}

// NewTracker starts to follow a stage's game, whose state must be at its start.
func NewTracker(stage *Stage, state game.State) *Tracker {
	t := &Tracker{
		stage:    stage,
		state:    state,
		counters: map[string]gamedef.Counter{},
		said:     make([]bool, len(stage.tips)),
		saying:   stage.Say,
	}
	for _, measure := range Measures(stage.Game) {
		if measure.NewCounter != nil {
			t.counters[measure.Name] = measure.NewCounter(state, stage.Seat)
		}
	}
	return t
}

// Stepped must be called after each step of the state, even one that had no decisions.
func (t *Tracker) Stepped(step []game.Decision) {
	for _, d := range step {
		if d.Seat == t.stage.Seat {
			t.moves++
		}
	}
	for _, counter := range t.counters {
		counter.Stepped(t.state, step)
	}
	for i, tip := range t.stage.tips {
		if !t.said[i] && t.meets(tip.when) {
			t.said[i] = true
			t.saying = tip.text
		}
	}
}

// Value returns how one of the game's Measures stands.
func (t *Tracker) Value(measure string) int {
	switch measure {
	case movesMeasure:
		return t.moves
	case helpMeasure:
		return t.Help
	default:
		return t.counters[measure].Value()
	}
}

func (t *Tracker) isWipedOut() bool {
	rules := t.stage.Game.Career
	return rules != nil && rules.WipesOut && scoreOf(t.state, t.stage.Seat) == 0
}

func (t *Tracker) meets(goal Goal) bool {
	if t.isWipedOut() {
		return false
	}
	for _, condition := range goal.Conditions {
		if !condition.Holds(t.Value(condition.Measure.Name)) {
			return false
		}
	}
	return true
}

// Goals returns how each of the stage's goals stands.
func (t *Tracker) Goals() []GoalStatus {
	var statuses []GoalStatus
	for _, goal := range t.stage.Goals {
		status := GoalStatus{Words: goal.Words(), Met: t.meets(goal)}
		for _, condition := range goal.Conditions {
			status.Values = append(status.Values, t.Value(condition.Measure.Name))
		}
		statuses = append(statuses, status)
	}
	return statuses
}

// Stars returns what the try would earn if it ended now: a star for each goal that is met, or none without the first.
func (t *Tracker) Stars() int {
	if !t.meets(t.stage.Goals[0]) {
		return 0
	}
	stars := 0
	for _, goal := range t.stage.Goals {
		if t.meets(goal) {
			stars++
		}
	}
	return stars
}

// Coach returns what the player is being told now.
func (t *Tracker) Coach() string {
	return t.saying
}

// MovesLeft means something only in a stage that limits the moves.
func (t *Tracker) MovesLeft() int {
	return max(t.stage.Moves-t.moves, 0)
}

// Over reports whether the try has ended. If the moves have run out, that is before the game has.
func (t *Tracker) Over() bool {
	if t.state.Over() {
		return true
	}
	outOfMoves := t.stage.Moves > 0 && t.moves >= t.stage.Moves
	return outOfMoves && slices.Contains(t.state.Deciding(nil), t.stage.Seat)
}

// Keep enters a finished try in the player's progress, and reports whether it is the best so far.
// The caller saves the settings.
func (t *Tracker) Keep(prefs *settings.Settings) bool {
	if t.stage.IsDaily() {
		return prefs.AddDaily(t.stage.Game.Name, t.stage.Day, t.DailyResult())
	}
	return prefs.AddStars(t.stage.ID, t.Stars())
}

// DailyResult sums up a finished try.
func (t *Tracker) DailyResult() settings.DailyResult {
	return settings.DailyResult{
		Stars:  t.Stars(),
		Score:  scoreOf(t.state, t.stage.Seat),
		Lead:   leadOf(t.state, t.stage.Seat),
		Helped: t.Help > 0,
	}
}
