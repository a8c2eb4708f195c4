package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/analysis/sheet"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/sprites"
)

const (
	maxEffort = 100
	maxWorst  = 30
)

type analyseFlags struct {
	json, summary, all  bool
	player, png, skin   string
	worst, effort, jobs int
}

func analyseCommand() *cobra.Command {
	var f analyseFlags
	cmd := &cobra.Command{
		Use:     "analyse RECORD",
		Aliases: []string{"analyze"},
		Short:   "Find out why a recorded game was lost",
		Long: `Find out why a recorded game was lost.

In Ataxx and BallFight, the champion judges every move. In Pacman, it shows where the time and
the points went. The work is fixed, so a record always gets the same analysis.`,
		Example: `  botcade analyse games/ataxx-0001-seed1.json
  botcade analyse games/ataxx-0001-seed1.json --player mybot --png worst.png
  botcade analyse games/pacman-0001-seed1.json --json`,
		Args: needArgs(1, 1),
		RunE: f.run,
		// It has nothing to tidy up.
		Annotations: map[string]string{diesOnSignal: "true"},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print a line of JSON for each decision")
	flags.BoolVar(&f.summary, "summary", false, "with --json, print a line for each player instead")
	flags.BoolVar(&f.all, "all", false, "list every move of Ataxx or BallFight too")
	flags.StringVar(&f.player, "player", "", "speak only of the player called `NAME`")
	flags.StringVar(&f.png, "png", "", "write the graph and the worst moves, or the heat maps, to `OUT`")
	flags.IntVar(&f.worst, "worst", 3, "single out up to `N` moves")
	flags.IntVar(&f.effort, "effort", 1, "search `N` times as much")
	flags.IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "how many cores to use")
	addSkinFlag(cmd, &f.skin)
	return cmd
}

func (f *analyseFlags) check() error {
	switch {
	case f.effort < 1 || f.effort > maxEffort:
		return usagef("--effort must be from 1 to %d", maxEffort)
	case f.worst < 1 || f.worst > maxWorst:
		return usagef("--worst must be from 1 to %d", maxWorst)
	case f.jobs < 1 || f.jobs > jobs.Max:
		return usagef("--jobs must be from 1 to %d", jobs.Max)
	case f.summary && !f.json:
		return usagef("--summary needs --json")
	default:
		return nil
	}
}

func (f *analyseFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.check(); err != nil {
		return err
	}
	s, err := f.openSheet(args[0])
	if err != nil {
		return err
	}
	// A bad skin is reported before the wait.
	var skin *sprites.Skin
	if f.png != "" {
		if skin, err = loadSkin(cmd, f.skin); err != nil {
			return err
		}
	}
	onlyDecisions := f.json && !f.summary && f.png == ""
	if analysis.HasVerdicts(s.Game) || !onlyDecisions {
		bar := newProgress(s.Steps())
		err := s.Fill(cmd.Context(), bar.step)
		bar.clear()
		if err != nil {
			return err
		}
	}
	if err := f.print(cmd, s, args[0]); err != nil || f.png == "" {
		return err
	}
	var data bytes.Buffer
	if err := png.Encode(&data, s.Image(skin)); err != nil {
		return err
	}
	return files.Replace(f.png, data.Bytes())
}

func (f *analyseFlags) openSheet(path string) (*sheet.Sheet, error) {
	playback, err := openRecord(path)
	if err != nil {
		return nil, err
	}
	if playback.Game.Analysis == nil {
		return nil, fmt.Errorf("%s: a game of %s cannot be analysed", path, playback.Game.Title)
	}
	seat, err := seatNamed(playback.Record, f.player)
	if err != nil {
		return nil, err
	}
	return &sheet.Sheet{
		Game:     playback.Game,
		Record:   playback.Record,
		Seat:     seat,
		Worst:    f.worst,
		Settings: analysis.Settings{Effort: f.effort, Jobs: f.jobs},
	}, nil
}

func seatNamed(record *game.Record, name string) (int, error) {
	if name == "" {
		return analysis.AnySeat, nil
	}
	seat := slices.Index(record.Names(), name)
	if seat < 0 {
		return 0, usagef("the record has no player %q; it has %s", name, strings.Join(record.Names(), ", "))
	}
	return seat, nil
}

func (f *analyseFlags) print(cmd *cobra.Command, s *sheet.Sheet, path string) error {
	out := cmd.OutOrStdout()
	switch {
	case f.summary:
		return s.WritePlayers(out)
	case f.json:
		return s.WriteDecisions(cmd.Context(), out)
	}
	if err := s.WriteText(out, f.all); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "\nTo watch decision N: botcade replay %s --from N\n", asArgument(path))
	return err
}
