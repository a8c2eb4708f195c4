package referee

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
)

// Cursor is a game at some point of a list of decisions.
type Cursor struct {
	State game.State
	// Played counts the decisions applied, and Steps the steps that they made.
	Played, Steps int

	limits game.Limits
	clocks []time.Duration
	faults []int
	seats  []int
}

// NewCursor returns a game at its start.
func NewCursor(rules Rules, setup game.Setup) (*Cursor, error) {
	state, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	return &Cursor{State: state, limits: setup.Limits, clocks: slices.Repeat([]time.Duration{setup.Limits.Clock}, setup.Seats), faults: make([]int, setup.Seats)}, nil
}

// Deciding returns the seats that the next step waits for. The next call reuses the slice.
func (c *Cursor) Deciding() []int {
	c.seats = c.State.Deciding(c.seats[:0])
	return c.seats
}

// Time returns what a seat is told about time now.
func (c *Cursor) Time(seat int) game.Time {
	t := game.Time{Limit: c.limits.MoveTime, Nodes: c.limits.Nodes, Depth: c.limits.Depth}
	if c.limits.Clock > 0 {
		t.Left, t.RivalLeft, t.Increment = max(1, c.clocks[seat]), c.clocks[(seat+1)%len(c.clocks)], c.limits.Increment
		t.Limit = min(cmp.Or(t.Limit, t.Left), t.Left)
	}
	return t
}

// allowed is how long the referee really waits: the margin is on a move time, never on a clock.
func (c *Cursor) allowed(t game.Time) time.Duration {
	return min(t.Limit+c.limits.Margin, cmp.Or(t.Left, math.MaxInt64))
}

// Advance plays the next step of a game's decisions, which must be sound, and
// returns those it used. It reports false if the game is over or they run out.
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
		c.clocks[step[i].Seat] = c.limits.Charge(c.clocks[step[i].Seat], &step[i])
		if step[i].Fault != nil {
			c.faults[step[i].Seat]++
		}
	}
	c.State.Step(step)
	c.Played += len(step)
	c.Steps++
}

func (c *Cursor) result(name string, seat int) game.PlayerResult {
	return game.PlayerResult{Name: name, Seat: seat, Score: c.State.Scores()[seat], Rank: c.State.Ranks()[seat], Faults: c.faults[seat]}
}

// Verify referees a record again. It fails unless every decision is legal and
// the game ends with the result that the record states.
func Verify(rules Rules, r *game.Record) error {
	if r.Rules != rules.Version {
		return fmt.Errorf("the record was made under rules version %d, and this botcade has version %d; use the botcade that made it", r.Rules, rules.Version)
	}
	c, err := NewCursor(rules, r.Setup)
	if err != nil {
		return fmt.Errorf("the record's map or set-up is damaged: %w", err)
	}
	for !c.State.Over() {
		if err := c.checkNext(r.Decisions); err != nil {
			return err
		}
		c.Advance(r.Decisions)
	}
	if c.Played != len(r.Decisions) {
		return fmt.Errorf("the game ends after %d decisions, but the record has %d", c.Played, len(r.Decisions))
	}
	for _, p := range r.Players {
		if got := c.result(p.Name, p.Seat); got != p.PlayerResult {
			return fmt.Errorf("the record gives %s score %d, rank %d and %d faults, but its moves give %d, %d and %d",
				p.Name, p.Score, p.Rank, p.Faults, got.Score, got.Rank, got.Faults)
		}
	}
	return nil
}

func (c *Cursor) checkNext(all []game.Decision) error {
	for i, seat := range c.Deciding() {
		n := c.Played + i
		if n >= len(all) {
			return errors.New("the record stops before the game's end")
		}
		if all[n].Seat != seat {
			return fmt.Errorf("decision %d is seat %d's, but seat %d is to decide", n+1, all[n].Seat, seat)
		}
		if all[n].Fault != nil {
			continue
		}
		if _, err := c.State.Check(all[n].Move); err != nil {
			return fmt.Errorf("decision %d: %w", n+1, err)
		}
	}
	return nil
}
