package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

type checkFlags struct {
	series  seriesFlags
	players playerFlags
	sandbox sandboxFlag
	// contestClock is set while the clock is shorter than that.
	contestClock time.Duration
	levelTime    time.Duration
	// recordDir is where a game that went wrong is kept. It may be empty.
	recordDir string
	// firstSeed is the one that was given or drawn. With it, a second check plays the same games.
	firstSeed int64
}

func checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check FILE|DIR... | check GAME PLAYER",
		Short: "Check maps, skins and stages, or try a bot as a contest would run it",
		Example: `  botcade check maps/custom_map.txt imgs_custom/
  botcade check lesson1/first.stage
  botcade check pacman ./bot.py`,
		Args:              needArgs(1, anyNumber),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              flags.run,
	}
	flags.series.addTo(cmd)
	flags.players.addTo(cmd)
	flags.sandbox.addToContest(cmd)
	cmd.Flags().DurationVar(&flags.levelTime, "level-time", defaultLevelTime,
		"spend about `D` at most on finding the level that a bot plays like; 0 leaves that out")
	cmd.Flags().StringVar(&flags.recordDir, "record", "", "keep the game that fails the check in the folder `DIR`")
	return cmd
}

func (f *checkFlags) run(cmd *cobra.Command, args []string) error {
	if g, err := catalog.Find(args[0]); err == nil && len(args) == 2 {
		if career.IsStageFile(args[1]) {
			return checkStages(cmd, []*gamedef.Game{g}, args[1])
		}
		return f.checkBot(cmd, g, args[1])
	}
	var failures []error
	for _, name := range args {
		if career.IsStagePath(name) {
			failures = append(failures, checkStages(cmd, catalog.All(), name))
		} else {
			failures = append(failures, checkPath(cmd.OutOrStdout(), name))
		}
	}
	return errors.Join(failures...)
}

// checkPath checks a folder as a skin, and a file as a map.
func checkPath(out io.Writer, name string) error {
	check := checkMap
	if _, err := assets.Dir(name); err == nil {
		check = checkSkin
	}
	summary, problems, err := check(name)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: %s\n", name, summary)
	if len(problems) > 0 {
		return fmt.Errorf("%s: %s", name, strings.Join(problems, "\n  and "))
	}
	return nil
}

func checkSkin(name string) (summary string, problems []string, err error) {
	_, report, err := assets.Skin(name)
	if err != nil {
		return "", nil, err
	}
	images := sprites.Count(len(report.Own), "image")
	summary = fmt.Sprintf("a skin of %s, %d unlike the default's", images, len(report.Changed))
	for _, note := range report.Notes {
		summary += "\n  note: " + note
	}
	problems = report.Problems
	if len(report.Own) == 0 {
		problems = append(problems, "it holds no image that the game uses; name the files as those in imgs/")
	}
	return summary, problems, nil
}

// checkMap takes a map of any game, whatever the file is called. If no game can read it, the error is that of the
// game which the file's extension points to.
func checkMap(name string) (summary string, problems []string, err error) {
	var likeliest error
	for _, g := range catalog.All() {
		file, err := schedule.ReadMapFile(g, name, nil)
		if err == nil {
			return file.Summary, file.Problems, nil
		}
		if likeliest == nil || g.Maps.Matches(name) {
			likeliest = err
		}
	}
	return "", nil, likeliest
}
