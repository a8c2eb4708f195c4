// Package nim is a tiny game that only tests import. It proves that botcade needs no change for a new game, and it
// is the model for adding one: it has every part that a game must have, and none of the optional ones.
//
// Two players take turns to take one, two or three sticks from a pile. Whoever takes the last stick wins.
package nim

import (
	"embed"
	"strconv"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

//go:embed starters
var starters embed.FS

// Game describes Nim.
var Game = &gamedef.Game{
	Name:   "nim",
	Title:  "Nim",
	Rules:  referee.Rules{Version: 1, New: newState},
	Seats:  []int{2},
	Limits: game.Limits{MoveTime: time.Second},
	Maps: gamedef.MapFormat{
		Extension: ".nim",
		Read:      readMap,
	},
	Bots: gamedef.Bots{
		Names:  botNames,
		About:  aboutBot,
		New:    newBot,
		Filler: "nibbler",
	},
	Programs: gamedef.Programs{
		Protocol:  lineProtocol{},
		StartTime: referee.StartUp,
		Starters:  starters,
	},
	Picture: newPicture,
	Window:  window,
}

// readMap reads a file that holds one number: the size of the pile.
func readMap(data []byte, _ map[string]string) (gamedef.MapFile, error) {
	sticks, err := parsePile(string(data))
	if err != nil {
		return gamedef.MapFile{}, err
	}
	return gamedef.MapFile{
		Maps:    []string{strconv.Itoa(sticks) + "\n"},
		Summary: "a Nim pile of " + sprites.Count(sticks, "stick"),
	}, nil
}
