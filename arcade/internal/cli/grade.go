package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/report"
)

type gradeFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	out     string
	staff   []string
	jobs    int
}

func gradeCommand() *cobra.Command {
	var flags gradeFlags
	cmd := &cobra.Command{
		Use:   "grade FOLDER --out DIR",
		Short: "Mark a class's Pacman hand-ins, or your own folder",
		Example: `  botcade grade handins/ --out marks/
  botcade grade . --out ../marks`,
		Args: needArgs(1, 1),
		RunE: flags.run,
	}
	flags.series.addTo(cmd)
	flags.players.addTo(cmd)
	flags.sandbox.addToContest(cmd)
	addOutFlag(cmd, &flags.out)
	cmd.Flags().StringSliceVar(&flags.staff, "staff", defaultStaff(), "the two AIs of the bonus games, as `A,B`")
	cmd.Flags().IntVar(&flags.jobs, "jobs", jobs.Default(), "how many hand-ins to mark at once")
	return cmd
}

func defaultStaff() []string {
	if pacman.Game.Bots.Has("champion") {
		return []string{"ai2-2", "champion"}
	}
	// A hand-out has no champion, so there the bonus games are only practice.
	return []string{"ai2-2", "ai2-2"}
}

func (f *gradeFlags) run(cmd *cobra.Command, args []string) error {
	class, err := f.read(cmd, args[0])
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	marked := 0
	class.Done = func(sheet *course.Sheet, of int) {
		marked++
		remarks := sheet.Problem + strings.Join(sheet.Flags, "; ")
		line := fmt.Sprintf("%d/%d %q: %s marks  %s", marked, of, sheet.Name, report.Number(sheet.Total()), remarks)
		fmt.Fprintln(out, strings.TrimSpace(line))
	}
	if warning := class.Series.SeedWarning(); warning != "" {
		warn(cmd, warning)
	}
	cmd.PrintErrf("marking with %s\n", class.Series.SeedFlags())
	if err := class.Grade(cmd.Context()); err != nil {
		return err
	}
	fmt.Fprintf(out, "The marks are in %s, and the reasons in %s\n",
		filepath.Join(f.out, "grades.csv"), filepath.Join(f.out, "students"))
	return nil
}

func (f *gradeFlags) read(cmd *cobra.Command, folder string) (course.Class, error) {
	class := course.Class{Folder: folder, Out: f.out, Jobs: f.jobs, Log: cmd.ErrOrStderr()}
	if len(f.staff) != 2 || f.jobs < 1 || f.jobs > jobs.Max {
		return class, usagef("--staff takes two players, and --jobs must be from 1 to %d", jobs.Max)
	}
	if err := f.series.refuseOddsAndDraws(cmd); err != nil {
		return class, err
	}
	var err error
	class.Series, err = f.series.readForContest(cmd, pacman.Game)
	if err != nil {
		return class, err
	}
	hidden := append([]string{folder, f.out}, f.series.maps...)
	err = f.players.confine(cmd, &f.sandbox, hidden)
	if err != nil {
		return class, err
	}
	class.Entries = f.players.config
	class.Staff, err = f.players.resolveBots(cmd, pacman.Game, f.staff)
	return class, err
}
