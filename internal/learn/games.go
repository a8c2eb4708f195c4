package learn

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// MaxGames is the most games at once. The cells of that many of the largest maps can still be counted in 32 bits.
const MaxGames = 4096

// AnySeat lets each game's seed choose the learner's seat.
const AnySeat = -1

// Config says what a learner plays.
type Config struct {
	// Series gives the maps, options and limits. The learner chooses the seeds.
	Series   schedule.Series
	Encoding Encoding
	Rivals   []*referee.Entrant
	Games    int
	Seat     int
}

// A request to play has two numbers of 8 bytes for each game: one of these commands, and its seed or action.
const (
	commandWait = iota
	commandStart
	commandAct

	commandBytes = 16
)

// games are a learner's games. They take their steps together.
type games struct {
	Config
	connection connection
	layout     Layout
	// episodes has nil for a game that has not been started, or that a failure of the machine has ended.
	episodes    []*episode
	observation *Observation
	batch       batch
	// skin is nil until a picture is wanted.
	skin   *sprites.Skin
	warned bool
}

// Serve plays games as the requests of a Python environment say, until those end.
func Serve(ctx context.Context, c Config, in io.Reader, out io.Writer) error {
	layout, err := c.layout()
	if err != nil {
		return err
	}
	g := &games{
		Config:      c,
		connection:  newConnection(in, out),
		layout:      layout,
		episodes:    make([]*episode, c.Games),
		observation: newObservation(layout),
	}
	defer func() {
		for i := range g.episodes {
			g.end(i)
		}
		referee.Release(c.Rivals)
	}()
	return g.connection.serve(func(kind byte, body []byte) ([]byte, error) {
		return g.answer(ctx, kind, body)
	})
}

func (c *Config) seats() int { return len(c.Rivals) + 1 }

// layout fails unless all the maps give arrays of one size.
func (c *Config) layout() (Layout, error) {
	var first Layout
	for i := range max(1, len(c.Series.Maps)) {
		state, err := c.Series.Game.Rules.New(c.Series.Setup(i, c.seats()))
		if err != nil {
			return first, err
		}
		layout := c.Encoding.New(state.View(0, game.Time{})).Layout()
		if i == 0 {
			first = layout
		}
		if layout != first {
			return first, fmt.Errorf("%s gives observations of shape %v, and %s of %v; use maps of one size",
				c.Series.Maps[0].File, first.Shape, c.Series.Maps[i].File, layout.Shape)
		}
	}
	return first, nil
}

func (g *games) answer(ctx context.Context, kind byte, body []byte) ([]byte, error) {
	switch kind {
	case askLayout:
		return g.layout.encode()
	case askPlay:
		return g.play(ctx, body)
	case askRecord:
		return g.record(body)
	case askImage:
		return g.image(body)
	default:
		return nil, unknownRequest(kind)
	}
}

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

func (g *games) play(ctx context.Context, body []byte) ([]byte, error) {
	if err := g.checkCommands(body); err != nil {
		return nil, err
	}
	g.batch.clear()
	for i := range g.episodes {
		var err error
		switch command, value := commandOf(body, i); command {
		case commandStart:
			err = g.start(ctx, i, value)
		case commandAct:
			err = g.episodes[i].act(ctx, int(value), g.Encoding.RewardsWin)
		}
		if err != nil {
			g.end(i)
			return nil, err
		}
		e := g.episodes[i]
		if err := g.warnOfRival(e); err != nil {
			return nil, err
		}
		e.observe(g.observation)
		g.batch.add(e.status, g.observation, g.layout)
	}
	return g.batch.finish(), nil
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
func (g *games) warnOfRival(e *episode) error {
	if g.warned || e.rivalFault == nil {
		return nil
	}
	g.warned = true
	name := e.stepper.Record().Names()[e.rivalFault.Seat]
	warning := fmt.Appendf(nil, "the rival %s made a fault: %s\n%s", name, e.rivalFault.Fault.Message, e.rivalFault.Debug)
	return g.connection.send(replyWarning, warning)
}

// chosen returns the episode whose number is in a request.
func (g *games) chosen(body []byte) (*episode, error) {
	i, err := readIndex(body, "game", g.Games)
	if err != nil {
		return nil, err
	}
	if g.episodes[i] == nil {
		return nil, errNotStarted
	}
	return g.episodes[i], nil
}

func (g *games) record(body []byte) ([]byte, error) {
	e, err := g.chosen(body)
	if err != nil {
		return nil, err
	}
	if !e.isOver() {
		return nil, errors.New("only a finished game has a record; save it after the step that ends the episode")
	}
	return e.stepper.Record().Encode()
}

// image returns the height and the width of a game's picture, and then its pixels as RGBA.
func (g *games) image(body []byte) ([]byte, error) {
	e, err := g.chosen(body)
	if err != nil {
		return nil, err
	}
	if g.skin == nil {
		if g.skin, err = assets.DefaultSkin(); err != nil {
			return nil, err
		}
	}
	playback := replay.New(g.Series.Game, e.stepper.Record())
	playback.Seek(e.stepper.Cursor().Steps)
	reply := order.AppendUint32(nil, uint32(replay.Size.Y))
	reply = order.AppendUint32(reply, uint32(replay.Size.X))
	return append(reply, playback.Image(g.skin).Pix...), nil
}
