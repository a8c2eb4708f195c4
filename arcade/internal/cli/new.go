package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/starter"
)

func newCommand() *cobra.Command {
	var language string
	cmd := &cobra.Command{
		Use:   "new GAME NAME | new skin DIR | new course DIR",
		Short: "Write a starter bot that already plays, a skin to repaint, or the Pacman course's hand-out",
		Example: `  botcade new pacman mybot --lang python
  botcade new course homework/ --lang cpp`,
		Args:              needArgs(2, 2),
		ValidArgsFunction: completeNew,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch args[0] {
			case "skin":
				return newSkin(cmd, args[1])
			case "course":
				return newCourse(cmd, args[1], language)
			default:
				return newBot(cmd, args[0], args[1], language)
			}
		},
	}
	cmd.Flags().StringVar(&language, "lang", "go",
		"the bot's language: go, c, cpp, python, java, rust or javascript; the course's: go or cpp")
	return cmd
}

func newSkin(cmd *cobra.Command, dir string) error {
	skin, err := files.ReadTree(imgs.Files)
	if err != nil {
		return err
	}
	advice := fmt.Sprintf("Repaint its files, and see them change as you save:\n  botcade play pacman --skin %q", dir)
	return writeFolder(cmd, dir, skin, advice)
}

func newCourse(cmd *cobra.Command, dir, language string) error {
	var content files.Tree
	var err error
	switch language {
	case "go":
		content, err = handout.Files()
	case "cpp":
		content, err = handout.CPPFiles()
	default:
		return usagef("--lang must be go or cpp for the course, not %q", language)
	}
	if err != nil {
		return err
	}
	return writeFolder(cmd, dir, content, "Its README.md tells the students what to do.")
}

func newBot(cmd *cobra.Command, gameName, name, language string) error {
	g, err := findGame(gameName)
	if err != nil {
		return err
	}
	languages := starter.Languages(g)
	if !slices.Contains(languages, language) {
		return usagef("--lang must be one of %s, not %q", strings.Join(languages, ", "), language)
	}
	written, err := starter.Write(g, name, language)
	if err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Try it:\n  %s\n", written.File, written.Try)
	return nil
}

func writeFolder(cmd *cobra.Command, dir string, content files.Tree, advice string) error {
	present, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(present) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	if err := content.Write(dir); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. %s\n", dir, advice)
	return nil
}
