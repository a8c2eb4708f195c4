// Package tournament plays a whole contest into a folder. It can resume such a folder, and merge several.
package tournament

import (
	"context"
	"fmt"
	"io"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
)

// Tournament describes a contest to play.
type Tournament struct {
	Series schedule.Series
	// SeedGiven is set if the user chose the seed. If not, a resumed tournament keeps the seed that it had.
	SeedGiven bool

	// Players are PLAYER arguments, and folders of entries.
	Players []string
	// Named are more players, whose names and specs need no parsing. Entries.FindRecipe must know how to build them.
	Named []NamedPlayer
	// LeaveOut are the absolute paths in folders of entries that are no entries, as Named has their players.
	LeaveOut []string
	// Against makes it a gauntlet: the players meet only these opponents, and never each other.
	Against []string
	Entries entry.Config

	// Format is store.Swiss or store.Knockout, or empty for a round robin.
	Format string
	// Rounds is for a Swiss. With 0, it depends on how many have entered.
	Rounds int
	// Seeding is what ReadSeeding gave, or nil. With Top above 0, only that many of its best play.
	Seeding []string
	Top     int

	// Seats is the number of players in a game. With 0, it depends on how many have entered.
	Seats int
	// Games is how many games each table plays on each map. With 0, each player sits once in each seat.
	Games int
	// Jobs is how many games are played at once.
	Jobs int
	// Only part Shard of Shards is played, counted from 1.
	Shard, Shards int

	Log io.Writer
	// Started is called with the number of games that are left to play; where there are rounds, before each one.
	Started func(games int)
	// Played is called with each new result, once it is on the disk.
	Played func(*store.Result) error
}

// NamedPlayer is a player that the caller has found, such as one in a ZIP file of a whole class.
type NamedPlayer struct {
	Name, Spec string
}

// Run plays the games that the folder does not have yet.
// If it fails after play has started, it still returns the plan. The results are in the folder.
func (t *Tournament) Run(ctx context.Context, folder *store.Folder) (*store.Plan, error) {
	earlier, stored, err := folder.Resume()
	if err != nil {
		return nil, err
	}
	if earlier != nil && earlier.Game == t.Series.Game.Name {
		if err := t.Series.KeepRules(earlier.Rules, folder.Dir); err != nil {
			return nil, err
		}
	}
	if earlier != nil {
		t.keepSeeds(earlier)
		t.keepSeeding(earlier)
	}
	t.Series.DrawMaps()

	entrants, err := t.buildEntrants(ctx, earlier, folder.Dir)
	if err != nil {
		return nil, err
	}
	defer referee.Release(entrants.playing)
	if err := t.checkPlayerFlags(ctx, entrants, earlier != nil); err != nil {
		return nil, err
	}
	if t.Games == 0 {
		t.Games = t.Seats
	}
	if t.Format != "" {
		return t.runRounds(ctx, folder, entrants, earlier)
	}
	games, total, err := t.scheduleGames(entrants)
	if err != nil {
		return nil, err
	}

	plan := t.newPlan(entrants, total)
	if err := t.compareWithEarlier(plan, earlier, folder.Dir); err != nil {
		return nil, err
	}
	progress := findProgress(games, stored)
	if err := prepareFolder(folder, plan, progress); err != nil {
		return nil, err
	}
	fmt.Fprintf(t.Log, "%s, seed %d: %d entrants, %d games, %d of them already played\n",
		plan.Game, plan.Seed, entrants.ranked, len(games), len(progress.played))
	t.logSeedsAndSeats(plan)

	changed := len(progress.unplayed) > 0 || len(progress.superseded) > 0
	t.Started(len(progress.unplayed))
	err = t.play(ctx, folder, progress.unplayed, t.Played)
	if err == nil && earlier != nil && changed {
		err = sortResults(folder, games)
	}
	return plan, err
}

// compareWithEarlier fails unless a plan can resume the earlier one, which may be nil. It says what has changed.
func (t *Tournament) compareWithEarlier(plan, earlier *store.Plan, dir string) error {
	if earlier == nil {
		return nil
	}
	if err := checkCanResume(plan, earlier); err != nil {
		return fmt.Errorf("this run has other settings than the one in %s (%w); "+
			"repeat that command, or use another --out", dir, err)
	}
	logChanges(t.Log, plan, earlier)
	return nil
}

func (t *Tournament) logSeedsAndSeats(plan *store.Plan) {
	if t.Series.BotSeed != nil {
		fmt.Fprintf(t.Log, "%s gives these games again\n", t.Series.SeedFlags())
	}
	if warning := t.Series.SeedWarning(); warning != "" {
		fmt.Fprintln(t.Log, "warning:", warning)
	}
	if warning := plan.SeatWarning(); warning != "" {
		fmt.Fprintln(t.Log, "warning:", warning)
	}
}

// keepSeeds takes from a resumed tournament whichever seeds the user has not given again.
func (t *Tournament) keepSeeds(earlier *store.Plan) {
	if !t.SeedGiven {
		t.Series.Seed = earlier.Seed
	}
	if !t.SeedGiven || t.Series.BotSeed == nil {
		t.Series.BotSeed = earlier.BotSeed
	}
}

func (t *Tournament) newPlan(entrants *entrantList, totalGames int) *store.Plan {
	settings := store.SettingsOf(t.Series, t.Seats)
	settings.Against = t.Against
	settings.RoundFormat = t.Format
	settings.Seeded = t.Seeding != nil
	settings.Top = t.Top
	// A default is stored as zero, whether or not it was typed.
	if t.Entries.StartTime != t.Series.Game.Programs.StartTime {
		settings.StartTime = t.Entries.StartTime
	}
	if t.Entries.Confinement.Memory != process.DefaultMemory {
		settings.Memory = t.Entries.Confinement.Memory
	}
	settings.Ponder = t.Entries.Confinement.Ponder
	for _, option := range t.Entries.Options {
		settings.EngineOptions = append(settings.EngineOptions, option.String())
	}
	return &store.Plan{
		Settings:  settings,
		Games:     t.Games,
		Total:     totalGames,
		Seeding:   t.Seeding,
		Shard:     t.Shard,
		Shards:    t.Shards,
		Sandboxed: t.Entries.Confinement.Sandbox,
		Entrants:  entrants.all,
		Skipped:   entrants.skipped,
	}
}

// play plays games and stores them. It calls played with each result, once that is on the disk.
func (t *Tournament) play(
	ctx context.Context, folder *store.Folder, games []scheduledGame, played func(*store.Result) error,
) error {
	var sharing jobs.Sharing
	playGame := func(ctx context.Context, i int) (*store.Result, error) {
		g := games[i]
		record, err := sharing.Play(ctx, t.Series.Fixture(g.numberAtTable, g.entrants))
		if err != nil {
			return nil, err
		}
		return folder.SaveRecord(t.Series.Game, g.id(), g.index, record)
	}

	addResult := func(_ int, result *store.Result) error {
		if err := folder.Add(result); err != nil {
			return err
		}
		return played(result)
	}

	return jobs.InOrder(ctx, len(games), t.Jobs, playGame, addResult)
}
