package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/games"
)

// addCompletion teaches the shell each command's games and controllers, from where its Use line has GAME.
func addCompletion(cmd *cobra.Command) {
	form := strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(cmd.Use))[1:]
	at := slices.Index(form, "GAME")
	if at < 0 {
		return
	}
	if cmd.Name() == "check" {
		at = 0
	}
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var words []cobra.Completion
		switch {
		case len(args) == at && cmd.Name() == "new":
			words = append(games.Names(), "course", "skin")
		case len(args) == at:
			words = games.Names()
		case len(args) > at && cmd.Name() != "new":
			if g, err := games.Find(args[at]); err == nil {
				for _, name := range g.Bots.Names() {
					words = append(words, cobra.CompletionWithDesc(name, g.Bots.About(name)))
				}
			}
		}
		return words, cobra.ShellCompDirectiveDefault
	}
}
