package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/relay"
)

func botCommand() *cobra.Command {
	var moveTime time.Duration
	cmd := &cobra.Command{
		Use:               "bot GAME NAME",
		Short:             "Run a compiled-in controller as a program, on its game's protocol",
		Example:           `  botcade match pacman "exec:botcade bot pacman ai1-2"`,
		Args:              needArgs(2, 2),
		ValidArgsFunction: completeGameAndPlayers(0),
		Annotations:       map[string]string{diesOnSignal: "yes"},
		RunE: func(cmd *cobra.Command, args []string) error {
			return runBot(cmd, args[0], args[1], moveTime)
		},
	}
	cmd.Flags().DurationVar(&moveTime, "move-time", 0,
		"how long the controller may think about a move (default: the game's limit)")
	addGameOptionFlags(cmd)
	return cmd
}

func runBot(cmd *cobra.Command, gameName, bot string, moveTime time.Duration) error {
	g, err := findGame(gameName)
	if err != nil {
		return err
	}
	if !g.Bots.Has(bot) {
		return fmt.Errorf("%s has no controller %q; choose %s", g.Name, bot, strings.Join(g.Bots.Names(), ", "))
	}
	if protocol.IsAskedForNumbers() && g.Bots.Options != nil {
		// The controller may print as it is created.
		out := takeStdout()
		declared, err := g.Bots.Options(bot)
		if err != nil {
			return err
		}
		return protocol.ListNumbers(out, declared)
	}
	options, err := readGameOptionFlags(cmd, g)
	if err != nil {
		return err
	}
	limits := g.Limits
	if moveTime > 0 {
		limits.MoveTime = moveTime
	}
	return g.Programs.Protocol.Serve(protocol.Session{
		Bot:     bot,
		Limits:  limits,
		Options: options,
		In:      os.Stdin,
		Out:     takeStdout(),
		Log:     os.Stderr,
	})
}

func workerCommand() *cobra.Command {
	var players playerFlags
	cmd := &cobra.Command{
		Use:         relay.WorkerCommand + " GAME NAME",
		Short:       "Run a compiled-in controller for a tournament",
		Hidden:      true,
		Args:        needArgs(2, 2),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE: func(cmd *cobra.Command, args []string) error {
			return runWorker(cmd, args, players.config)
		},
	}
	cmd.Flags().Func("option", "an option of the controller", players.addOption)
	return cmd
}

func runWorker(cmd *cobra.Command, args []string, config entry.Config) error {
	g, err := findGame(args[0])
	if err != nil {
		return err
	}
	entrant, err := entry.Resolve(cmd.Context(), g, args[1], args[1], config)
	if err != nil {
		return err
	}
	responder := relay.Responder{Protocol: g.Programs.Protocol, Entrant: entrant}
	return responder.Work(cmd.Context(), os.Stdin, takeStdout())
}

// takeStdout returns the real standard output, and sends all other printing to standard error from now on.
// So what a compiled-in bot prints is never taken for a move or a result.
func takeStdout() *os.File {
	stdout := os.Stdout
	os.Stdout = os.Stderr
	return stdout
}
