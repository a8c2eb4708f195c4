package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
)

// defaultStaff is empty in a hand-out, where those bots are missing or blank. The bonus is then left out.
func defaultStaff() []string {
	if pacman.Game.Bots.Has("champion") {
		return []string{"ai2-2", "champion"}
	}
	return nil
}

// readSettings returns the settings that the flags and their defaults give. The staff have no hashes yet.
func (f *gradeFlags) readSettings(cmd *cobra.Command) (course.Settings, error) {
	given := cmd.Flags().Changed
	switch {
	case given("staff") && len(f.staff) != 2:
		return course.Settings{}, usagef("--staff takes two players, as A,B")
	case f.jobs < 1 || f.jobs > jobs.Max:
		return course.Settings{}, usagef("--jobs must be from 1 to %d", jobs.Max)
	case f.newSeed && given("seed"):
		return course.Settings{}, usagef("--new-seed draws the seed itself; leave out --seed")
	}
	if err := f.series.refuseOddsAndDraws(cmd); err != nil {
		return course.Settings{}, err
	}
	series, err := f.series.readForContest(cmd, pacman.Game)
	if err != nil {
		return course.Settings{}, err
	}
	settings := course.SettingsOf(series)
	settings.StartTime = f.players.config.StartTime
	settings.Memory = f.players.config.Confinement.Memory
	settings.Ponder = f.players.config.Confinement.Ponder
	for _, player := range f.staff {
		settings.Staff = append(settings.Staff, course.StaffBot{Player: withWholePath(player)})
	}
	return settings, nil
}

// withWholePath lets a later run find a staff bot's file from any folder.
func withWholePath(player string) string {
	_, spec := entry.SplitPlayer(player)
	if _, err := os.Stat(spec); err != nil || pacman.Game.Bots.Has(spec) {
		return player
	}
	whole, err := filepath.Abs(spec)
	if err != nil {
		return player
	}
	return strings.TrimSuffix(player, spec) + whole
}

// override returns some settings, changed by only those flags that were given.
func (f *gradeFlags) override(cmd *cobra.Command, settings, asked course.Settings) course.Settings {
	given := func(flag string) bool {
		// A student's own check keeps only its seed. A flag from an earlier day would be a hidden cause of marks.
		isForgotten := f.out == "" && flag != "seed" && flag != "bot-seed"
		return isForgotten || cmd.Flags().Changed(flag)
	}
	// --seed alone repeats a run whose --bot-seed is stored.
	if given("seed") && (asked.Seed != settings.Seed || given("bot-seed")) {
		settings.Seed = asked.Seed
		settings.BotSeed = asked.BotSeed
	}
	if given("map") {
		settings.Maps = asked.Maps
	}
	if given("move-time") {
		settings.Limits.MoveTime = asked.Limits.MoveTime
	}
	if given("margin") {
		settings.Limits.Margin = asked.Limits.Margin
	}
	if given("start-time") {
		settings.StartTime = asked.StartTime
	}
	if given("memory") {
		settings.Memory = asked.Memory
	}
	if given("ponder") {
		settings.Ponder = asked.Ponder
	}
	if given("staff") {
		settings.Staff = asked.Staff
	}
	return settings
}

// planRun works out what this run marks with. hidden are the paths that no program may see.
func (f *gradeFlags) planRun(
	cmd *cobra.Command, term *course.Term, asked course.Settings, hidden []string,
) (course.Run, error) {
	settings := asked
	ofTerm, hasSettings := term.Settings()
	if hasSettings {
		settings = f.override(cmd, ofTerm, asked)
	}
	// A class stays under one version of the rules. A student's own check goes by the newest.
	settings.Rules = asked.Rules
	if version, begun := term.RulesVersion(); begun && f.out != "" {
		settings.Rules = version
	}
	// This is no part of override, since work that has not changed keeps its marks.
	if f.newSeed {
		settings.Seed = asked.Seed
		settings.BotSeed = asked.BotSeed
	}

	f.players.config.StartTime = settings.StartTime
	f.players.config.Confinement.Memory = settings.Memory
	f.players.config.Confinement.Ponder = settings.Ponder
	if err := f.players.confine(cmd, &f.sandbox, hidden); err != nil {
		return course.Run{}, err
	}
	staff, err := f.resolveStaff(cmd, &settings)
	if err != nil {
		return course.Run{}, err
	}
	asked.Staff = settings.Staff

	f.announce(cmd, settings)
	if differences := settings.DifferencesFrom(ofTerm); hasSettings && len(differences) > 0 && f.out != "" {
		cmd.PrintErrf("note: this run has %s than the class had before; the teacher's page shows who got which\n",
			strings.Join(differences, " and "))
	}
	return course.Run{
		Settings:    settings,
		Staff:       staff,
		Override:    func(earlier course.Settings) course.Settings { return f.override(cmd, earlier, asked) },
		Confinement: f.players.config.Confinement,
		Forget:      f.forget,
		Roster:      f.roster,
		Jobs:        f.jobs,
	}, nil
}

// resolveStaff builds the staff bots, and enters their hashes into the settings.
func (f *gradeFlags) resolveStaff(cmd *cobra.Command, settings *course.Settings) ([]*referee.Entrant, error) {
	var players []string
	for _, bot := range settings.Staff {
		players = append(players, bot.Player)
	}
	staff, err := f.players.resolveBots(cmd, pacman.Game, players)
	if err != nil && !cmd.Flags().Changed("staff") {
		return nil, fmt.Errorf("the class's staff bots cannot play: %w; name them again with --staff", err)
	}
	if err != nil {
		return nil, err
	}
	settings.Staff = nil
	for i, entrant := range staff {
		bot := course.StaffBot{Player: players[i]}
		if !pacman.Game.Bots.Has(entrant.Spec) {
			bot.Hash = entrant.Hash
		}
		settings.Staff = append(settings.Staff, bot)
	}
	return staff, nil
}

func (f *gradeFlags) announce(cmd *cobra.Command, settings course.Settings) {
	series := settings.Series()
	// Without --out a student is checking their own work, and nothing counts.
	if warning := series.SeedWarning(); warning != "" && f.out != "" {
		warn(cmd, warning)
	}
	cmd.PrintErrf("marking with %s\n", series.SeedFlags())
}
