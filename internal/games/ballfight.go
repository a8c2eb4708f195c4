package games

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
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

	Pack: func(view game.View) Packet {
		v := view.(ballfight.View)
		return Packet{Time: v.Time, Seed: v.Seed, Options: map[string]string{"min-group": strconv.Itoa(v.Board.MinGroup()), "top-first": strconv.FormatBool(v.TopFirst)}}
	},
	Unpack: unpackBallFight,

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

func unpackBallFight(_ game.View, p Packet) (game.View, error) {
	options, err := ballfight.ParseOptions(p.Options)
	if err != nil {
		return nil, err
	}
	view, err := ballfight.ParsePrompt(p.Prompt, options, p.Time)
	if err == nil {
		view.Seed = p.Seed
	}
	return view, err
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
