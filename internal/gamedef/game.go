// Package gamedef says what botcade must know of a game. Each game fills in one Game, in its package under
// internal/catalog. Matches, tournaments and the window work from that description alone.
package gamedef

import (
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// Game describes one game. A field may be left out only where its comment says so.
type Game struct {
	// Name is the word for the game in commands and files. Title is the word for people.
	Name, Title string

	Rules referee.Rules
	// Seats lists the numbers of players that the game allows, smallest first.
	Seats []int
	// Limits are the thinking times that hold unless the user chooses others.
	Limits game.Limits
	// Options are the game's own flags, if it has any. Rules.New checks their values.
	Options []Option
	// HidesFuture is set if the seed decides things that a player must not know in advance.
	HidesFuture bool
	// Places gives a contest's points for first place, second place and so on, by the number of seats.
	// Where it has no entry, a contest adds up the scores themselves.
	Places map[int][]float64

	Maps     MapFormat
	Bots     Bots
	Programs Programs

	// Picture makes what draws a game, in the window and in replays.
	Picture func(state game.State, cast sprites.Cast) sprites.Picture
	// Window says how the game looks in the menus, and how a person plays it.
	Window Window
	// FindMistakes is for `check`. It is nil if the game has no mistakes to look for beyond faults.
	FindMistakes MistakeFinder
	// PGN writes a record as PGN. It is nil for a game that has no such form.
	PGN func(*game.Record) (string, error)
	// Analysis says how to explain a finished game. It is nil for a game that cannot be analysed.
	Analysis *Analysis
	// Career is what the game adds to stages. It is nil if they can only ask for what every game has.
	Career *Career
	// StageOptions names the options that only a stage can set, beside those in Options.
	StageOptions []string
	// Daily draws a board for the challenge of a day. Days count from 1 January 1970, so that themes can take
	// turns. It is nil if the game has no daily challenge.
	Daily func(day int, rng *rand.Rand) DailyBoard
}

// Option is a flag that only one game has.
type Option struct {
	Name, Help string
	// Switch is set if the flag takes no value.
	Switch bool
}

// MapFormat is the kind of file that holds a game's maps, boards or openings.
type MapFormat struct {
	Extension string
	// OtherExtensions are those of other kinds of file that Read takes. There may be none.
	OtherExtensions []string
	// Default is the built-in file to use when none is named. It is empty if the rules need no map.
	Default string
	// Read parses a file. The options are those of game.Setup.
	Read func(data []byte, options map[string]string) (MapFile, error)
}

// Matches reports whether a file's name has one of the format's extensions.
func (f MapFormat) Matches(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == f.Extension || slices.Contains(f.OtherExtensions, extension)
}

// MapFile is what a map file holds.
type MapFile struct {
	// Maps has each map's text in its standard form.
	Maps []string
	// Summary describes the file in a line.
	Summary string
	// Problems make `check` fail, but the maps can still be played.
	Problems []string
}

// Bots are a game's compiled-in controllers.
type Bots struct {
	Names func() []string
	About func(name string) string
	// New returns a bot for one game. It runs none of the bot's code before the first decision,
	// so that a panic in that code is only a fault.
	New func(name string) referee.Bot
	// Options returns the options that a bot declares, or referee.ErrNoGreeting. NewWithOptions is like New, and
	// sets those of some options that the bot declares. Both may be nil.
	Options        func(name string) ([]referee.DeclaredOption, error)
	NewWithOptions func(name string, options []protocol.Option) referee.Bot
	// Prepare, unless it is nil, waits for whatever a bot needs before its clock starts, such as a download.
	Prepare func(ctx context.Context, name string) error
	// StartUp is the extra time that a bot gets for its first decision. It may be zero.
	StartUp time.Duration
	// Filler names the weak bot that takes any seat for which no player was given.
	Filler string
}

// Has reports whether a bot of this name is compiled in.
func (b Bots) Has(name string) bool {
	return slices.Contains(b.Names(), name)
}

// Programs says how people write a bot for the game as a program of their own.
type Programs struct {
	Protocol protocol.Protocol
	// StartTime is how long a program may take to get ready, unless the user says otherwise.
	// It is zero if starting is a part of each move.
	StartTime time.Duration
	// HasOptions is set if the protocol can give a program options. If not, they go in its environment.
	HasOptions bool
	// Starters has a folder for each language in which `botcade new` can write a first bot.
	// Package starter describes those folders.
	Starters fs.FS
	// CompleteSource adds what the game's contest gave to every entry, just before a source file is built.
	// It is nil if there is nothing to add.
	CompleteSource func(source files.Tree, mainFile string) error
}

// FewestSeats returns the smallest number of players that the game allows.
func (g *Game) FewestSeats() int { return g.Seats[0] }

// MostSeats returns the largest number of players that the game allows.
func (g *Game) MostSeats() int { return g.Seats[len(g.Seats)-1] }

// Allows reports whether the game is for this many players.
func (g *Game) Allows(players int) bool { return slices.Contains(g.Seats, players) }

// CheckSeats fails unless the game is for this many players.
func (g *Game) CheckSeats(players int) error {
	if g.Allows(players) {
		return nil
	}
	var allowed []string
	for _, seats := range g.Seats {
		allowed = append(allowed, strconv.Itoa(seats))
	}
	return fmt.Errorf("%s is for %s players, not %d; one player may take several seats",
		g.Name, strings.Join(allowed, " or "), players)
}

// HasOption reports whether the game has a flag of its own with this name.
func (g *Game) HasOption(name string) bool {
	return slices.ContainsFunc(g.Options, func(option Option) bool { return option.Name == name })
}

// AddsScores reports whether a contest with this many seats adds up the scores, and gives no points for places.
func (g *Game) AddsScores(seats int) bool {
	return g.Places[seats] == nil
}

// Points returns what player i of a result earns in a contest.
func (g *Game) Points(result game.Result, i int) float64 {
	places := g.Places[len(result.Players)]
	if places == nil {
		return float64(result.Players[i].Score)
	}
	return result.PlacePoints(i, places...)
}

// Verify referees a record again, and fails unless it is a true record of this game.
func (g *Game) Verify(record *game.Record) error {
	if !strings.EqualFold(record.Setup.Game, g.Name) {
		return fmt.Errorf("the record is of %q, not of %s", record.Setup.Game, g.Name)
	}
	if err := g.CheckSeats(record.Setup.Seats); err != nil {
		return err
	}
	return referee.Verify(g.Rules, record)
}
