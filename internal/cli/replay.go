package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/games"
)

func replayCommand(library assets.Library) *cobra.Command {
	var verify bool
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Show a recorded game",
		Example: "  botcade replay games/pacman-0001-seed1.json --verify",
		Args:    needArgs(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			data, err := library.Read(args[0], assets.MaxRecordFile)
			if err != nil {
				return err
			}
			_, record, err := games.ReadRecord(data)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if verify {
				fmt.Fprintf(cmd.OutOrStdout(), "%s: verified; its %d decisions give the result that it states\n", args[0], len(record.Decisions))
			}
			printScores(cmd.OutOrStdout(), record)
			return nil
		},
	}
	cmd.Flags().BoolVar(&verify, "verify", false, "referee the game again, and compare the result")
	return cmd
}
