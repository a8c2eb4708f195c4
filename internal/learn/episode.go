package learn

import (
	"context"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// learnerName is what records and pictures call the learner.
const learnerName = "learner"

// learner is the player whose moves come from Python. It is asked only when its move is there, and is not timed.
type learner struct {
	move string
}

func (l *learner) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	return game.Decision{Move: l.move}, nil
}

func (*learner) Close() {}

// episode is one game, which is stopped at a decision of the learner or at its end.
type episode struct {
	stepper *referee.Stepper
	learner learner
	encoder Encoder
	view    game.View
	status  status
	// rivalFault is the first fault of any rival.
	rivalFault *game.Decision
}

// startEpisode plays up to the learner's first decision. The learner sits in a seat, and the rivals after it.
func startEpisode(ctx context.Context, c *Config, setup game.Setup, seat int) (*episode, error) {
	e := &episode{status: status{seat: seat}}
	own := &referee.Entrant{Name: learnerName, Spec: learnerName}
	own.Open = func() referee.Player { return &e.learner }
	var err error
	e.stepper, err = referee.NewStepper(referee.Fixture{
		Rules:    c.Series.Game.Rules,
		Setup:    setup,
		Entrants: append([]*referee.Entrant{own}, c.Rivals...),
		Rotation: seat,
	})
	if err != nil {
		return nil, err
	}
	if err := e.playRivals(ctx); err != nil {
		e.stepper.Close()
		return nil, err
	}
	e.look()
	e.encoder = c.Encoding.New(e.view)
	return e, nil
}

// act plays an action, and then the rivals until the learner must decide again.
// If the game ended before the learner's first decision, the first action only finds that out.
func (e *episode) act(ctx context.Context, action int, rewardsWin bool) error {
	if !e.isOver() {
		e.learner.move = e.encoder.Move(action)
		if err := e.step(ctx); err != nil {
			return err
		}
		if err := e.playRivals(ctx); err != nil {
			return err
		}
	}
	scoreBefore := e.status.score
	e.look()
	if !rewardsWin {
		e.status.reward = e.status.score - scoreBefore
	}
	if e.isOver() {
		e.finish(rewardsWin)
	}
	return nil
}

func (e *episode) isOver() bool {
	return e.stepper.Cursor().State.Over()
}

func (e *episode) playRivals(ctx context.Context) error {
	for !e.isOver() && !slices.Contains(e.stepper.Cursor().Deciding(), e.status.seat) {
		if err := e.step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (e *episode) step(ctx context.Context) error {
	decisions, err := e.stepper.Step(ctx)
	if err != nil {
		return err
	}
	for i := range decisions {
		d := &decisions[i]
		switch {
		case d.Fault == nil:
		case d.Seat == e.status.seat:
			e.status.faults++
		default:
			e.status.rivalFaults++
			if e.rivalFault == nil {
				e.rivalFault = d
			}
		}
	}
	return nil
}

// look brings the view and the scores up to date.
func (e *episode) look() {
	cursor := e.stepper.Cursor()
	seat := e.status.seat
	e.view = cursor.State.View(seat, cursor.Time(seat))
	e.status.rivalScore = 0
	for other, score := range cursor.State.Scores() {
		if other == seat {
			e.status.score = score
		} else {
			e.status.rivalScore = max(e.status.rivalScore, score)
		}
	}
}

func (e *episode) finish(rewardsWin bool) {
	ranks := e.stepper.Cursor().State.Ranks()
	e.status.over = 1
	e.status.rank = ranks[e.status.seat]
	switch {
	case !rewardsWin:
	case e.status.rank > 1:
		e.status.reward = -1
	case slices.Max(ranks) > 1:
		e.status.reward = 1
	}
}

// observe leaves only the pass in the mask of a finished game. An empty mask would break a policy that is asked
// about all its games at once.
func (e *episode) observe(o *Observation) {
	o.clear()
	e.encoder.Observe(e.view, o)
	if e.isOver() {
		clear(o.Mask)
		o.Mask[e.encoder.Layout().Pass] = 1
	}
}
