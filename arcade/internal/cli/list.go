package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "list [GAME]",
		Short:             "List the compiled-in controllers, maps and skins",
		Example:           "  botcade list pacman",
		Args:              needArgs(0, 1),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              runList,
	}
}

func runList(cmd *cobra.Command, args []string) error {
	games, err := chosenGames(args)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 3, ' ', 0)
	for _, g := range games {
		fmt.Fprintf(table, "%s controllers:\n", g.Name)
		for _, name := range g.Bots.Names() {
			fmt.Fprintf(table, "  %s\t%s\n", name, g.Bots.About(name))
		}
		fmt.Fprintf(table, "%s maps:\n  %s\n\n", g.Name, strings.Join(assets.Maps(g.Maps.Extension), "\n  "))
	}
	fmt.Fprintf(table, "skins:\n  %s\n", strings.Join(assets.Skins(), "\n  "))
	return table.Flush()
}
