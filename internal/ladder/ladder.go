package ladder

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
)

// ladder is the contest of one game. Its folder has the same format as a tournament's.
type ladder struct {
	series schedule.Series
	// residentLimits are those of the bots that the server runs, which need no time for the network.
	residentLimits game.Limits
	seats          int
	folder         *store.Folder
	takesUploads   bool
	warn           func(error)

	// published is nil if the next snapshot must be made anew.
	published atomic.Pointer[snapshot]

	// storing lets one game at a time be written, while the rest of the ladder goes on. It guards records.
	storing sync.Mutex
	records recordList

	// mu guards all the fields below it.
	mu       sync.Mutex
	plan     store.Plan
	tally    *report.Table
	history  history
	played   int
	deadline time.Time
	// members are those who can be seated, by name. They and connections may still hold clients that have left.
	members     map[string]*member
	connections []*connection
	liveGames   []*liveGame
	seedsInPlay map[int64]bool
	// seatedVersions has, by name, the version that last sat down at a table. Its games may not be over yet.
	seatedVersions map[string]int
	// recent and ownResults have the latest results, the oldest first.
	recent     []*store.Result
	ownResults map[string][]*store.Result
	snapshots  int
	// changed is set if the snapshot is behind.
	changed bool
	// entrantsChanged is set from a change to the entrants until they are next rated.
	entrantsChanged bool
	// hasUnsavedHash is set if the plan has a hash that must reach the disk before its version plays.
	hasUnsavedHash bool
}

// openLadder starts a game's ladder in the server's folder, or resumes the one that is there.
func (s *Server) openLadder(series schedule.Series) (*ladder, error) {
	folder, err := store.Open(filepath.Join(s.Dir, series.Game.Name))
	if err != nil {
		return nil, err
	}
	l := &ladder{
		series:         series,
		residentLimits: series.Limits,
		seats:          series.Game.MostSeats(),
		folder:         folder,
		takesUploads:   s.Uploads != nil,
		warn:           s.warn,
		seatedVersions: map[string]int{},
		records:        recordList{dir: folder.Dir, maxBytes: s.RecordBytes},
		members:        map[string]*member{},
		seedsInPlay:    map[int64]bool{},
		ownResults:     map[string][]*store.Result{},
	}
	l.residentLimits.Margin -= s.NetworkMargin
	l.plan.Sandboxed = s.Entries.Confinement.Sandbox
	if err := l.load(); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return l, nil
}

func (l *ladder) load() error {
	if err := l.loadPlan(); err != nil {
		return err
	}
	var err error
	l.history, err = readHistory(filepath.Join(l.folder.Dir, historyName))
	if err != nil {
		return err
	}
	for _, entrant := range l.plan.Entrants {
		if entrant.Removed {
			delete(l.history, entrant.Name)
		} else {
			l.history.addVersion(entrant, time.Time{})
		}
	}

	l.tally, err = report.LoadTable(l.series.Game, l.folder.Dir, &l.plan)
	if err != nil {
		return err
	}
	l.played = l.tally.Played()
	err = store.EachResult(l.folder.Dir, func(result *store.Result) error {
		l.listResult(result)
		return l.records.add(result)
	})
	if err != nil {
		return err
	}
	l.refit()
	return l.folder.WritePlan(l.plan)
}

func (l *ladder) loadPlan() error {
	l.plan.Settings = store.SettingsOf(l.series, l.seats)
	l.plan.Ladder = true
	l.plan.Seed = 0 // Each set of games draws its own.
	l.plan.Shard = 1
	l.plan.Shards = 1

	earlier, _, err := l.folder.Resume()
	if err != nil || earlier == nil {
		return err
	}
	if err := l.series.KeepRules(earlier.Rules, l.folder.Dir); err != nil {
		return err
	}
	l.plan.Rules = earlier.Rules
	if err := l.plan.CheckSame(earlier.Settings); err != nil {
		return fmt.Errorf("this run has other settings than the ladder in %s (%w); "+
			"repeat the flags that it began with, or use another --out",
			l.folder.Dir, err)
	}
	for _, entrant := range earlier.Entrants {
		entrant.Version = max(1, entrant.Version) // Released ladders had no versions.
		l.plan.Entrants = append(l.plan.Entrants, entrant)
	}
	return nil
}

// close writes the ladder's history and report, and unlocks its folder.
func (l *ladder) close() error {
	l.refit()
	historyErr := l.writeHistory()
	reportErr := l.writeReport()
	return errors.Join(historyErr, reportErr, l.folder.Close())
}

func (l *ladder) writeReport() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _, err := report.Write(l.series.Game, l.folder.Dir, &l.plan, nil)
	return err
}

func (l *ladder) addLiveGame(g *liveGame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.liveGames = append(l.liveGames, g)
	l.changed = true
}

func (l *ladder) removeLiveGame(g *liveGame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.liveGames = slices.DeleteFunc(l.liveGames, func(other *liveGame) bool { return other == g })
	l.changed = true
}

// findLiveGame returns nil if no game with this ID is being played.
func (l *ladder) findLiveGame(id string) *liveGame {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, g := range l.liveGames {
		if g.ID == id {
			return g
		}
	}
	return nil
}

// addRecord stores a finished game, and counts it in the standings. versions are those of the record's players.
func (l *ladder) addRecord(id string, record *game.Record, versions []int) (*store.Result, error) {
	l.storing.Lock()
	defer l.storing.Unlock()
	// Only the holder of storing changes played, so it may read that without the other lock.
	result, err := l.folder.SaveRecord(l.series.Game, id, l.played, record)
	if err != nil {
		return nil, err
	}
	result.Versions = versions
	if err := l.folder.Add(result); err != nil {
		return nil, err
	}

	l.mu.Lock()
	l.tally.Add(result)
	l.played++
	l.changed = true
	l.mu.Unlock()

	if err := errors.Join(l.records.add(result), l.records.prune()); err != nil {
		l.warn(fmt.Errorf("%s: the records may outgrow --keep-records: %w", l.series.Game.Name, err))
	}
	return result, nil
}
