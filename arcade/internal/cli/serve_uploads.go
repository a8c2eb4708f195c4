package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/docker/go-units"
	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ladder"
	"github.com/botcade/botcade/internal/process"
)

// uploadFlags are the flags of `serve` for uploads and for the teacher.
type uploadFlags struct {
	on           bool
	config       ladder.UploadConfig
	teacherToken string
}

func (f *uploadFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&f.on, "uploads", false, "take entries from the page and from submit, and play them in the sandbox")
	flags.Func("upload-size", "the largest upload, as a `SIZE` (default 16MB)", sizeSetter(&f.config.MaxBytes))
	flags.Func("upload-disk", "the room for all uploads and their builds, as a `SIZE` (default 8GB)",
		sizeSetter(&f.config.MaxDisk))
	flags.DurationVar(&f.config.Every, "upload-every", ladder.DefaultUploadEvery,
		"how often a name may upload, after its first 10 times")
	flags.StringVar(&f.teacherToken, "teacher-token", "",
		"the word for the teacher's page (default: $BOTCADE_TEACHER_TOKEN, or one drawn and kept in DIR)")
}

func sizeSetter(size *int64) func(string) error {
	return func(text string) error {
		parsed, err := units.RAMInBytes(text)
		// A smaller number was most likely meant in megabytes.
		if err != nil || parsed < units.KiB || parsed > units.PiB {
			return errors.New("it takes a size with a unit, such as 16MB or 2GB")
		}
		*size = parsed
		return nil
	}
}

// check comes before anything is written, so that a server which is refused leaves no folder behind.
func (f *uploadFlags) check(cmd *cobra.Command) error {
	for _, name := range []string{"upload-size", "upload-disk", "upload-every"} {
		if cmd.Flags().Changed(name) && !f.on {
			return usagef("--%s needs --uploads", name)
		}
	}
	if !f.on {
		return nil
	}
	if f.config.Every <= 0 {
		return usagef("--upload-every must be more than zero")
	}
	if cmd.Flag("sandbox").Value.String() == "false" {
		return usagef("--uploads runs strangers' code, so it cannot go with --sandbox=false")
	}
	if err := process.CheckSandbox(cmd.Context()); err != nil {
		return fmt.Errorf("--uploads runs strangers' code, so it needs the sandbox, but %w", err)
	}
	return nil
}

// applyTo needs a server that has its class's token.
func (f *uploadFlags) applyTo(server *ladder.Server) error {
	server.TeacherToken = cmp.Or(f.teacherToken, os.Getenv("BOTCADE_TEACHER_TOKEN"))
	if server.TeacherToken == "" {
		var err error
		if server.TeacherToken, err = keptSecret(filepath.Join(server.Dir, "teacher-token")); err != nil {
			return err
		}
	}
	if server.TeacherToken == server.Token {
		return usagef("the teacher's token must differ from the class's")
	}
	if f.on {
		f.config.FindRecipe = findHandInRecipe
		server.Uploads = &f.config
	}
	return nil
}

// printAddresses adds to the lines with which a server starts.
func (f *uploadFlags) printAddresses(cmd *cobra.Command, page *url.URL, server *ladder.Server) {
	out := cmd.OutOrStdout()
	if f.on {
		fmt.Fprintf(out, "Submit: botcade submit '%s' GAME NAME=PATH, or %s\n", page, page.JoinPath("upload"))
	}
	teacher := page.JoinPath("teacher")
	teacher.RawQuery = url.Values{"token": {server.TeacherToken}}.Encode()
	fmt.Fprintf(out, "Teacher (keep this from the class): %s\n", teacher)
}

// findHandInRecipe builds a hand-in of the Pacman course by its AI for four players, as a tournament does.
func findHandInRecipe(g *gamedef.Game, path string) entry.Recipe {
	if g != pacman.Game {
		return nil
	}
	_, entries, readErr := readClass(path, "")
	if readErr == nil && (len(entries) != 1 || !entries[0].isHomework(homework.AI22)) {
		return nil
	}
	return func(ctx context.Context, confinement process.Confinement) (entry.Program, error) {
		if err := cmp.Or(readErr, ctx.Err()); err != nil {
			return entry.Program{}, err
		}
		program, err := buildHomework(ctx, homework.NewBuilder(confinement), entries[0].code, homework.AI22)
		notes := append([]string{"plays by its " + homework.AI22.Title()}, entries[0].notes...)
		program.Note = strings.Join(notes, "; ")
		return program, err
	}
}
