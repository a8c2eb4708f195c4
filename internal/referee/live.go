package referee

import (
	"context"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
)

// Live referees a game on a goroutine of its own, so that the window's loop never waits for a bot.
// The window fetches the decisions as they come, and follows them with a Cursor of its own.
type Live struct {
	ahead   int
	players []Player
	cancel  context.CancelFunc
	done    chan struct{}
	// moreDecided wakes the window, and moreWanted wakes the referee.
	moreDecided, moreWanted chan struct{}

	mu        sync.Mutex
	wanted    int
	decisions []game.Decision
	record    *game.Record
	err       error
}

// StartLive starts a game, after the earlier decisions in history. The referee gets at most ahead decisions beyond
// those that Decisions has been asked for. The caller must call Stop.
func StartLive(f Fixture, history []game.Decision, ahead int) (*Live, error) {
	g, err := startGame(f)
	if err != nil {
		return nil, err
	}
	g.watched = true
	g.decisions = append(g.decisions, history...)
	for g.cursor.Played < len(history) {
		g.cursor.Advance(history)
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &Live{
		ahead:       ahead,
		players:     g.players,
		cancel:      cancel,
		done:        make(chan struct{}),
		moreDecided: make(chan struct{}, 1),
		moreWanted:  make(chan struct{}, 1),
	}
	l.publish(g)
	go l.run(ctx, g)
	return l, nil
}

func (l *Live) run(ctx context.Context, g *runningGame) {
	defer close(l.done)
	defer g.closePlayers()
	for !g.cursor.State.Over() {
		if !l.waitUntilWanted(ctx, g.cursor.Played) {
			return
		}
		if err := g.step(ctx); err != nil {
			l.fail(ctx, err)
			return
		}
		l.publish(g)
	}
}

func (l *Live) fail(ctx context.Context, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if ctx.Err() == nil {
		l.err = err
	}
}

// Err returns the machine's failure, if one has ended the game. Such a game has no record.
func (l *Live) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.err
}

// waitUntilWanted reports false if the game is stopped first.
func (l *Live) waitUntilWanted(ctx context.Context, played int) bool {
	for {
		l.mu.Lock()
		wanted := l.wanted
		l.mu.Unlock()
		if played-wanted < l.ahead {
			return true
		}
		select {
		case <-l.moreWanted:
		case <-ctx.Done():
			return false
		}
	}
}

// wake wakes whoever waits on a channel now, or else whoever waits on it next.
func wake(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (l *Live) publish(g *runningGame) {
	l.mu.Lock()
	l.decisions = g.decisions
	if g.cursor.State.Over() {
		l.record = g.record()
	}
	l.mu.Unlock()
	wake(l.moreDecided)
}

// Decisions returns the game so far. It waits, until the deadline, for there to be at least want decisions.
func (l *Live) Decisions(want int, deadline time.Time) []game.Decision {
	for {
		l.mu.Lock()
		decisions := l.decisions
		l.wanted = max(l.wanted, want)
		l.mu.Unlock()
		wake(l.moreWanted)
		if len(decisions) >= want || time.Now().After(deadline) {
			return decisions
		}
		select {
		case <-l.moreDecided:
		case <-time.After(time.Until(deadline)):
		}
	}
}

// DebugSoFar returns what the player in a seat has written while it thinks, if that can be known.
func (l *Live) DebugSoFar(seat int) string {
	if player, ok := l.players[seat].(TalkingPlayer); ok {
		return player.DebugSoFar()
	}
	return ""
}

// Record returns the finished game, or nil while it is still on.
func (l *Live) Record() *game.Record {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.record
}

// Submit hands in a person's next decision.
func (l *Live) Submit(d game.Decision) {
	if person, ok := l.players[d.Seat].(human); ok {
		person.submit(d)
	}
}

// Done is closed once the game has ended and its players are closed.
func (l *Live) Done() <-chan struct{} {
	return l.done
}

// Stop ends the game and its programs.
func (l *Live) Stop() {
	l.cancel()
	<-l.done
}
