// Package entry turns a PLAYER argument into an entrant that the referee can seat: a person, a compiled-in bot,
// or a program, which is built first if need be.
package entry

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// Human is the PLAYER for a person at the window.
const Human = "human"

// Config says how entrants are run. Its zero value runs them as the user would by hand.
type Config struct {
	Options []Option
	// StartTime is how long a program may take to get ready. Zero means the game's own time.
	StartTime time.Duration
	// Confinement applies to programs and to their builds. If its Scratch is set, compiled-in bots get
	// processes of their own as well.
	Confinement process.Confinement
	// FindRecipe returns the way to build a PLAYER that has rules of its own, and nil for any other. It may be nil.
	FindRecipe func(g *gamedef.Game, spec string) Recipe
}

// Recipe builds a program. machine.Failed tells whose fault an error is. If the program's files could be read, their
// Hash is returned even with an error.
type Recipe func(ctx context.Context, confinement process.Confinement) (Program, error)

// Program is a command that speaks a game's protocol.
type Program struct {
	Command process.Command
	// Hash identifies its files, and Note says what was chosen on its author's behalf.
	Hash, Note string
}

// StartTimeIn returns how long a program may take to get ready in a game.
func (c Config) StartTimeIn(g *gamedef.Game) time.Duration {
	if c.StartTime == 0 {
		return g.Programs.StartTime
	}
	return c.StartTime
}

// ResolveAll resolves PLAYER arguments. A name that repeats gets a number.
// With an error it returns the entrants before the one that failed.
func ResolveAll(ctx context.Context, g *gamedef.Game, args []string, config Config) ([]*referee.Entrant, error) {
	var entrants []*referee.Entrant
	var names []string
	for _, arg := range args {
		name, spec := SplitPlayer(arg)
		name = UniqueName(name, names)
		entrant, err := Resolve(ctx, g, name, spec, config)
		if err != nil {
			return entrants, err
		}
		entrants = append(entrants, entrant)
		names = append(names, name)
	}
	return entrants, nil
}

// Resolve makes one entrant. spec is the PLAYER argument without its name.
func Resolve(ctx context.Context, g *gamedef.Game, name, spec string, config Config) (*referee.Entrant, error) {
	entrant := &referee.Entrant{Name: name, Spec: spec}
	var err error
	switch {
	case spec == Human:
		// The referee knows a person by the empty Seater.
	case !g.Bots.Has(spec):
		err = seatProgram(ctx, g, entrant, config)
	case config.Confinement.Scratch:
		err = seatWorkers(g, entrant, config)
	default:
		err = seatCompiled(ctx, g, entrant, optionsFor(name, config.Options))
	}
	if err != nil {
		return nil, err
	}
	return entrant, nil
}

// Exists reports whether a PLAYER argument names anything, without building it.
func Exists(g *gamedef.Game, arg string) bool {
	_, spec := SplitPlayer(arg)
	if spec == Human || g.Bots.Has(spec) || strings.HasPrefix(spec, execPrefix) {
		return true
	}
	_, err := os.Stat(spec)
	return err == nil
}

// BuildError means that a program could not be made ready. machine.Failed tells whose fault that is.
type BuildError struct {
	// Hash is the one that the entrant would have had. It is empty if its files could not be read.
	Hash  string
	Cause error
}

func (e *BuildError) Error() string { return e.Cause.Error() }
func (e *BuildError) Unwrap() error { return e.Cause }

// HashWithOptions adds a player's options to the hash of its files. Without options, that hash stays as it is.
func HashWithOptions(hash, player string, all []Option) string {
	options := optionsFor(player, all)
	if hash == "" || len(options) == 0 {
		return hash
	}
	parts := files.Tree{"files": []byte(hash)}
	for _, option := range options {
		parts["options"] = fmt.Appendf(parts["options"], "%q=%q ", option.Name, option.Value)
	}
	return parts.Hash()
}

// hangGuards has one guard for each compiled-in bot. They are global, because a hung goroutine outlives its match.
var hangGuards = struct {
	sync.Mutex
	byBot map[string]*referee.HangGuard
}{byBot: map[string]*referee.HangGuard{}}

func hangGuardOf(g *gamedef.Game, bot string) *referee.HangGuard {
	hangGuards.Lock()
	defer hangGuards.Unlock()
	key := g.Name + " " + bot
	if hangGuards.byBot[key] == nil {
		hangGuards.byBot[key] = &referee.HangGuard{}
	}
	return hangGuards.byBot[key]
}

func seatCompiled(ctx context.Context, g *gamedef.Game, entrant *referee.Entrant, options []protocol.Option) error {
	bot := entrant.Spec
	if g.Bots.Prepare != nil {
		if err := g.Bots.Prepare(ctx, bot); err != nil {
			return err
		}
	}
	guard := hangGuardOf(g, bot)
	entrant.Open = func() referee.Player {
		return referee.Compiled(newBot(g, bot, options), g.Bots.StartUp, guard)
	}
	return nil
}
