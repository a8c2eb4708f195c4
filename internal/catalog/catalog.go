// Package catalog lists the games. Each has a package below this one, which holds all that the rest of botcade
// needs to know of it.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
)

// games are in the order of the menu.
var games = []*gamedef.Game{pacman.Game, ballfight.Game, ataxx.Game}

// Add lists one more game, for tests that bring their own. Call it before anything reads the list.
func Add(g *gamedef.Game) {
	games = append(games, g)
}

// All returns every game.
func All() []*gamedef.Game {
	return slices.Clone(games)
}

// Names returns the games' names.
func Names() []string {
	var names []string
	for _, g := range games {
		names = append(names, g.Name)
	}
	return names
}

// Find returns the game that has a name, in upper or lower case.
func Find(name string) (*gamedef.Game, error) {
	for _, g := range games {
		if g.Name == strings.ToLower(name) {
			return g, nil
		}
	}
	return nil, fmt.Errorf("there is no game %q; choose %s", name, strings.Join(Names(), ", "))
}

// ReadRecord parses a record's file, finds its game, and verifies it.
func ReadRecord(data []byte) (*gamedef.Game, *game.Record, error) {
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, nil, err
	}
	g, err := Find(record.Setup.Game)
	if err != nil {
		return nil, nil, err
	}
	if err := g.Verify(record); err != nil {
		return nil, nil, err
	}
	return g, record, nil
}
