package referee

import (
	"time"

	"github.com/botcade/botcade/game"
)

// Cursor is a game at some point in its list of decisions. It keeps the clocks and counts the faults.
type Cursor struct {
	State game.State
	// Played counts the decisions so far, and Steps the steps that the game has taken with them.
	Played, Steps int

	// limits, clocks and faults are by seat.
	limits []game.Limits
	clocks []time.Duration
	faults []int
	// deciding is reused by each call of Deciding.
	deciding []int
}

// NewCursor returns a game at its start.
func NewCursor(rules Rules, setup game.Setup) (*Cursor, error) {
	state, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	c := &Cursor{State: state, faults: make([]int, setup.Seats)}
	for seat := range setup.Seats {
		limits := setup.LimitsOf(seat)
		c.limits = append(c.limits, limits)
		c.clocks = append(c.clocks, limits.Clock)
	}
	return c, nil
}

// Deciding returns the seats that the next step waits for. The next call overwrites the slice.
func (c *Cursor) Deciding() []int {
	c.deciding = c.State.Deciding(c.deciding[:0])
	return c.deciding
}

// Time returns what a seat is told about time now.
func (c *Cursor) Time(seat int) game.Time {
	limits := &c.limits[seat]
	t := game.Time{Limit: limits.MoveTime, Nodes: limits.Nodes, Depth: limits.Depth}
	if limits.Clock == 0 {
		return t
	}
	// Left is never 0, which would mean that there is no clock.
	t.Left = max(time.Nanosecond, c.clocks[seat])
	t.Increment = limits.Increment
	rival := (seat + 1) % len(c.clocks)
	if c.limits[rival].Clock > 0 {
		t.RivalLeft = c.clocks[rival]
		t.IncrementGap = c.limits[rival].Increment - limits.Increment
	} else {
		// An engine must be told two clocks. With a zero, it might hurry to win on time against a rival who has none.
		t.RivalLeft = t.Left
	}
	if t.Limit == 0 || t.Limit > t.Left {
		t.Limit = t.Left
	}
	return t
}

// allowed returns how long the referee really waits. The margin stretches a move time, but never a clock.
func (c *Cursor) allowed(seat int, t game.Time) time.Duration {
	allowed := t.Limit + c.limits[seat].Margin
	if t.Left > 0 {
		return min(allowed, t.Left)
	}
	return allowed
}

// Advance plays the next step from all of a game's decisions, which must be legal, and returns those that it used.
// It reports false if the game is over, or if the decisions run out.
func (c *Cursor) Advance(all []game.Decision) ([]game.Decision, bool) {
	if c.State.Over() {
		return nil, false
	}
	end := c.Played + len(c.Deciding())
	if end > len(all) {
		return nil, false
	}
	step := all[c.Played:end]
	c.apply(step)
	return step, true
}

func (c *Cursor) apply(step []game.Decision) {
	for i := range step {
		d := &step[i]
		c.clocks[d.Seat] = c.limits[d.Seat].Charge(c.clocks[d.Seat], d)
		if d.Fault != nil {
			c.faults[d.Seat]++
		}
	}
	c.State.Step(step)
	c.Played += len(step)
	c.Steps++
}

func (c *Cursor) result(name string, seat int) game.PlayerResult {
	return game.PlayerResult{
		Name:   name,
		Seat:   seat,
		Score:  c.State.Scores()[seat],
		Rank:   c.State.Ranks()[seat],
		Faults: c.faults[seat],
	}
}
