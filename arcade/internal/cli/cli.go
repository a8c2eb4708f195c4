// Package cli is botcade's command line. Each command has a file of its own, and each group of flags that several
// commands share has a file whose name ends in "_flags".
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/entry"
)

const release = "1.0.0"

// Exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// diesOnSignal annotates a command that has nothing to tidy up, and may be blocked in a read.
// Ctrl-C ends such a command at once. For any other, Ctrl-C ends the command's context.
const diesOnSignal = "dies on signal"

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// Main runs a command line, and returns its exit status.
func Main(args []string) int {
	if err := offerSelf(args); err != nil {
		fmt.Fprintln(os.Stderr, "botcade:", err)
		return exitFailed
	}
	// Cobra would refuse a double click on Windows, which is a fine way to open the menu.
	cobra.MousetrapHelpText = ""

	// Some commands send what bots print to standard error. A caller of Main gets its standard output back.
	stdout := os.Stdout
	defer func() { os.Stdout = stdout }()
	ctx, finish := context.WithCancel(context.Background())
	defer finish()

	root := allCommands()
	root.SetArgs(prepareArgs(args))
	// Cobra gets this far only if it has understood the flags and arguments.
	understood := false
	root.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		understood = true
		if cmd.Annotations[diesOnSignal] == "" {
			cmd.SetContext(untilSignal(ctx))
		}
	}

	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitDone
	case !understood || errors.As(err, &usageError{}) || errors.As(err, &entry.UsageError{}):
		fmt.Fprintf(os.Stderr, "botcade: %v\nSee `%s --help`.\n", err, cmd.CommandPath())
		return exitUsage
	case cmd.Context().Err() != nil:
		fmt.Fprintln(os.Stderr, "botcade: interrupted; finished games are kept")
		return exitFailed
	default:
		fmt.Fprintln(os.Stderr, "botcade:", err)
		return exitFailed
	}
}

// untilSignal returns a context that ends at the first Ctrl-C. A second one ends the program.
func untilSignal(parent context.Context) context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// SIGHUP is the closing of the terminal. Under nohup it is ignored, so that an overnight run goes on.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stopListening := signal.NotifyContext(parent, signals...)
	context.AfterFunc(ctx, stopListening)
	return ctx
}

func allCommands() *cobra.Command {
	root := rootCommand()
	root.Version = version()
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.AddCommand(
		analyseCommand(),
		botCommand(),
		checkCommand(),
		environmentCommand(),
		gradeCommand(),
		joinCommand(),
		listCommand(),
		matchCommand(),
		newCommand(),
		observeCommand(),
		perftCommand(),
		playCommand(),
		replayCommand(),
		reportCommand(),
		serveCommand(),
		submitCommand(),
		tournamentCommand(),
		tuneCommand(),
		workerCommand(),
	)
	return root
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return release
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return fmt.Sprintf("%s (%.12s)", release, setting.Value)
		}
	}
	return release
}

func warn(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		cmd.PrintErrln("warning:", warning)
	}
}
