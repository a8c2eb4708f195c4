package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/grade"
	"github.com/botcade/botcade/internal/report"
)

func gradeCommand(library assets.Library) *cobra.Command {
	class := grade.Class{Library: library}
	var flags seriesFlags
	staff := []string{"ai2-2", "champion"}
	if !games.Pacman.HasBot("champion") {
		// A hand-out has no champion, so there the bonus is only practice.
		staff[1] = "ai2-2"
	}
	cmd := &cobra.Command{
		Use:   "grade FOLDER --out DIR",
		Short: "Mark a class's Pacman hand-ins, or your own folder",
		Example: `  botcade grade handins/ --out marks/
  botcade grade . --out ../marks`,
		Args: needArgs(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(staff) != 2 || class.Jobs < 1 || class.Jobs > maxJobs {
				return usagef("--staff takes two players, and --jobs must be from 1 to %d", maxJobs)
			}
			class.Folder, class.Log = args[0], cmd.ErrOrStderr()
			if class.Series, err = flags.series(cmd, library, games.Pacman); err != nil {
				return err
			}
			if class.Confinement, err = confinement(cmd, append([]string{class.Folder, class.Out}, flags.maps...)...); err != nil {
				return err
			}
			flags.hosting.Confinement = class.Confinement
			if class.Staff, err = flags.bots(cmd, games.Pacman, staff); err != nil {
				return err
			}
			out, done := cmd.OutOrStdout(), 0
			cmd.PrintErrf("marking from seed %d\n", class.Series.Seed)
			class.Done = func(sheet *grade.Sheet, of int) {
				done++
				fmt.Fprintf(out, "%d/%d %q: %s\n", done, of, sheet.Name, strings.TrimSpace(fmt.Sprint(report.Number(sheet.Total()), " marks  ", sheet.Problem, strings.Join(sheet.Flags, "; "))))
			}
			if err := class.Grade(cmd.Context()); err != nil {
				return err
			}
			fmt.Fprintf(out, "The marks are in %s, and the reasons in %s\n", filepath.Join(class.Out, "grades.csv"), filepath.Join(class.Out, "students"))
			return nil
		},
	}
	flags.addTo(cmd)
	addSandboxFlag(cmd, true)
	addOutFlag(cmd, &class.Out)
	cmd.Flags().StringSliceVar(&staff, "staff", staff, "the two AIs of the bonus games, as `A,B`")
	cmd.Flags().IntVar(&class.Jobs, "jobs", contest.DefaultJobs(), "how many hand-ins to mark at once")
	return cmd
}
