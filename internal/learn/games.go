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
	// Jobs is how many of the Games may be stepped at the same time.
	Games, Jobs int
	Seat        int
}

// games are a learner's games. They take their steps together.
type games struct {
	Config
	connection connection
	layout     Layout
	// episodes has nil for a game that has not been started, or that a failure of the machine has ended.
	episodes []*episode
	shares   []*share
	// reply is reused by each step.
	reply []byte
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
		Config:     c,
		connection: newConnection(in, out),
		layout:     layout,
		episodes:   make([]*episode, c.Games),
		shares:     newShares(c.Games, c.Jobs, layout),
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
