package cli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/tournament"
)

func reportCommand() *cobra.Command {
	var out string
	var pgn contestPGNFlag
	cmd := &cobra.Command{
		Use:     "report DIR... --out DIR",
		Short:   "Merge a tournament's shards, and write its standings and report",
		Example: "  botcade report shards/* --out results/",
		Args:    needArgs(1, anyNumber),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder, err := store.Open(out)
			if err != nil {
				return err
			}
			return errors.Join(mergeShards(cmd, args, folder, pgn), folder.Close())
		},
	}
	pgn.addTo(cmd)
	addOutFlag(cmd, &out)
	return cmd
}

func mergeShards(cmd *cobra.Command, shardDirs []string, folder *store.Folder, pgn contestPGNFlag) error {
	merged, err := tournament.Merge(shardDirs, folder)
	if err != nil {
		return err
	}
	if err := publish(cmd.OutOrStdout(), folder.Dir, &merged.Plan, merged.Problems); err != nil {
		return err
	}
	if err := pgn.write(cmd, merged.Plan.Game, folder, shardDirs); err != nil {
		return err
	}
	if len(merged.Problems) > 0 {
		return errors.New(strings.Join(merged.Problems, "\n  and "))
	}
	return nil
}

// publish writes a contest's report into its folder, and prints the standings.
func publish(out io.Writer, dir string, plan *store.Plan, problems []string) error {
	g, err := catalog.Find(plan.Game)
	if err != nil {
		return err
	}
	// The standings are worth printing even if a file cannot be written, as when a spreadsheet has it open.
	standings, notes, writeErr := report.Write(g, dir, plan, problems)
	if standings == nil {
		return writeErr
	}
	if err := printStandings(out, standings); err != nil {
		return err
	}
	for _, note := range notes {
		fmt.Fprintf(out, "\n%s\n", note)
	}
	if writeErr != nil {
		return writeErr
	}
	_, err = fmt.Fprintf(out, "\nThe report is %s\n", filepath.Join(dir, "index.html"))
	return err
}

func printStandings(out io.Writer, standings []report.Standing) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	header := "rank\tname\tpoints"
	for _, cell := range report.RoundsColumns(standings) {
		header += "\t" + cell.Column
	}
	header += "\tgames\tpoints a game (95%)\tfaults"
	if report.AnyRated(standings) {
		header += "\trating (95%)"
	}
	fmt.Fprintln(table, header)
	for _, s := range standings {
		cells := append([]string{s.Place(), s.Name, report.Number(s.Points)}, s.RoundsTexts()...)
		fmt.Fprintf(table, "%s\t%d\t%s\t%d", strings.Join(cells, "\t"), s.Games, s.PerGame(), s.Faults)
		if s.Rating != nil {
			fmt.Fprintf(table, "\t%s", s.Rating)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
