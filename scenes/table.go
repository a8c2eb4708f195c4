package scenes

import (
	"cmp"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/sprites"
)

// patience is the most of a tick that the loop spends waiting for the referee.
// It is enough for a person's key to be acted on in the tick that read it.
const patience = 4 * time.Millisecond

// table is a game in the window: the referee, which runs ahead, and the picture that follows it.
type table struct {
	app      *app
	series   schedule.Series
	entrants []*referee.Entrant
	face     face

	fixture referee.Fixture
	live    *referee.Live
	cursor  *referee.Cursor
	picture sprites.Picture
	// shown are the decisions that the picture has been through.
	shown []game.Decision
	// answered is set once the people have handed in their decisions for the next step.
	answered bool
	// record is set once the picture has reached the end.
	record *game.Record
}

// play opens a game's scene.
func (a *app) play(series schedule.Series, entrants []*referee.Entrant) error {
	t := &table{app: a, series: series, entrants: entrants, face: faceOf(series.Game)}
	if err := t.start(nil); err != nil {
		return err
	}
	if t.face.hand == nil {
		a.push(newPacmanScene(t))
	} else {
		a.push(newDuelScene(t))
	}
	return nil
}

// start begins the game, or begins it again after some of its decisions.
func (t *table) start(history []game.Decision) error {
	fixture := t.series.Fixture(0, t.entrants)
	cursor, err := referee.NewCursor(fixture.Rules, fixture.Setup)
	if err != nil {
		return err
	}
	// Real time needs decisions in hand. In a game of turns, no bot runs while the picture moves.
	ahead := 256
	if t.face.hand != nil {
		ahead = 0
	}
	live, err := referee.StartLive(fixture, history, ahead)
	if err != nil {
		return err
	}
	t.close()
	t.fixture, t.live, t.cursor, t.answered, t.record, t.shown = fixture, live, cursor, false, nil, nil
	t.picture = t.series.Game.Picture(cursor.State, sprites.Cast{Setup: fixture.Setup, Names: fixture.Names()})
	for len(t.shown) < len(history) {
		t.advance(time.Time{})
		t.picture.Animate(sprites.Forever)
	}
	t.picture.Cue()
	return nil
}

func (t *table) close() {
	if t.live != nil {
		live := t.live
		t.app.leaving.Go(func() {
			live.Stop()
			referee.Release(t.entrants)
		})
		t.live = nil
	}
}

// people returns the seats of the people who play.
func (t *table) people() []int {
	var seats []int
	for seat := range t.entrants {
		if t.fixture.Seated(seat).IsHuman() {
			seats = append(seats, seat)
		}
	}
	return seats
}

// awaits reports whether the next step needs a decision that the person in a seat has yet to give.
func (t *table) awaits(seat int) bool {
	if t.answered || t.cursor.State.Over() || !t.fixture.Seated(seat).IsHuman() {
		return false
	}
	for _, deciding := range t.cursor.Deciding() {
		if deciding == seat {
			return true
		}
	}
	return false
}

// advance shows the next step if the referee has it by the deadline.
func (t *table) advance(deadline time.Time) bool {
	if t.cursor.State.Over() {
		return false
	}
	decisions := t.live.Decisions(t.cursor.Played+len(t.cursor.Deciding()), deadline)
	step, ok := t.cursor.Advance(decisions)
	if ok {
		t.answered, t.shown = false, decisions[:t.cursor.Played]
		t.picture.Stepped(step)
	}
	return ok
}

// finished reports whether the game has ended, and hands its record over once.
func (t *table) finished() bool {
	if t.record == nil && t.cursor.State.Over() {
		if t.record = t.live.Record(); t.record != nil {
			t.app.report(t.app.Finished(t.record))
			t.enterScores()
		}
	}
	return t.record != nil
}

func (t *table) enterScores() {
	for _, seat := range t.people() {
		where := cmp.Or(t.fixture.Setup.MapName, t.face.noMap)
		if seats := len(t.entrants); seats > 1 {
			where = "against " + t.fixture.Seated((seat+1)%seats).Name + ", " + where
		}
		score := settings.Score{Score: t.cursor.State.Scores()[seat], Where: where, Date: time.Now().Format(time.DateOnly)}
		if score.Score > 0 && t.app.Settings.AddScore(t.series.Game.Name, score) {
			t.app.notify("A new high score!")
		}
	}
}
