package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/contest"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

func checkCommand(library assets.Library) *cobra.Command {
	var flags seriesFlags
	cmd := &cobra.Command{
		Use:   "check FILE|DIR... | check GAME PLAYER",
		Short: "Check maps and skins, or try a bot",
		Example: `  botcade check maps/custom_map.txt imgs_custom/
  botcade check pacman ./bot.py`,
		Args: needArgs(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			if g, err := games.Find(args[0]); err == nil && len(args) == 2 {
				return checkBot(cmd, library, &flags, g, args[1])
			}
			var failures []error
			for _, name := range args {
				failures = append(failures, checkPath(cmd.OutOrStdout(), library, name))
			}
			return errors.Join(failures...)
		},
	}
	flags.addTo(cmd)
	return cmd
}

func checkPath(out io.Writer, library assets.Library, name string) error {
	var summary string
	var problems []string
	if _, err := library.Dir(name); err == nil {
		_, report, err := library.Skin(name)
		if err != nil {
			return err
		}
		summary = fmt.Sprintf("a skin of %s, %d unlike the default's", sprites.Count(len(report.Own), "image"), len(report.Changed))
		for _, note := range report.Notes {
			summary += "\n  note: " + note
		}
		if problems = report.Problems; len(report.Own) == 0 {
			problems = append(problems, "it holds no image that the game uses; name the files as those in imgs/")
		}
	} else {
		file, err := readAnyMap(library, name)
		if err != nil {
			return err
		}
		summary, problems = file.Summary, file.Problems
	}
	fmt.Fprintf(out, "%s: %s\n", name, summary)
	if len(problems) > 0 {
		return fmt.Errorf("%s: %s", name, strings.Join(problems, "\n  and "))
	}
	return nil
}

// readAnyMap takes a map of any game, whatever it is called. If it is none, its extension picks the error.
func readAnyMap(library assets.Library, name string) (games.MapFile, error) {
	var likeliest error
	for _, g := range games.All() {
		file, err := g.ReadMapFile(library, name, nil)
		if err == nil {
			return file, nil
		}
		if likeliest == nil || strings.EqualFold(filepath.Ext(name), g.MapExtension) {
			likeliest = err
		}
	}
	return games.MapFile{}, likeliest
}

// checkBot plays a game for each number of players, against random.
func checkBot(cmd *cobra.Command, library assets.Library, flags *seriesFlags, g *games.Game, player string) error {
	out := cmd.OutOrStdout()
	series, err := flags.series(cmd, library, g)
	if err != nil {
		return err
	}
	if series.Limits.Clock > 0 && !cmd.Flags().Changed("clock") {
		// A whole game's clock would make the check take minutes.
		series.Limits.Clock, series.Limits.Increment = 5*time.Second, 50*time.Millisecond
	}
	for _, seats := range g.Seats {
		entrants, err := flags.bots(cmd, g, append([]string{player}, slices.Repeat([]string{"random"}, seats-1)...))
		if err != nil {
			return err
		}
		record, err := referee.Play(cmd.Context(), series.Fixture(0, entrants))
		referee.Release(entrants)
		if err != nil {
			return err
		}
		me := record.Players[0]
		fmt.Fprintf(out, "%s: %s, seed %d: score %d, %s, %s, slowest decision %.2f ms\n", me.Name, sprites.Count(seats, "player"),
			series.Seed, me.Score, sprites.Ordinal(me.Rank), sprites.Count(me.Faults, "fault"), contest.Slowest(record, me.Seat).Seconds()*1000)
		if me.Faults > 0 {
			contest.TallyFaults(record, me.Seat).Print(out, me.Name)
			return fmt.Errorf("%s made faults; their causes are listed above", me.Name)
		}
	}
	return nil
}
