package games

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// Ataxx is that game's registration.
var Ataxx = &Game{
	Name: "ataxx", Title: "Ataxx",
	Seats: []int{2},
	Rules: referee.Rules{Version: ataxx.RulesVersion, New: newAtaxx},
	// In UAI a move time means "think this long", so the answer comes just after it.
	Limits: game.Limits{Clock: 3 * time.Minute, Margin: 100 * time.Millisecond},

	MapExtension: ".fen",
	ReadMaps:     readOpenings,

	Bots:     Bots{controllers.AtaxxBots.Names, controllers.AtaxxBots.About, ataxxBrain},
	Compiled: func(brain referee.Brain) referee.Player { return referee.Compiled(brain, 0) },
	Program:  hostEngines,
	Serve:    serveUAI,

	Pack: func(view game.View) Packet { return Packet{Time: view.(ataxx.View).Time, Seed: view.(ataxx.View).Seed} },
	Unpack: func(_ game.View, p Packet) (game.View, error) {
		line, _, _ := strings.Cut(p.Prompt, "\n")
		position, err := ataxx.ParseFEN(strings.TrimPrefix(line, "position fen"))
		return ataxx.View{Turn: &ataxx.Turn{Position: position, Time: p.Time, Seed: p.Seed}}, err
	},
	Places: map[int][]float64{2: {1}},

	Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
		return sprites.NewAtaxx(state.(*ataxx.State), cast)
	},
	PGN: func(r *game.Record) string {
		opening, _ := openingOf(r.Setup) // The game was played from it.
		return ataxx.PGN(r, opening)
	},
}

func openingOf(setup game.Setup) (ataxx.Position, error) {
	return ataxx.ParseFEN(cmp.Or(setup.Map, "startpos"))
}

func newAtaxx(setup game.Setup) (game.State, error) {
	opening, err := openingOf(setup)
	return ataxx.New(opening, setup.Seed), err
}

func readOpenings(data []byte, _ map[string]string) (MapFile, error) {
	openings, err := ataxx.ParseOpenings(data)
	file := MapFile{Summary: fmt.Sprintf("an Ataxx list of %s", sprites.Count(len(openings), "position"))}
	for _, p := range openings {
		file.Maps = append(file.Maps, p.String())
	}
	return file, err
}

func ataxxBrain(name string) referee.Brain {
	controller := lazily(&controllers.AtaxxBots, name)
	return func(view game.View) (string, string) {
		turn := view.(ataxx.View).Turn
		return controller().MakeMove(turn).String(), turn.Logged()
	}
}
