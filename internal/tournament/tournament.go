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

	// Seats is the number of players in a game. With 0, it depends on how many have entered.
	Seats int
	// Games is how many games each table plays on each map. With 0, each player sits once in each seat.
	Games int
	// Jobs is how many games are played at once.
	Jobs int
	// Only part Shard of Shards is played, counted from 1.
	Shard, Shards int

	Log io.Writer
	// Started is called with the number of games that are left to play.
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
	if earlier != nil {
		t.keepSeeds(earlier)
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
	games, total, err := t.scheduleGames(entrants)
	if err != nil {
		return nil, err
	}

	plan := t.newPlan(entrants, total)
	if earlier != nil {
		if err := checkCanResume(plan, earlier); err != nil {
			return nil, fmt.Errorf("this run has other settings than the one in %s (%w); "+
				"repeat that command, or use another --out", folder.Dir, err)
		}
		logChanges(t.Log, plan, earlier)
	}
	progress := findProgress(games, stored)
	if err := prepareFolder(folder, plan, progress); err != nil {
		return nil, err
	}
	fmt.Fprintf(t.Log, "%s, seed %d: %d entrants, %d games, %d of them already played\n",
		plan.Game, plan.Seed, entrants.ranked, len(games), len(progress.played))

	if t.Series.BotSeed != nil {
		fmt.Fprintf(t.Log, "%s gives these games again\n", t.Series.SeedFlags())
	}
	if warning := t.Series.SeedWarning(); warning != "" {
		fmt.Fprintln(t.Log, "warning:", warning)
	}
	if warning := plan.SeatWarning(); warning != "" {
		fmt.Fprintln(t.Log, "warning:", warning)
	}

	changed := len(progress.unplayed) > 0 || len(progress.superseded) > 0
	err = t.play(ctx, folder, progress.unplayed)
	if err == nil && earlier != nil && changed {
		err = sortResults(folder, games)
	}
	return plan, err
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
		Shard:     t.Shard,
		Shards:    t.Shards,
		Sandboxed: t.Entries.Confinement.Sandbox,
		Entrants:  entrants.all,
		Skipped:   entrants.skipped,
	}
}

// play plays games and stores them.
func (t *Tournament) play(ctx context.Context, folder *store.Folder, games []scheduledGame) error {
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
		return t.Played(result)
	}

	t.Started(len(games))
	return jobs.InOrder(ctx, len(games), t.Jobs, playGame, addResult)
}
