package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/tournament"
)

type tournamentFlags struct {
	series     seriesFlags
	players    playerFlags
	sandbox    sandboxFlag
	pgn        contestPGNFlag
	format     formatFlags
	tournament tournament.Tournament
	out, shard string
	json       bool
}

func tournamentCommand() *cobra.Command {
	var f tournamentFlags
	cmd := &cobra.Command{
		Use:   "tournament GAME PLAYER...|FOLDER --out DIR",
		Short: "Run a whole contest; the same command resumes it",
		Long: "Run a whole contest; the same command resumes it. " +
			"Each program, source file, folder or ZIP in FOLDER is an entrant; " +
			"NAME=FOLDER enters it as one.\n\n" +
			"The Pacman course's hand-ins, in a folder or in one ZIP, play by their AI 2-2, " +
			"or with --players 1 by their AI 1-2.\n\n" + playerHelp,
		Example: `  botcade tournament ballfight entries/ --map hidden.bm --out results/
  botcade tournament pacman entries/ --against ai2-2,ai2-1,random --games 8 --out results/
  botcade tournament pacman class.zip --out results/
  botcade tournament ataxx entries/ --format knockout --seeding results/ --top 8 --out final/`,
		Args:              needArgs(2, anyNumber),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              f.run,
	}
	f.series.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addToContest(cmd)
	f.pgn.addTo(cmd)
	f.format.addTo(cmd, &f.tournament)
	addOutFlag(cmd, &f.out)

	flags := cmd.Flags()
	t := &f.tournament
	flags.IntVar(&t.Games, "games", 0, "games for each pairing on each map (default: one in each seat)")
	flags.IntVar(&t.Jobs, "jobs", jobs.Default(), "how many games to play at once")
	flags.IntVar(&t.Seats, "players", 0,
		"Pacman: 1 for a leaderboard, 4 for tables (default: 4 for a class, or if there are that many entrants)")
	flags.StringSliceVar(&t.Against, "against", nil, "a gauntlet: each entrant plays only these opponents, as `A,B`")
	flags.StringVar(&f.shard, "shard", "1/1", "play only part `I/N` of the games; needs --seed")
	flags.BoolVar(&f.json, "json", false, "print one JSON line a game, and nothing else")
	return cmd
}

func (f *tournamentFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.read(cmd, args[0], args[1:]); err != nil {
		return err
	}
	folder, err := store.Open(f.out)
	if err != nil {
		return err
	}
	return errors.Join(f.play(cmd, folder), folder.Close())
}

// read fills in the parts of the tournament that no flag sets directly.
func (f *tournamentFlags) read(cmd *cobra.Command, gameName string, players []string) error {
	t := &f.tournament
	g, err := findGame(gameName)
	if err != nil {
		return err
	}
	t.Shard, t.Shards, err = parseShard(f.shard)
	if err != nil {
		return err
	}
	if err := f.check(cmd, g); err != nil {
		return err
	}
	if err := f.format.read(cmd, g, t, f.out); err != nil {
		return err
	}
	t.Series, err = f.series.readForContest(cmd, g)
	if err != nil {
		return err
	}
	t.SeedGiven = cmd.Flags().Changed("seed")
	t.Players = players
	t.Log = cmd.ErrOrStderr()
	if err := f.players.confine(cmd, &f.sandbox, f.hiddenPaths(players)); err != nil {
		return err
	}
	t.Entries = f.players.config
	if g == pacman.Game {
		return enterClasses(cmd.Context(), t, f.out)
	}
	return nil
}

func parseShard(text string) (shard, shards int, err error) {
	shardText, shardsText, _ := strings.Cut(text, "/")
	shard, shardErr := strconv.Atoi(shardText)
	shards, shardsErr := strconv.Atoi(shardsText)
	if shardErr != nil || shardsErr != nil || shard < 1 || shard > shards || shards > store.MaxShards {
		return 0, 0, usagef("--shard takes I/N with I from 1 to N, such as 2/8, not %q", text)
	}
	return shard, shards, nil
}

func (f *tournamentFlags) check(cmd *cobra.Command, g *gamedef.Game) error {
	t := &f.tournament
	given := cmd.Flags().Changed
	switch {
	case given("shard") && !given("seed"):
		return usagef("--shard needs --seed, so that all shards play the same tournament")
	case given("games") && t.Games < 1, t.Jobs < 1, t.Jobs > jobs.Max:
		return usagef("--games must be at least 1, and --jobs from 1 to %d", jobs.Max)
	case given("players") && !g.Allows(t.Seats):
		return usageError{g.CheckSeats(t.Seats)}
	case t.Seats == 1 && len(t.Against) > 0:
		return usagef("--against needs a game with rivals")
	}
	return nil
}

// hiddenPaths are what no entry may see: the other entries, the maps and the results.
func (f *tournamentFlags) hiddenPaths(players []string) []string {
	entries := entry.PathsOf(slices.Concat(players, f.tournament.Against))
	hidden := slices.Concat(entries, f.series.maps, []string{f.out})
	if f.format.seedingDir != "" {
		hidden = append(hidden, f.format.seedingDir)
	}
	return hidden
}

func (f *tournamentFlags) play(cmd *cobra.Command, folder *store.Folder) error {
	t := &f.tournament
	if err := f.pgn.prepare(t.Series.Game); err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	jsonLines := json.NewEncoder(io.Discard)
	if f.json {
		jsonLines = json.NewEncoder(out)
		out = io.Discard
	}
	bar := newProgress(1)
	t.Started = func(games int) {
		bar.clear()
		bar = newProgress(games)
	}
	t.Played = func(result *store.Result) error {
		bar.step()
		return jsonLines.Encode(result)
	}
	plan, runErr := t.Run(cmd.Context(), folder)
	bar.clear()
	if plan == nil {
		return runErr
	}

	pgnErr := f.pgn.write(cmd, plan.Game, folder, nil)

	var problems []string
	if t.Shards > 1 {
		problems = append(problems, "This is only shard "+f.shard+". `botcade report` puts the shards together.")
	}
	if runErr == nil {
		return errors.Join(pgnErr, publish(out, f.out, plan, problems))
	}
	problems = append(problems, "The run was cut short. The same command resumes it.")
	runErr = fmt.Errorf("%w; the same command resumes the tournament", runErr)
	return errors.Join(runErr, pgnErr, publish(out, f.out, plan, problems))
}
