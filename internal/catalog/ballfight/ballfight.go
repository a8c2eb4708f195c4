// Package ballfight holds all that botcade needs to know of BallFight. The rules themselves are in game/ballfight.
package ballfight

import (
	"embed"
	"fmt"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

//go:embed starters
var starters embed.FS

// Game describes BallFight. It has no Places, because its contest adds up the scores.
var Game = &gamedef.Game{
	Name:   "ballfight",
	Title:  "BallFight",
	Rules:  referee.Rules{Version: rules.RulesVersion, New: newState},
	Seats:  []int{2},
	Limits: game.Limits{MoveTime: 2 * time.Second},
	Options: []gamedef.Option{
		{Name: "size", Help: "the size of a random board, as `WxH` (default 12x11)"},
		{Name: "types", Help: "the number `N` of types on a random board (default 4)"},
		{Name: "min-group", Help: "the size `N` of the smallest group that pops (default 1)"},
		{Name: "top-first", Help: "maps and programs' input have the top row first", Switch: true},
	},
	Maps: gamedef.MapFormat{
		Extension: ".bm",
		Read:      readMap,
	},
	Bots: gamedef.Bots{
		Names:          controllers.BallFightBots.Names,
		About:          controllers.BallFightBots.About,
		New:            newBot,
		Options:        protocol.AskForNumbers(controllers.BallFightBots.New),
		NewWithOptions: newBotWithOptions,
		Filler:         "random",
	},
	Programs: gamedef.Programs{
		Protocol: oneMoveProtocol{},
		Starters: starters,
	},
	Picture: newPicture,
	Window:  window,
	Career:  careerParts,
	Daily:   daily,

	Analysis: analysis,
}

func newState(setup game.Setup) (game.State, error) {
	options, err := rules.ParseOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	if setup.Map == "" {
		return rules.New(rules.RandomMap(options, setup.Seed), options, setup.SeedForBots()), nil
	}
	// A set-up's map is in the standard form, with the bottom row first, whatever the options say.
	m, err := rules.ParseMap([]byte(setup.Map), false)
	if err != nil {
		return nil, err
	}
	return rules.New(m, options, setup.SeedForBots()), nil
}

func readMap(data []byte, optionValues map[string]string) (gamedef.MapFile, error) {
	options, err := rules.ParseOptions(optionValues)
	if err != nil {
		return gamedef.MapFile{}, err
	}
	m, err := rules.ParseMap(data, options.TopFirst)
	if err != nil {
		return gamedef.MapFile{}, err
	}
	width, height := m.Board.Size()
	balls := m.Board.Balls()
	file := gamedef.MapFile{
		Maps: []string{m.String()},
		Summary: fmt.Sprintf("a BallFight map, %d×%d, with %s of %s",
			width, height, sprites.Count(balls, "ball"), sprites.Count(len(m.Colors), "type")),
	}
	if rules.SeemsNumberedFromZero(data) {
		file.Summary += fmt.Sprintf("\n  note: the last type, %d, is unused, while 0 is common. "+
			"A 0 is an empty cell; if it was meant as a ball, add 1 to every number in the rows", len(m.Colors))
	}
	if balls == 0 {
		file.Problems = []string{"it has no ball; balls are the numbers from 1 to the number of types"}
	}
	return file, nil
}

func newBot(name string) referee.Bot {
	return newBotWithOptions(name, nil)
}

func newBotWithOptions(name string, options []protocol.Option) referee.Bot {
	var controller controllers.BallFight
	return func(view game.View) (move, debug string) {
		if controller == nil {
			controller = controllers.BallFightBots.New(name)
			protocol.SetNumbers(controller, options)
		}
		turn := view.(rules.View).Turn
		move = controller.Move(turn).String()
		return move, turn.Logged()
	}
}

func newPicture(state game.State, cast sprites.Cast) sprites.Picture {
	return sprites.NewBallFight(state.(*rules.State), cast)
}
