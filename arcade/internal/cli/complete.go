package cli

import (
	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog"
)

// completeGameAndPlayers tells the shell what to offer for a command whose GAME argument is at a place, counted
// from 0. The arguments after that one are players.
func completeGameAndPlayers(place int) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var words []cobra.Completion
		if len(args) == place {
			words = catalog.Names()
		}
		if len(args) > place {
			words = botCompletions(args[place])
		}
		return words, cobra.ShellCompDirectiveDefault
	}
}

func botCompletions(gameName string) []cobra.Completion {
	g, err := catalog.Find(gameName)
	if err != nil {
		return nil
	}
	var words []cobra.Completion
	for _, name := range g.Bots.Names() {
		words = append(words, cobra.CompletionWithDesc(name, g.Bots.About(name)))
	}
	return words
}

func completeNew(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return append(catalog.Names(), "course", "skin"), cobra.ShellCompDirectiveDefault
}
