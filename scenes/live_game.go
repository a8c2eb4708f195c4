package scenes

import (
	"fmt"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

const (
	// refereeWait is the longest that one tick waits for the referee. It is enough for a person's key to be acted
	// on in the tick that read it.
	refereeWait = 4 * time.Millisecond
	// realTimeLead is how many decisions the referee of a real-time game may be ahead of the picture, so that one
	// slow decision does not make the picture stutter.
	realTimeLead = 256
)

func tickDeadline() time.Time {
	return time.Now().Add(refereeWait)
}

// liveGame is a game in the window. The referee plays it in a goroutine, and a second copy of the game follows
// step by step. The picture shows that copy.
type liveGame struct {
	app      *app
	series   schedule.Series
	entrants []*referee.Entrant

	fixture referee.Fixture
	referee *referee.Live
	cursor  *referee.Cursor
	picture sprites.Picture
	// shown are the decisions that the picture has been through.
	shown []game.Decision
	// submitted is set once the people have handed in their decisions for the next step.
	submitted bool
	// failed is set once the user has been told that the referee has stopped.
	failed bool
	// record is set once the picture has reached the end.
	record *game.Record

	// try is nil unless the game is a stage's.
	try *stageTry
	// trial is set for a game from the editor, and practice once a person has had help.
	trial, practice bool
	// remark is what the results say of the people's scores. newBest is set if that is good news.
	remark  string
	newBest bool
}

func startGame(a *app, series schedule.Series, entrants []*referee.Entrant) (*liveGame, error) {
	g := &liveGame{app: a, series: series, entrants: entrants}
	if err := g.restart(nil); err != nil {
		return nil, err
	}
	return g, nil
}

// restart plays on from some first decisions of the game. With none it starts from the beginning.
// After an error the game is as it was.
func (g *liveGame) restart(history []game.Decision) error {
	fixture := g.series.Fixture(0, g.entrants)
	cursor, err := referee.NewCursor(fixture.Rules, fixture.Setup)
	if err != nil {
		return err
	}
	// In a game of turns the referee has no lead, so no bot thinks while the picture moves.
	lead := 0
	if g.series.Game.Window.RealTime != nil {
		lead = realTimeLead
	}
	live, err := referee.StartLive(fixture, history, lead)
	if err != nil {
		return err
	}

	g.stop()
	g.fixture = fixture
	g.referee = live
	g.cursor = cursor
	g.picture = g.series.Game.Picture(cursor.State, g.cast(fixture))
	g.shown = nil
	g.submitted = false
	g.failed = false
	g.record = nil
	g.practice = false
	g.remark = ""
	g.newBest = false
	if g.try != nil {
		g.try.begin(cursor.State)
	}

	for len(g.shown) < len(history) {
		g.advance(time.Time{})
		g.picture.Animate(sprites.Forever)
	}
	// Taking the cue keeps the old moves from sounding again.
	g.picture.Cue()
	return nil
}

func (g *liveGame) cast(fixture referee.Fixture) sprites.Cast {
	if g.try != nil {
		return castOf(g.try.stage)
	}
	return sprites.Cast{Setup: fixture.Setup, Names: fixture.Names(), Portraits: g.portraits(fixture)}
}

// stop ends the referee and the bots' programs in the background, because a program may take a while to go.
func (g *liveGame) stop() {
	live := g.referee
	if live == nil {
		return
	}
	g.referee = nil
	g.app.stopping.Go(func() {
		live.Stop()
		referee.Release(g.entrants)
	})
}

// over reports whether no step is left. A stage that limits the moves may be over before its game is.
func (g *liveGame) over() bool {
	if g.try != nil {
		return g.try.tracker.Over()
	}
	return g.cursor.State.Over()
}

// finished reports whether it is time for the results.
func (g *liveGame) finished() bool {
	if g.try != nil {
		return g.try.results != nil
	}
	return g.record != nil
}

func (g *liveGame) isPerson(seat int) bool {
	return g.fixture.Seated(seat).IsHuman()
}

// people returns the seats of the people who play.
func (g *liveGame) people() []int {
	var seats []int
	for seat := range g.entrants {
		if g.isPerson(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// waitsFor reports whether the next step needs a decision that the person in a seat has yet to give.
func (g *liveGame) waitsFor(seat int) bool {
	return !g.submitted && !g.over() && g.isPerson(seat) && slices.Contains(g.cursor.Deciding(), seat)
}

// submit hands in the people's decisions for the next step.
func (g *liveGame) submit(decisions ...game.Decision) {
	for _, d := range decisions {
		g.referee.Submit(d)
	}
	g.submitted = true
}

// advance shows the next step if the referee has it by the deadline, and reports whether it had.
func (g *liveGame) advance(deadline time.Time) bool {
	if g.over() {
		return false
	}
	needed := g.cursor.Played + len(g.cursor.Deciding())
	decisions := g.referee.Decisions(needed, deadline)
	step, ok := g.cursor.Advance(decisions)
	if !ok {
		return false
	}
	g.submitted = false
	g.shown = decisions[:g.cursor.Played]
	g.picture.Stepped(step)
	if g.try != nil {
		g.try.tracker.Stepped(step)
		g.try.hint = ""
	}
	return true
}

// reportFailure says, once, why the referee has stopped, if the machine has failed it.
func (g *liveGame) reportFailure() {
	if err := g.referee.Err(); err != nil && !g.failed {
		g.failed = true
		g.app.report(fmt.Errorf("the game cannot go on: %w", err))
	}
}

// finishIfOver takes the record of a game that has just ended, hands it on, and keeps the people's result.
func (g *liveGame) finishIfOver() {
	if g.finished() || !g.over() {
		return
	}
	g.record = g.referee.Record()
	if g.record == nil && g.cursor.State.Over() {
		// The referee has yet to take the last step.
		return
	}
	if g.record != nil && g.app.finished != nil {
		g.app.report(g.app.finished(g.record))
	}
	if g.try != nil {
		g.finishTry()
	} else {
		g.keepResult()
	}
}

// finishBeforeLeaving keeps the result of a game whose last step has been shown, but is still with the referee.
func (g *liveGame) finishBeforeLeaving() {
	const longestWait = time.Second
	if g.finished() || !g.cursor.State.Over() || g.referee == nil {
		return
	}
	select {
	case <-g.referee.Done():
	case <-time.After(longestWait):
	}
	g.finishIfOver()
}
