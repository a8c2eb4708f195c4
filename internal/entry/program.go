//go:build !js

package entry

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
)

const execPrefix = build.ExecPrefix

// PathsOf returns the files and folders that some PLAYER arguments name, so that each can be hidden from the others.
func PathsOf(args []string) []string {
	var paths []string
	for _, arg := range args {
		_, spec := SplitPlayer(arg)
		paths = append(paths, build.PathsOf(spec)...)
	}
	return paths
}

func recipeFor(g *gamedef.Game, spec string, config Config) Recipe {
	if config.FindRecipe != nil {
		if recipe := config.FindRecipe(g, spec); recipe != nil {
			return recipe
		}
	}
	return func(ctx context.Context, confinement process.Confinement) (Program, error) {
		built, err := build.Resolve(ctx, spec, confinement, g.Programs.CompleteSource)
		return Program{Command: built.Command, Hash: built.Hash, Note: built.Note}, err
	}
}

func seatProgram(ctx context.Context, g *gamedef.Game, entrant *referee.Entrant, config Config) error {
	built, err := recipeFor(g, entrant.Spec, config)(ctx, config.Confinement)
	if errors.Is(err, build.ErrNoSuchFile) {
		return fmt.Errorf("%q is neither a file nor a compiled-in %s bot (%s)",
			entrant.Spec, g.Name, strings.Join(g.Bots.Names(), ", "))
	}
	entrant.Hash = HashWithOptions(built.Hash, entrant.Name, config.Options)
	if err != nil {
		return &BuildError{Hash: entrant.Hash, Cause: err}
	}
	entrant.Note = built.Note
	program := protocol.Program{
		Command:   built.Command,
		StartTime: config.StartTimeIn(g),
		Options:   optionsFor(entrant.Name, config.Options),
	}
	if !g.Programs.HasOptions {
		program.Command.Env = slices.Concat(program.Command.Env, asVariables(program.Options))
	}
	entrant.Seater = g.Programs.Protocol.Connect(program)
	if !g.Programs.HasOptions {
		entrant.DeclaredOptions = func(ctx context.Context) ([]referee.DeclaredOption, error) {
			return protocol.ServedNumbers(ctx, built.Command)
		}
	}
	return nil
}

func asVariables(options []protocol.Option) []string {
	var settings []string
	for _, option := range options {
		settings = append(settings, option.Variable()+"="+option.Value)
	}
	return settings
}

// CodeHash identifies the code that an entrant runs, even if that is compiled in and has no Hash. Unlike the Hash, it
// always covers the files that a source imports.
func CodeHash(entrant *referee.Entrant) (string, error) {
	if entrant.Hash == "" {
		hash, err := ownHash()
		return entrant.Spec + "@" + hash, err
	}
	imported := importedBy(build.PathsOf(entrant.Spec))
	if len(imported) == 0 {
		return entrant.Hash, nil
	}
	parts := files.Tree{"entry": []byte(entrant.Hash)}
	for i, path := range imported {
		hash, err := build.HashFile(path)
		if err != nil {
			return "", err
		}
		parts[fmt.Sprint(i)] = []byte(hash)
	}
	return parts.Hash(), nil
}

// importedBy lists the headers and modules that the source files among some paths use.
func importedBy(paths []string) []string {
	var imported []string
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && build.IsSource(path) {
			// The first input is the source itself.
			imported = append(imported, build.InputsOf(path, nil)[1:]...)
		}
	}
	return imported
}

// ownHash identifies this program, and with it the code of every compiled-in bot.
var ownHash = sync.OnceValues(func() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	return build.HashFile(self)
})

func seatWorkers(g *gamedef.Game, entrant *referee.Entrant, config Config) error {
	hash, err := ownHash()
	if err != nil {
		return err
	}
	entrant.Hash = entrant.Spec + "@" + hash
	entrant.Seater, err = relay.Workers(g, entrant.Spec, optionsFor(entrant.Name, config.Options), config.Confinement)
	return err
}
