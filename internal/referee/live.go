package referee

import (
	"context"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
)

// Live referees a game beside the window's loop. It runs as far ahead as the
// people in it allow; the window follows with a Cursor of its own.
type Live struct {
	ahead            int
	players          []Player
	cancel           context.CancelFunc
	done             chan struct{}
	progress, demand chan struct{}

	mu        sync.Mutex
	wanted    int
	decisions []game.Decision
	record    *game.Record
}

// StartLive starts a game after some earlier decisions of it. The referee gets
// at most ahead decisions beyond those that Decisions has been asked for. The caller must call Stop.
func StartLive(f Fixture, history []game.Decision, ahead int) (*Live, error) {
	m, err := newMatch(f)
	if err != nil {
		return nil, err
	}
	m.decisions = append(m.decisions, history...)
	for m.Played < len(history) {
		m.Advance(history)
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &Live{ahead: ahead, players: m.players, cancel: cancel, done: make(chan struct{}), progress: make(chan struct{}, 1), demand: make(chan struct{}, 1)}
	l.publish(m)
	go l.run(ctx, m)
	return l, nil
}

func (l *Live) run(ctx context.Context, m *match) {
	defer close(l.done)
	defer m.close()
	for !m.State.Over() && l.awaitDemand(ctx, m.Played) && m.step(ctx) == nil {
		l.publish(m)
	}
}

func (l *Live) awaitDemand(ctx context.Context, played int) bool {
	for {
		l.mu.Lock()
		wanted := l.wanted
		l.mu.Unlock()
		if wanted > played-l.ahead {
			return true
		}
		select {
		case <-l.demand:
		case <-ctx.Done():
			return false
		}
	}
}

// nudge wakes whoever waits on a channel, now or next.
func nudge(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (l *Live) publish(m *match) {
	l.mu.Lock()
	l.decisions = m.decisions
	if m.State.Over() {
		l.record = m.record()
	}
	l.mu.Unlock()
	nudge(l.progress)
}

// Decisions returns the game so far. It waits until the deadline for there to be at least want.
func (l *Live) Decisions(want int, deadline time.Time) []game.Decision {
	for {
		l.mu.Lock()
		decisions := l.decisions
		l.wanted = max(l.wanted, want)
		l.mu.Unlock()
		nudge(l.demand)
		if len(decisions) >= want || time.Now().After(deadline) {
			return decisions
		}
		select {
		case <-l.progress:
		case <-time.After(time.Until(deadline)):
		}
	}
}

// Record returns the finished game, or nil.
func (l *Live) Record() *game.Record {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.record
}

// Submit hands in the next decision of a person.
func (l *Live) Submit(d game.Decision) {
	if person, ok := l.players[d.Seat].(human); ok {
		select {
		case person <- d:
		default:
		}
	}
}

// Done is closed once the game has ended and its players are closed.
func (l *Live) Done() <-chan struct{} { return l.done }

// Stop ends the game and its programs.
func (l *Live) Stop() {
	l.cancel()
	<-l.done
}

// human is a person's seat. The window keeps a person's time, as only it knows of pauses.
type human chan game.Decision

func (h human) Decide(ctx context.Context, _ game.View, _ time.Duration) game.Decision {
	select {
	case d := <-h:
		return d
	case <-ctx.Done():
		return game.Decision{}
	}
}

func (human) Close() {}
