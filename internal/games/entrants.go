package games

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/internal/process"

	"github.com/botcade/botcade/internal/program"
	"github.com/botcade/botcade/internal/referee"
)

// Human is the PLAYER for a person at the window.
const Human = "human"

// Hosting says how entrants' programs are run.
type Hosting struct {
	// Options are engine options: NAME=VALUE for every program, or PLAYER.NAME=VALUE for one.
	Options []string
	// Confinement applies to programs and their builds. With its Scratch set,
	// compiled-in bots get processes of their own as well.
	process.Confinement
}

// ownHash stands for the code of every compiled-in bot.
var ownHash = sync.OnceValue(func() string {
	self, _ := os.Executable()
	return program.HashFile(self)
})

// optionsOf returns the options for one entrant, without their prefix.
func (h Hosting) optionsOf(name string) []string {
	var options []string
	for _, option := range h.Options {
		key, _, _ := strings.Cut(option, "=")
		if own, ok := strings.CutPrefix(option, name+"."); ok || !strings.Contains(key, ".") {
			options = append(options, own)
		}
	}
	return options
}

// Entrants resolves PLAYER arguments. A name that repeats gets a number.
// With an error it returns the entrants before the one that failed.
func (g *Game) Entrants(ctx context.Context, args []string, hosting Hosting) ([]*referee.Entrant, error) {
	var entrants []*referee.Entrant
	var names []string
	for _, arg := range args {
		name, spec := SplitPlayer(arg)
		entrant, err := g.Entrant(ctx, UniqueName(name, names), spec, hosting)
		if err != nil {
			return entrants, err
		}
		entrants, names = append(entrants, entrant), append(names, entrant.Name)
	}
	return entrants, nil
}

// Knows reports whether a PLAYER argument names anything, without building it.
func (g *Game) Knows(arg string) bool {
	_, spec := SplitPlayer(arg)
	_, err := os.Stat(spec)
	return err == nil || spec == Human || g.HasBot(spec) || strings.HasPrefix(spec, program.ExecPrefix)
}

// UniqueName returns name, numbered if it is taken.
func UniqueName(name string, taken []string) string {
	unique := name
	for n := 2; slices.Contains(taken, unique); n++ {
		unique = fmt.Sprintf("%s#%d", name, n)
	}
	return unique
}

// SplitPlayer parts NAME=PLAYER, and makes up a name if there is none.
func SplitPlayer(arg string) (name, spec string) {
	if line, ok := strings.CutPrefix(arg, program.ExecPrefix); ok {
		return strings.TrimSpace(line), arg
	}
	if _, err := os.Stat(arg); err != nil {
		if i := strings.Index(arg, "="+program.ExecPrefix); i > 0 {
			return arg[:i], arg[i+1:]
		}
		// The name may itself start with "=".
		if i := strings.Index(arg[min(1, len(arg)):], "="); i >= 0 {
			return arg[:i+1], arg[i+2:]
		}
	}
	base := filepath.Base(arg)
	if stem := strings.TrimSuffix(base, filepath.Ext(base)); stem != "" {
		return stem, arg
	}
	return base, arg
}

// Entrant resolves one player, and builds it if need be.
func (g *Game) Entrant(ctx context.Context, name, spec string, hosting Hosting) (*referee.Entrant, error) {
	entrant := &referee.Entrant{Name: name, Spec: spec}
	switch {
	case spec == Human:
	case g.HasBot(spec) && hosting.Scratch:
		host, err := g.hostWorkers(spec)
		if err != nil {
			return nil, err
		}
		entrant.Open, entrant.Release, entrant.Hash = host.Open, host.Release, spec+"@"+ownHash()
	case g.HasBot(spec):
		entrant.Open = func() referee.Player { return g.Compiled(g.Bots.Brain(spec)) }
	default:
		resolved, err := program.Resolve(ctx, spec, hosting.Confinement)
		if errors.Is(err, fs.ErrNotExist) || spec == "" {
			return nil, fmt.Errorf("%q is neither a file nor a compiled-in %s bot (%s)", spec, g.Name, strings.Join(g.Bots.Names(), ", "))
		}
		if err != nil {
			return nil, err
		}
		host := g.Program(Launch{resolved.Command, hosting.optionsOf(name)})
		entrant.Open, entrant.Release, entrant.Hash = host.Open, host.Release, resolved.Hash
	}
	return entrant, nil
}
