package games

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// BallFight is that game's registration.
var BallFight = &Game{
	Name: "ballfight", Title: "BallFight",
	Seats:  []int{2},
	Rules:  referee.Rules{Version: ballfight.RulesVersion, New: newBallFight},
	Limits: game.Limits{MoveTime: 2 * time.Second},
	Options: []Option{
		{Name: "size", Help: "the size of a random board, as `WxH` (default 12x11)"},
		{Name: "types", Help: "the number `N` of types on a random board (default 4)"},
		{Name: "min-group", Help: "the size `N` of the smallest group that pops (default 1)"},
		{Name: "top-first", Help: "maps and programs' input have the top row first", Switch: true},
	},

	MapExtension: ".bm",
	ReadMaps:     readBallMap,

	Bots:     Bots{controllers.BallFightBots.Names, controllers.BallFightBots.About, ballFightBrain},
	Compiled: func(brain referee.Brain) referee.Player { return referee.Compiled(brain, 0) },
	Program:  func(l Launch) Host { return Host{Open: func() referee.Player { return shooter(l.Command) }} },
	Serve:    serveBallFight,

	Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
		return sprites.NewBallFight(state.(*ballfight.State), cast)
	},
}

func newBallFight(setup game.Setup) (game.State, error) {
	options, err := ballfight.ParseOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	if setup.Map == "" {
		return ballfight.New(ballfight.RandomMap(options, setup.Seed), options, setup.Seed), nil
	}
	m, err := ballfight.ParseMap([]byte(setup.Map), false)
	if err != nil {
		return nil, err
	}
	return ballfight.New(m, options, setup.Seed), nil
}

func readBallMap(data []byte, values map[string]string) (MapFile, error) {
	options, err := ballfight.ParseOptions(values)
	if err != nil {
		return MapFile{}, err
	}
	m, err := ballfight.ParseMap(data, options.TopFirst)
	if err != nil {
		return MapFile{}, err
	}
	width, height := m.Board.Size()
	file := MapFile{
		Maps:    []string{m.String()},
		Summary: fmt.Sprintf("a BallFight map, %d×%d, with %d balls of %d types", width, height, m.Board.Balls(), len(m.Colors)),
	}
	if m.Board.Balls() == 0 {
		file.Problems = []string{"it has no ball; balls are the numbers from 1 to the number of types"}
	}
	return file, nil
}

func ballFightBrain(name string) referee.Brain {
	controller := lazily(&controllers.BallFightBots, name)
	return func(view game.View) (string, string) {
		turn := view.(ballfight.View).Turn
		return controller().Move(turn).String(), turn.Logged()
	}
}

func serveBallFight(s Session) error {
	options, err := ballfight.ParseOptions(s.Options)
	if err != nil {
		return err
	}
	prompt, err := io.ReadAll(io.LimitReader(s.In, 1<<20))
	if err != nil {
		return err
	}
	// The referee's clock has been running since before this program started.
	const startUp = 40 * time.Millisecond
	view, err := ballfight.ParsePrompt(string(prompt), options, game.Time{Limit: max(s.Limits.MoveTime/4, s.Limits.MoveTime-startUp)})
	if err != nil {
		return err
	}
	return s.reply(ballFightBrain(s.Bot)(view))
}

// shooter starts its program anew for each move.
type shooter process.Command

const (
	// maxReply is far more than any move needs.
	maxReply = 4 << 10
	// shotGrace lets a program that has answered finish its debug text.
	shotGrace = 20 * time.Millisecond
)

func (s shooter) Decide(ctx context.Context, view game.View, limit time.Duration) game.Decision {
	running, err := process.Start(process.Command(s))
	if err != nil {
		return cannotStart(err)
	}
	start := time.Now()
	running.Send(view.Prompt())
	running.CloseInput()
	reply, err := readReply(ctx, running, start.Add(limit))
	took := time.Since(start)
	d := judgeReply(running, reply, err, limit)
	running.Stop(shotGrace)
	d.Took, d.Output, d.Debug = took, reply, running.Debug()
	return d
}

func (shooter) Close() {}

// readReply reads until something follows the move, the reply can be no move, or reading fails.
func readReply(ctx context.Context, running *process.Process, deadline time.Time) (reply string, err error) {
	for len(reply) < maxReply {
		chunk, err := running.Read(ctx, deadline)
		if err != nil {
			return reply, err
		}
		reply += string(chunk)
		if _, rest, err := ballfight.ParseMove(reply); rest != "" && !errors.Is(err, ballfight.ErrUnfinished) {
			break
		}
	}
	return reply, nil
}

func judgeReply(running *process.Process, reply string, readErr error, limit time.Duration) game.Decision {
	move, rest, err := ballfight.ParseMove(reply)
	switch {
	case err == nil && strings.TrimSpace(rest) != "":
		return game.Decision{Move: move.String(), Warning: "text after the move was ignored; debug text belongs on standard error"}
	case err == nil:
		return game.Decision{Move: move.String()}
	case errors.Is(readErr, process.ErrLate):
		return noAnswer(limit, reply)
	case errors.Is(readErr, io.EOF) && strings.TrimSpace(reply) == "":
		return referee.Faultf(game.Crashed, "no answer: %s", running.Ending())
	default:
		return referee.Faultf(game.Invalid, "printed %.80q: %v; debug text belongs on standard error", strings.TrimRight(reply, "\r\n"), err)
	}
}
