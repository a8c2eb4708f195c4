// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
)

const release = "1.0.0"

// Exit statuses.
const (
	exitFailed = 1
	exitUsage  = 2
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Main runs a command line and returns its exit status.
func Main(shipped fs.FS, args []string) int {
	// Double-clicking the program on Windows is a fine way to start it.
	cobra.MousetrapHelpText = ""
	root := newRoot(assets.Library{Shipped: shipped})
	understood := false
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		understood = true
		// A bot that is run as a program has nothing to tidy, and may be blocked in a read.
		if cmd.Annotations[diesOnSignal] == "" {
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, hangUp)
			context.AfterFunc(ctx, stop)
			cmd.SetContext(ctx)
		}
	}
	root.SetArgs(protectValues(args))
	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return 0
	case !understood || errors.As(err, &usageError{}):
		fmt.Fprintf(os.Stderr, "botcade: %v\nSee `%s --help`.\n", err, cmd.CommandPath())
		return exitUsage
	case cmd.Context().Err() != nil:
		fmt.Fprintln(os.Stderr, "botcade: interrupted; finished games are kept")
	default:
		fmt.Fprintln(os.Stderr, "botcade:", err)
	}
	return exitFailed
}

const diesOnSignal = "dies on signal"

func newRoot(library assets.Library) *cobra.Command {
	root := courseCommand(library)
	root.Version = version()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.AddCommand(
		playCommand(library), matchCommand(library), replayCommand(library),
		checkCommand(library), listCommand(library), newCommand(library), botCommand(), workerCommand(), perftCommand(),
		tournamentCommand(library), reportCommand(library), gradeCommand(library), serveCommand(library), joinCommand(),
	)
	for _, cmd := range root.Commands() {
		addCompletion(cmd)
	}
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%s (%.12s)", release, setting.Value)
			}
		}
	}
	return release
}

func findGame(name string) (*games.Game, error) {
	g, err := games.Find(name)
	if err != nil {
		return nil, usageError{err}
	}
	return g, nil
}

// chosenGames returns the game that is named, or all if none is.
func chosenGames(args []string) ([]*games.Game, error) {
	if len(args) == 0 {
		return games.All(), nil
	}
	g, err := findGame(args[0])
	return []*games.Game{g}, err
}

// needArgs checks the number of arguments, and shows the form when it is wrong.
func needArgs(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usagef("wrong number of arguments; the form is: botcade %s", cmd.Use)
		}
		return nil
	}
}

// many is the most arguments of a command that takes any number.
const many = 1 << 20

func warn(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		cmd.PrintErrln("warning:", warning)
	}
}
