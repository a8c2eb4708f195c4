package referee

import (
	"context"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
)

// Caps on the debug text in a record, for each player.
const (
	maxDecisionText = 4 << 10
	maxGameText     = 1 << 20
	cutNotice       = "\n[cut: too much text]\n"
)

// Rules starts games of one kind.
type Rules struct {
	Version int
	New     func(game.Setup) (game.State, error)
}

// Fixture is one game to be played.
type Fixture struct {
	Rules Rules
	Setup game.Setup
	// Entrants are in listed order. The first sits in seat Rotation, the rest after it.
	Entrants []*Entrant
	Rotation int
}

// Seated returns the entrant in a seat.
func (f Fixture) Seated(seat int) *Entrant {
	n := len(f.Entrants)
	return f.Entrants[(seat+n-f.Rotation)%n]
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
	m, err := newMatch(f)
	if err != nil {
		return nil, err
	}
	defer m.close()
	for !m.State.Over() {
		if err := m.step(ctx); err != nil {
			return nil, err
		}
	}
	return m.record(), nil
}

type match struct {
	*Cursor
	fixture   Fixture
	players   []Player
	textKept  []int
	decisions []game.Decision
}

func newMatch(f Fixture) (*match, error) {
	cursor, err := NewCursor(f.Rules, f.Setup)
	if err != nil {
		return nil, err
	}
	m := &match{Cursor: cursor, fixture: f, textKept: make([]int, f.Setup.Seats), decisions: make([]game.Decision, 0, 128)}
	for seat := range f.Setup.Seats {
		if entrant := f.Seated(seat); entrant.IsHuman() {
			m.players = append(m.players, make(human, 1))
		} else {
			m.players = append(m.players, entrant.Open())
		}
	}
	return m, nil
}

func (m *match) close() {
	for _, p := range m.players {
		p.Close()
	}
}

// step asks the seats one at a time, so that they never compete for a core.
// People come last: by the time they answer, the bots have.
func (m *match) step(ctx context.Context) error {
	seats := m.Deciding()
	if len(seats) == 0 {
		m.apply(nil)
		return nil
	}
	if len(m.decisions)+len(seats) > cap(m.decisions) {
		m.decisions = slices.Grow(m.decisions, 3*len(m.decisions))
	}
	m.decisions = m.decisions[:m.Played+len(seats)]
	decisions := m.decisions[m.Played:]
	for _, people := range [2]bool{false, true} {
		for i, seat := range seats {
			if m.fixture.Seated(seat).IsHuman() == people {
				decisions[i] = m.ask(ctx, seat)
			}
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	m.apply(decisions)
	return nil
}

func (m *match) ask(ctx context.Context, seat int) game.Decision {
	t := m.Time(seat)
	d := m.players[seat].Decide(ctx, m.State.View(seat, t), m.allowed(t))
	d.Seat = seat
	if d.Fault == nil && t.Left > 0 && d.Took > t.Left {
		d.Fault = &game.Fault{Kind: game.Late, Message: "ran out of time"}
	}
	if d.Fault == nil {
		var err error
		if d.Move, err = m.State.Check(d.Move); err != nil {
			d.Fault = &game.Fault{Kind: game.Invalid, Message: err.Error()}
		}
	}
	if d.Fault != nil {
		d.Move, d.Fault.Message = "", clip(d.Fault.Message, maxDecisionText)
	}
	d.Debug, d.Output = m.keep(seat, d.Debug), m.keep(seat, d.Output)
	return d
}

// keep returns as much of a text as the seat's allowance lets the record hold.
func (m *match) keep(seat int, text string) string {
	if text == "" || m.textKept[seat] > maxGameText {
		return ""
	}
	text = clip(text, min(maxDecisionText, maxGameText-m.textKept[seat]))
	m.textKept[seat] += len(text)
	if m.textKept[seat] > maxGameText && !strings.HasSuffix(text, cutNotice) {
		text += cutNotice
	}
	return text
}

func clip(text string, size int) string {
	if len(text) > size {
		text = text[:size] + cutNotice
	}
	return strings.ToValidUTF8(text, "?")
}

func (m *match) record() *game.Record {
	r := &game.Record{Rules: m.fixture.Rules.Version, Setup: m.fixture.Setup, Decisions: m.decisions}
	for i, entrant := range m.fixture.Entrants {
		result := m.result(entrant.Name, (i+m.fixture.Rotation)%len(m.players))
		r.Players = append(r.Players, game.Participant{PlayerResult: result, Spec: entrant.Spec, Hash: entrant.Hash})
	}
	return r
}
