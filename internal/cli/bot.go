package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/games"
)

func botCommand() *cobra.Command {
	var moveTime time.Duration
	cmd := &cobra.Command{
		Use:         "bot GAME NAME",
		Short:       "Run a compiled-in controller as a program, on its game's protocol",
		Example:     `  botcade match pacman "exec:botcade bot pacman ai1-2"`,
		Args:        needArgs(2, 2),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			if !g.HasBot(args[1]) {
				return fmt.Errorf("%s has no controller %q; choose %s", g.Name, args[1], strings.Join(g.Bots.Names(), ", "))
			}
			session := games.Session{Bot: args[1], Limits: g.Limits, In: os.Stdin, Out: os.Stdout, Log: os.Stderr}
			if session.Options, err = readOptionFlags(cmd, g); err != nil {
				return err
			}
			if moveTime > 0 {
				session.Limits.MoveTime = moveTime
			}
			// What the controller prints is debug text, and must not pass for a move.
			os.Stdout = os.Stderr
			return g.Serve(session)
		},
	}
	cmd.Flags().DurationVar(&moveTime, "move-time", 0, "how long the controller may think about a move (default: the game's limit)")
	addOptionFlags(cmd)
	return cmd
}

func workerCommand() *cobra.Command {
	return &cobra.Command{
		Use:         games.WorkerCommand + " GAME NAME",
		Short:       "Run a compiled-in controller for a tournament",
		Hidden:      true,
		Args:        needArgs(2, 2),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			replies := os.Stdout
			os.Stdout = os.Stderr
			return g.Work(cmd.Context(), args[1], os.Stdin, replies)
		},
	}
}
