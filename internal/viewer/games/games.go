// Package games has as much of each game's description as it takes to replay a record.
//
// The viewer cannot use internal/catalog, because the bots, protocols and editors there would make it several times
// as large. A test holds that each game here plays and looks as the catalog's does.
package games

import (
	"fmt"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

var pacmanPauses = referee.Pauses{
	Since:          2,
	StepsPerSecond: pacman.TicksPerSecond,
	MaxSteps:       pacman.SilenceTicks,
	Move:           pacman.Stay.String(),
}

var games = []*gamedef.Game{
	{
		Name:  "pacman",
		Title: "Pacman",
		Rules: referee.Rules{Version: pacman.NewestRulesVersion, New: newPacman, Pauses: pacmanPauses},
		Seats: []int{1, 4},
		Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
			return sprites.NewPacman(state.(*pacman.State), cast)
		},
		Window: gamedef.Window{RealTime: &gamedef.RealTime{}},
	},
	{
		Name:  "ballfight",
		Title: "BallFight",
		Rules: referee.Rules{Version: ballfight.RulesVersion, New: newBallFight},
		Seats: []int{2},
		Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
			return sprites.NewBallFight(state.(*ballfight.State), cast)
		},
	},
	{
		Name:  "ataxx",
		Title: "Ataxx",
		Rules: referee.Rules{Version: ataxx.RulesVersion, New: newAtaxx},
		Seats: []int{2},
		Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
			return sprites.NewAtaxx(state.(*ataxx.State), cast)
		},
	},
}

// Find returns the game that has a name, in upper or lower case.
func Find(name string) (*gamedef.Game, error) {
	for _, g := range games {
		if strings.EqualFold(g.Name, name) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("the record is of %.40q, a game that this viewer does not know", name)
}

func newPacman(setup game.Setup) (game.State, error) {
	maze, err := pacman.ParseMap([]byte(setup.Map))
	if err != nil {
		return nil, err
	}
	return pacman.NewWithOptions(maze, setup.Seats, setup.Seed, setup.Options)
}

func newBallFight(setup game.Setup) (game.State, error) {
	options, err := ballfight.ParseOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	var board ballfight.Map
	if setup.Map == "" {
		board = ballfight.RandomMap(options, setup.Seed)
	} else {
		// A record's map has its bottom row first, whatever the options say.
		board, err = ballfight.ParseMap([]byte(setup.Map), false)
	}
	if err != nil {
		return nil, err
	}
	return ballfight.New(board, options, setup.SeedForBots()), nil
}

func newAtaxx(setup game.Setup) (game.State, error) {
	if setup.Map == "" {
		return ataxx.New(ataxx.Start(), setup.SeedForBots()), nil
	}
	opening, err := ataxx.ParseFEN(setup.Map)
	if err != nil {
		return nil, err
	}
	return ataxx.New(opening, setup.SeedForBots()), nil
}
