package referee

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// Pauses is the rule of a game in real time that makes one long pause one fault. After a late answer the player is
// not asked again until that answer has come, and the game goes on without it for as many steps as it was overdue.
type Pauses struct {
	// Since is the first version of the rules that has it. It is 0 if none does.
	Since int
	// StepsPerSecond turns the time for which an answer is overdue into steps.
	StepsPerSecond int
	// MaxSteps is how long after its fault the rules put a player out who is still silent.
	MaxSteps int
	// Move is what is played for a silent player.
	Move string
}

func (p Pauses) timeOf(steps int) time.Duration {
	return time.Duration(steps) * time.Second / time.Duration(p.StepsPerSecond)
}

// LatePlayer is a Player whose answer can still come after Decide has given up on it.
type LatePlayer interface {
	Player
	// AwaitLate waits for that answer for about limit, and drops it. The result has no move. It is Silent if the
	// answer is still to come, and has a fault if the bot has failed in another way meanwhile.
	AwaitLate(ctx context.Context, limit time.Duration) (game.Decision, error)
}

// pause is the time from a player's late fault until it is asked again.
type pause struct {
	player LatePlayer
	// fault is the number of the decision that began it, counted from 0, and step that of its step.
	fault, step int
	// overdue is how long the answer has been waited for since then.
	overdue time.Duration
	// charged is how much of that the silent decisions so far have taken.
	charged time.Duration
	// over is set once there is nothing more to wait for. failure is then the bot's second fault, if it made one.
	over    bool
	failure *game.Fault
	// debug is the bot's text that no decision holds yet.
	debug string
}

// endlessPause is one that has put its player out. It has the numbers, from 0, of its first and last decisions.
type endlessPause struct {
	fault, last int
}

// waitUntil waits for the answer until it is overdue by some time in all.
func (p *pause) waitUntil(ctx context.Context, overdue time.Duration) error {
	if p.over || p.overdue >= overdue {
		return nil
	}
	d, err := p.player.AwaitLate(ctx, overdue-p.overdue)
	if err != nil {
		return err
	}
	p.debug += d.Debug
	if d.Silent {
		p.overdue = max(overdue, p.overdue+d.Took)
		return nil
	}
	p.overdue += d.Took
	p.over = true
	p.failure = d.Fault
	return nil
}

// beginPause does nothing unless decision n, counted from 0, came late under rules that have pauses.
func (g *runningGame) beginPause(ctx context.Context, n int) error {
	d := g.decisions[n]
	maxSilence := g.fixture.Rules.MaxSilence()
	if !beginsPause(d) || maxSilence == 0 {
		return nil
	}
	player, canWait := g.players[d.Seat].(LatePlayer)
	if !canWait {
		return nil
	}
	p := &pause{player: player, fault: n, step: g.cursor.Steps}
	g.pauses[d.Seat] = p
	if g.watched {
		// The picture must go on moving, so the wait is spread over the steps.
		return nil
	}
	// Nobody else is asked meanwhile. So what a pause costs does not depend on the rivals, and it slows none of them.
	return p.waitUntil(ctx, maxSilence)
}

func beginsPause(d game.Decision) bool {
	return d.Fault != nil && d.Fault.Kind == game.Late && !d.Fault.Gone
}

// decideInPause stands in for a player until the game's time has caught up with its late answer. Then it asks it.
// n is the number of the decision, counted from 0.
func (g *runningGame) decideInPause(ctx context.Context, seat, n int) (game.Decision, error) {
	p := g.pauses[seat]
	rule := g.fixture.Rules.Pauses
	steps := g.cursor.Steps - p.step
	rested := rule.timeOf(steps)
	if err := p.waitUntil(ctx, rested); err != nil {
		return game.Decision{}, err
	}
	debug := p.debug
	p.debug = ""

	if p.failure != nil && p.failure.Starved {
		// No result may rest on this pause, so the fault must reach the record before the game ends.
		g.pauses[seat] = nil
		return game.Decision{Fault: p.failure, Debug: debug}, nil
	}
	if !p.over || p.overdue > rested {
		d := game.Decision{Move: rule.Move, Silent: true, Took: rested - p.charged, Debug: debug}
		p.charged = rested
		if steps >= rule.MaxSteps {
			d.Warning = fmt.Sprintf("after %v of silence it is out", g.fixture.Rules.MaxSilence())
			g.endlessPauses = append(g.endlessPauses, endlessPause{fault: p.fault, last: n})
		}
		return d, nil
	}
	g.pauses[seat] = nil
	if p.failure != nil {
		return game.Decision{Fault: p.failure, Debug: debug}, nil
	}
	d, err := g.decide(ctx, seat)
	d.Debug = debug + d.Debug
	return d, err
}

// decisionsToRecord moves the news that a silent player is out to the fault that led to it. Whoever watched the game
// was told by a warning, but in a record a warning is what cost nothing.
func (g *runningGame) decisionsToRecord() []game.Decision {
	if len(g.endlessPauses) == 0 {
		return g.decisions
	}
	// The window may be reading the originals.
	decisions := slices.Clone(g.decisions)
	for _, p := range g.endlessPauses {
		fault := *decisions[p.fault].Fault
		cause, _, _ := strings.Cut(fault.Message, "\n")
		detail := strings.TrimPrefix(fault.Message, cause)
		fault.Message = cause + "; " + decisions[p.last].Warning + detail
		decisions[p.fault].Fault = &fault
		decisions[p.last].Warning = ""
	}
	return decisions
}
