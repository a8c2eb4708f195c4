package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/starter"
)

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new GAME NAME",
		Short:   "Write a starter bot that already plays",
		Example: "  botcade new pacman mybot",
		Args:    needArgs(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			written, err := starter.Write(g, args[1])
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Try it:\n  %s\n", written.File, written.Try)
			return nil
		},
	}
}
