package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/program"
	"github.com/botcade/botcade/internal/starter"
)

func newCommand(library assets.Library) *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use:   "new GAME NAME | new skin DIR | new course DIR",
		Short: "Write a starter bot that already plays, a skin to repaint, or the Pacman course's hand-out",
		Example: `  botcade new pacman mybot --lang python
  botcade new course homework/`,
		Args: needArgs(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "skin" {
				skin := program.Files{}
				names, _ := fs.Glob(library.Shipped, "imgs/*")
				for _, name := range names {
					skin[path.Base(name)], _ = fs.ReadFile(library.Shipped, name)
				}
				return writeFolder(cmd, args[1], skin, fmt.Sprintf("Repaint its files, and see them change as you save:\n  botcade play pacman --skin %q", args[1]))
			}
			if args[0] == "course" {
				handout, err := starter.Handout(library.Shipped)
				if err != nil {
					return err
				}
				return writeFolder(cmd, args[1], handout, "Its README.md tells the students what to do.")
			}
			g, err := findGame(args[0])
			if err != nil {
				return err
			}
			if starter.Extensions[language] == "" {
				return usagef("--lang must be go, c, cpp or python, not %q", language)
			}
			written, err := starter.Write(g, args[1], language)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Try it:\n  %s\n", written.File, written.Try)
			return nil
		},
	}
	cmd.Flags().StringVar(&language, "lang", "go", "the bot's language: go, c, cpp or python")
	return cmd
}

func writeFolder(cmd *cobra.Command, dir string, content program.Files, next string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	if err := content.WriteTo(dir); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. %s\n", dir, next)
	return nil
}
