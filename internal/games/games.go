// Package games registers each game: its rules, maps, bots, protocol and
// picture. The code that runs contests knows games only through this package.
package games

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// Game is one registration.
type Game struct {
	Name, Title string
	// Seats lists the numbers of players that it allows, ascending.
	Seats  []int
	Rules  referee.Rules
	Limits game.Limits
	// Options are the game's own flags. Rules.New checks their values.
	Options []Option

	MapExtension string
	// DefaultMap is a shipped file, or empty if the rules need none.
	DefaultMap string
	ReadMaps   func(data []byte, options map[string]string) (MapFile, error)

	Bots Bots
	// Compiled guards a brain with this game's allowance for start-up.
	Compiled func(referee.Brain) referee.Player
	// Program hosts a program that speaks the game's protocol.
	Program func(Launch) Host
	// Serve is the other side of Program: it speaks the protocol for a compiled-in bot.
	Serve func(Session) error

	// Pack and Unpack carry a view to another botcade. Unpack gets the game's previous view, or nil.
	Pack   func(game.View) Packet
	Unpack func(previous game.View, p Packet) (game.View, error)

	// Places gives a contest's points for first place, second and so on, by the
	// number of seats. Where it has none, the scores themselves are added up.
	Places map[int][]float64

	Picture func(state game.State, cast sprites.Cast) sprites.Picture
	// PGN is nil for a game that has no such form.
	PGN func(*game.Record) string
}

// Launch is how to start a program.
type Launch struct {
	Command process.Command
	// Options are NAME=VALUE pairs, for a protocol that has a way to set them.
	Options []string
}

// Host makes a program's player for each game. Release is nil if nothing is kept between games.
type Host struct {
	Open    func() referee.Player
	Release func()
}

// Option is a flag that only one game has.
type Option struct {
	Name, Help string
	// Switch is set if the flag takes no value.
	Switch bool
}

// MapFile is what a map file holds.
type MapFile struct {
	// Maps has each map's text in its standard form.
	Maps []string
	// Summary describes the file in a line.
	Summary string
	// Problems fail `check`, but the map can be played.
	Problems []string
}

// Bots are a game's compiled-in controllers.
type Bots struct {
	Names func() []string
	About func(name string) string
	Brain func(name string) referee.Brain
}

// lazily creates a controller at its first decision, where a panic is only a fault.
func lazily[C any](registry *controllers.Registry[C], name string) func() C {
	return sync.OnceValue(func() C { return registry.New(name) })
}

// Session is a compiled-in bot run as a program.
type Session struct {
	Bot      string
	Limits   game.Limits
	Options  map[string]string
	In       io.Reader
	Out, Log io.Writer
}

// All returns every game.
func All() []*Game { return []*Game{Pacman, BallFight, Ataxx} }

// Names returns the games' names.
func Names() []string {
	var names []string
	for _, g := range All() {
		names = append(names, g.Name)
	}
	return names
}

// Find returns the game of a name.
func Find(name string) (*Game, error) {
	if i := slices.Index(Names(), strings.ToLower(name)); i >= 0 {
		return All()[i], nil
	}
	return nil, fmt.Errorf("there is no game %q; choose %s", name, strings.Join(Names(), ", "))
}

// CheckSeats fails unless the game is for this many players.
func (g *Game) CheckSeats(players int) error {
	if slices.Contains(g.Seats, players) {
		return nil
	}
	allowed := strings.ReplaceAll(strings.Trim(fmt.Sprint(g.Seats), "[]"), " ", " or ")
	return fmt.Errorf("%s is for %s players, not %d; one player may take several seats", g.Name, allowed, players)
}

// Points is what player i of a game earns in a contest.
func (g *Game) Points(r game.Result, i int) float64 {
	if places := g.Places[len(r.Players)]; places != nil {
		return r.PlacePoints(i, places...)
	}
	return float64(r.Players[i].Score)
}

// HasBot reports whether a controller of this name is compiled in.
func (g *Game) HasBot(name string) bool { return slices.Contains(g.Bots.Names(), name) }

// ReadRecord parses a record, finds its game and referees it again.
func ReadRecord(data []byte) (*Game, *game.Record, error) {
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, nil, err
	}
	g, err := Find(record.Setup.Game)
	if err == nil {
		err = g.CheckSeats(record.Setup.Seats)
	}
	if err == nil {
		err = referee.Verify(g.Rules, record)
	}
	return g, record, err
}
