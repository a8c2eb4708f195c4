package referee

import (
	"context"
	"slices"
	"time"

	"github.com/botcade/botcade/game"
)

// Fixture is one game that is to be played: which rules, which set-up, and who sits where.
type Fixture struct {
	Rules Rules
	Setup game.Setup
	// Entrants are in the order in which they were listed.
	Entrants []*Entrant
	// Rotation is the seat of the first entrant. The others sit in the seats after that, going round.
	Rotation int
}

// Seated returns the entrant in a seat.
func (f Fixture) Seated(seat int) *Entrant {
	seats := len(f.Entrants)
	return f.Entrants[(seat+seats-f.Rotation)%seats]
}

// Names returns the entrants' names by seat.
func (f Fixture) Names() []string {
	names := make([]string, len(f.Entrants))
	for seat := range names {
		names[seat] = f.Seated(seat).Name
	}
	return names
}

// Play referees a game between bots to its end.
func Play(ctx context.Context, f Fixture) (*game.Record, error) {
	g, err := startGame(f)
	if err != nil {
		return nil, err
	}
	defer g.closePlayers()
	for !g.cursor.State.Over() {
		if err := g.step(ctx); err != nil {
			return nil, err
		}
	}
	return g.record(), nil
}

// runningGame is a game while it is being refereed.
type runningGame struct {
	fixture Fixture
	cursor  *Cursor
	// players, text and pauses are by seat. A seat's pause is usually nil.
	players   []Player
	text      []playerText
	pauses    []*pause
	decisions []game.Decision

	endlessPauses []endlessPause
	// watched is set if the game is being shown while it is played.
	watched bool
}

func startGame(f Fixture) (*runningGame, error) {
	cursor, err := NewCursor(f.Rules, f.Setup)
	if err != nil {
		return nil, err
	}
	g := &runningGame{
		fixture:   f,
		cursor:    cursor,
		text:      make([]playerText, f.Setup.Seats),
		pauses:    make([]*pause, f.Setup.Seats),
		decisions: make([]game.Decision, 0, 128),
	}
	for seat := range f.Setup.Seats {
		entrant := f.Seated(seat)
		if entrant.IsHuman() {
			g.players = append(g.players, newHuman())
		} else {
			g.players = append(g.players, entrant.Open())
		}
	}
	return g, nil
}

func (g *runningGame) closePlayers() {
	for _, player := range g.players {
		player.Close()
	}
}

// step asks the seats that must decide, and plays their decisions.
// It asks one seat at a time, so that the players never compete for a core.
func (g *runningGame) step(ctx context.Context) error {
	seats := g.cursor.Deciding()
	if len(seats) == 0 {
		g.cursor.apply(nil)
		return nil
	}
	decisions := g.addDecisions(len(seats))
	// People come last, so that nobody is left to wait for once they have answered.
	for _, askPeople := range []bool{false, true} {
		for i, seat := range seats {
			if g.fixture.Seated(seat).IsHuman() != askPeople {
				continue
			}
			if err := g.ask(ctx, seat, g.cursor.Played+i); err != nil {
				return err
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	g.cursor.apply(decisions)
	return nil
}

// addDecisions makes room for some more decisions, and returns that room.
func (g *runningGame) addDecisions(count int) []game.Decision {
	played := len(g.decisions)
	if played+count > cap(g.decisions) {
		// A Pacman game has thousands. Growing fourfold copies them far less often than append would.
		g.decisions = slices.Grow(g.decisions, 3*played)
	}
	g.decisions = g.decisions[:played+count]
	return g.decisions[played:]
}

// ask gets a seat's decision, and writes it down as decision n, counted from 0.
func (g *runningGame) ask(ctx context.Context, seat, n int) error {
	var d game.Decision
	var err error
	if g.pauses[seat] == nil {
		d, err = g.decide(ctx, seat)
	} else {
		d, err = g.decideInPause(ctx, seat, n)
	}
	if err != nil {
		return err
	}
	d.Seat = seat
	if d.Fault != nil {
		d.Move = ""
		d.Fault.Message = ShortenText(d.Fault.Message)
	}
	allowance := g.text[seat].of(d)
	d.Debug = allowance.keep(d.Debug)
	d.Output = allowance.keep(d.Output)
	g.decisions[n] = d
	if d.Fault == nil {
		return nil
	}
	return g.beginPause(ctx, n)
}

// decide asks a seat's player, and judges the answer.
func (g *runningGame) decide(ctx context.Context, seat int) (game.Decision, error) {
	t := g.cursor.Time(seat)
	view := g.cursor.State.View(seat, t)
	d, err := g.players[seat].Decide(ctx, view, g.cursor.allowed(seat, t))
	if err != nil {
		return d, err
	}
	if d.Fault == nil && t.Left > 0 && d.Took > t.Left {
		d.Fault = &game.Fault{Kind: game.Late, Message: "ran out of time"}
	}
	if d.Fault == nil {
		move, err := g.cursor.State.Check(d.Move)
		d.Move = move
		if err != nil {
			d.Fault = &game.Fault{Kind: game.Invalid, Message: err.Error()}
		}
	}
	return d, nil
}

func (g *runningGame) record() *game.Record {
	f := g.fixture
	record := &game.Record{Rules: f.Rules.Version, Setup: f.Setup, Decisions: g.decisionsToRecord()}
	record.Date = time.Now().Format(time.DateOnly)
	record.PlayerOptions = optionsByName(f.Entrants)
	for i, entrant := range f.Entrants {
		seat := (i + f.Rotation) % len(f.Entrants)
		record.Players = append(record.Players, game.Participant{
			PlayerResult: g.cursor.result(entrant.Name, seat),
			Spec:         entrant.Spec,
			Hash:         entrant.Hash,
		})
	}
	return record
}
