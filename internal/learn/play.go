package learn

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
)

// A request to play has two numbers of 8 bytes for each game: one of these commands, and its seed or action.
const (
	commandWait = iota
	commandStart
	commandAct

	commandBytes = 16
)

func commandOf(body []byte, i int) (command, value int64) {
	start := i * commandBytes
	return int64(order.Uint64(body[start:])), int64(order.Uint64(body[start+commandBytes/2:]))
}

var errNotStarted = errors.New("the game has not begun; call reset first")

// checkCommands comes before any of them is carried out, so that a mistake leaves all games as they were.
func (g *games) checkCommands(body []byte) error {
	if len(body) != commandBytes*g.Games {
		return fmt.Errorf("%d games need %d bytes of commands, not %d", g.Games, commandBytes*g.Games, len(body))
	}
	for i, e := range g.episodes {
		command, value := commandOf(body, i)
		var err error
		switch {
		case command < commandWait || command > commandAct:
			err = fmt.Errorf("there is no command %d", command)
		case command == commandStart:
			if value < 0 {
				err = fmt.Errorf("the seed %d is negative", value)
			}
		case e == nil:
			err = errNotStarted
		case command == commandWait:
		case e.status.over == 1:
			err = errors.New("the game is over; call reset")
		default:
			err = checkIndex(value, "action", g.layout.Actions)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// share is the games from first to end-1, which one goroutine plays.
type share struct {
	first, end  int
	observation *Observation
	batch       batch
	err         error
}

func newShares(games, jobs int, layout Layout) []*share {
	shares := make([]*share, max(1, min(games, jobs)))
	for i := range shares {
		shares[i] = &share{
			first:       games * i / len(shares),
			end:         games * (i + 1) / len(shares),
			observation: newObservation(layout),
		}
	}
	return shares
}

func (g *games) play(ctx context.Context, body []byte) ([]byte, error) {
	if err := g.checkCommands(body); err != nil {
		return nil, err
	}
	var running sync.WaitGroup
	for _, s := range g.shares[1:] {
		running.Go(func() { s.err = g.playShare(ctx, s, body) })
	}
	g.shares[0].err = g.playShare(ctx, g.shares[0], body)
	running.Wait()

	batches := make([]*batch, len(g.shares))
	for i, s := range g.shares {
		if s.err != nil {
			return nil, s.err
		}
		batches[i] = &s.batch
	}
	g.reply = appendBatches(g.reply[:0], batches...)
	return g.reply, g.warnOfRival()
}

func (g *games) playShare(ctx context.Context, s *share, body []byte) error {
	s.batch.clear()
	for i := s.first; i < s.end; i++ {
		var err error
		switch command, value := commandOf(body, i); command {
		case commandStart:
			err = g.start(ctx, i, value)
		case commandAct:
			err = g.episodes[i].act(ctx, int(value), g.Encoding.RewardsWin)
		}
		if err != nil {
			g.end(i)
			return err
		}
		e := g.episodes[i]
		e.observe(s.observation)
		s.batch.add(e.status, s.observation, i*g.layout.cells())
	}
	return nil
}

// start begins game i anew. Seeds in a row go round the seats, and then take the next map.
func (g *games) start(ctx context.Context, i int, seed int64) error {
	g.end(i)
	seats := int64(g.seats())
	maps := int64(max(1, len(g.Series.Maps)))
	setup := g.Series.Setup(int(seed/seats%maps), g.seats())
	setup.Seed = seed
	seat := g.Seat
	if seat == AnySeat {
		seat = int(seed % seats)
	}
	var err error
	g.episodes[i], err = startEpisode(ctx, &g.Config, setup, seat)
	return err
}

func (g *games) end(i int) {
	if g.episodes[i] != nil {
		g.episodes[i].stepper.Close()
		g.episodes[i] = nil
	}
}

// warnOfRival tells of the first fault of a rival, since a broken one would otherwise look like quick learning.
func (g *games) warnOfRival() error {
	i := slices.IndexFunc(g.episodes, func(e *episode) bool { return e.rivalFault != nil })
	if g.warned || i < 0 {
		return nil
	}
	e := g.episodes[i]
	g.warned = true
	name := e.stepper.Record().Names()[e.rivalFault.Seat]
	d := e.rivalFault
	warning := fmt.Appendf(nil, "the rival %s made a fault: %s\n%s", name, d.Fault.Message, d.Debug)
	return g.connection.send(replyWarning, warning)
}
