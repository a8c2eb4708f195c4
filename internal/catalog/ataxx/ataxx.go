// Package ataxx holds all that botcade needs to know of Ataxx. The rules themselves are in game/ataxx.
package ataxx

import (
	"embed"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

//go:embed starters
var starters embed.FS

// Game describes Ataxx.
var Game = &gamedef.Game{
	Name:  "ataxx",
	Title: "Ataxx",
	Rules: referee.Rules{Version: rules.RulesVersion, New: newState},
	Seats: []int{2},
	Limits: game.Limits{
		Clock: 3 * time.Minute,
		// To a UAI engine a move time means "think this long", so its answer comes just after that time.
		Margin: 100 * time.Millisecond,
	},
	Places: map[int][]float64{2: {1}},
	Maps: gamedef.MapFormat{
		Extension:       ".fen",
		OtherExtensions: []string{".epd"},
		Read:            readOpenings,
	},
	Bots: gamedef.Bots{
		Names:          controllers.AtaxxBots.Names,
		About:          controllers.AtaxxBots.About,
		New:            newBot,
		Options:        botOptions,
		NewWithOptions: newBotWithOptions,
		Prepare:        prepareBot,
		Filler:         "random",
	},
	Programs: gamedef.Programs{
		Protocol:   uai{},
		StartTime:  5 * time.Second,
		HasOptions: true,
		Starters:   starters,
	},
	Picture: newPicture,
	Window:  window,
	Daily:   daily,
	PGN:     writePGN,
	Career:  career,

	Analysis: analysis,
}

func openingOf(setup game.Setup) (rules.Position, error) {
	if setup.Map == "" {
		return rules.Start(), nil
	}
	return rules.ParseFEN(setup.Map)
}

func newState(setup game.Setup) (game.State, error) {
	opening, err := openingOf(setup)
	if err != nil {
		return nil, err
	}
	return rules.New(opening, setup.SeedForBots()), nil
}

func readOpenings(data []byte, _ map[string]string) (gamedef.MapFile, error) {
	openings, err := rules.ParseOpenings(data)
	if err != nil {
		return gamedef.MapFile{}, err
	}
	file := gamedef.MapFile{Summary: "an Ataxx list of " + sprites.Count(len(openings), "position")}
	for _, opening := range openings {
		file.Maps = append(file.Maps, opening.String())
	}
	return file, nil
}

func newPicture(state game.State, cast sprites.Cast) sprites.Picture {
	return sprites.NewAtaxx(state.(*rules.State), cast)
}

func writePGN(record *game.Record) (string, error) {
	opening, err := openingOf(record.Setup)
	if err != nil {
		return "", err
	}
	return rules.PGN(record, opening), nil
}
