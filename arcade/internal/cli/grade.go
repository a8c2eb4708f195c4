package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/botcade/botcade/internal/course"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/jobs"
)

type gradeFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	staff   []string
	forget  []string
	newSeed bool

	out, roster, gradescope string
	jobs                    int
}

// shownGradeFlags are what the help lists. The other flags of a series are for other games, and are refused.
var shownGradeFlags = []string{
	"out", "roster", "gradescope", "jobs", "staff", "seed", "bot-seed", "new-seed", "forget", "map",
	"move-time", "margin", "start-time", "memory", "ponder", "sandbox",
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade [HAND-INS] [--out DIR]",
		Short: "Mark a class's Pacman hand-ins, or your own folder",
		Long: `Mark a class's Pacman hand-ins, or your own folder.

HAND-INS is a class, as a folder or as one ZIP file, or else a single hand-in.
Marking into a DIR that has marks adds to them. It keeps what you have typed,
and uses the seed and the other settings of the first run. With no HAND-INS,
it only takes in what you have typed, and renews the pages.`,
		Example: `  botcade grade .
  botcade grade handins.zip --out marks --roster class.csv
  botcade grade late/ --out marks --new-seed`,
		Args: needArgs(0, 1),
		RunE: f.run,
	}
	f.series.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addToContest(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.out, "out", "", "the `DIR` for the marks; a single hand-in needs none")
	flags.StringVar(&f.roster, "roster", "", "a CSV `FILE` of the class, from a course platform")
	flags.StringVar(&f.gradescope, "gradescope", "",
		"write a single hand-in's marks to `FILE`, as Gradescope's results.json")
	flags.StringSliceVar(&f.staff, "staff", defaultStaff(), "the two AIs of the bonus games, as `A,B`")
	flags.BoolVar(&f.newSeed, "new-seed", false, "mark new and changed hand-ins on a seed that no student has seen")
	flags.StringArrayVar(&f.forget, "forget", nil, "first remove the row called `NAME` and its pages; may be repeated")
	flags.IntVar(&f.jobs, "jobs", defaultGradeJobs(), "how many hand-ins to mark at once")

	flags.VisitAll(func(flag *pflag.Flag) { flag.Hidden = !slices.Contains(shownGradeFlags, flag.Name) })
	flags.Lookup("seed").Usage = "the first seed (default: that of --out, or else drawn and printed)"
	flags.Lookup("map").Usage = "a map `FILE` for the AIs to play on; may be repeated (default maps/sprout.txt)"
	flags.Lookup("move-time").Usage = "the limit for one decision, as `D` (default 100ms)"
	flags.Lookup("margin").Usage = "how late an answer may be (default: not at all)"
	flags.Lookup("start-time").Usage = "how long an AI may take to get ready, as `D` (default 2s)"
	return cmd
}

// defaultGradeJobs uses every core on Linux, where no AI is charged for the time that it waits for one.
func defaultGradeJobs() int {
	if runtime.GOOS == "linux" {
		return runtime.GOMAXPROCS(0)
	}
	return jobs.Default()
}

func (f *gradeFlags) run(cmd *cobra.Command, args []string) (err error) {
	asked, err := f.readSettings(cmd)
	if err != nil {
		return err
	}
	var leaveOut []string
	for _, own := range []string{f.out, f.roster} {
		if own != "" {
			leaveOut = append(leaveOut, own)
		}
	}
	class, err := f.findHandIns(args, leaveOut)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, class.Close()) }()
	for _, skipped := range class.Skipped {
		cmd.PrintErrln("note:", skipped)
	}

	out, err := f.chooseOut(args, class)
	if err != nil {
		return err
	}
	term, err := course.OpenTerm(out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Close()) }()

	run, err := f.planRun(cmd, term, asked, slices.Concat(args, []string{out}, leaveOut, f.series.maps))
	if err != nil {
		return err
	}
	run.Class = class
	return f.grade(cmd, term, run)
}

// findHandIns returns an empty class if there is no argument, and the marks are only to be brought up to date.
func (f *gradeFlags) findHandIns(args, leaveOut []string) (*handin.Class, error) {
	if len(args) > 0 {
		return handin.Find(args[0], leaveOut...)
	}
	if _, err := os.Stat(filepath.Join(f.out, gradebook.SheetFile)); f.out == "" || err != nil {
		return nil, usagef("name the hand-ins to mark, or an --out that has marks")
	}
	return &handin.Class{}, nil
}

// chooseOut gives a student who checks their own folder a place in the cache, so that nothing is added to their work.
func (f *gradeFlags) chooseOut(args []string, class *handin.Class) (string, error) {
	switch {
	case f.gradescope != "" && !class.Single:
		return "", usagef("--gradescope is for a single hand-in, not a class")
	case f.out != "":
		return f.out, nil
	case !class.Single || f.roster != "":
		return "", usagef("--out DIR is needed, to say where a class's marks go")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w; say with --out where the marks go", err)
	}
	whole, err := filepath.Abs(args[0])
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256([]byte(whole))
	return filepath.Join(cache, "botcade", "marks", fmt.Sprintf("%x", sum[:4])), nil
}

func (f *gradeFlags) grade(cmd *cobra.Command, term *course.Term, run course.Run) error {
	printer := newMarksPrinter(cmd, len(run.Class.HandIns), f.out != "")
	run.Done = printer.printLine
	outcome, err := term.Grade(cmd.Context(), run)
	printer.bar.clear()
	// Some remarks are made only once, so even a run that fails must show them.
	printer.printRemarks(outcome)
	if err != nil {
		return err
	}
	if run.Class.Single {
		if err := printer.printParts(term); err != nil {
			return err
		}
	}
	printer.printEnd(term)
	if f.gradescope != "" {
		return term.WriteGradescope(f.gradescope, printer.last)
	}
	return nil
}
