package ladder

import (
	"slices"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
)

const (
	// maxRecent is how many of a ladder's latest results a snapshot has.
	maxRecent = 100
	// maxOwnResults is how many of each entrant's latest results are kept in memory.
	maxOwnResults = 1000
)

// snapshot is a ladder at one moment. Nothing in it changes, so it is read without a lock.
type snapshot struct {
	// Serial is higher in each later snapshot of this run of the server.
	Serial int
	// Played counts the games, and Connected the bots that have joined.
	Played, Connected int
	// Standings leave out hidden entrants.
	Standings []report.Standing
	Notes     []string
	// Entrants has hidden ones too, but none that was removed.
	Entrants map[string]entrantStatus
	// Recent has the latest results, the newest first. A game is listed once its whole set is over.
	Recent    []*store.Result
	LiveGames []*liveGame
	// Deadline is zero if there is none.
	Deadline time.Time
}

// entrantStatus is what a snapshot knows of an entrant, apart from its standing.
type entrantStatus struct {
	store.Entrant
	Connected bool
	// Resident is set if the server has the bot ready to play.
	Resident bool
	// History has its versions, the oldest first.
	History []versionHistory
}

// snapshot returns the same value to all callers, until something has changed.
func (l *ladder) snapshot() *snapshot {
	if current := l.published.Load(); current != nil {
		return current
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if current := l.published.Load(); current != nil {
		return current
	}
	return l.publish()
}

// publish needs the caller to hold the lock.
func (l *ladder) publish() *snapshot {
	l.forgetClosedConnections()
	l.snapshots++
	current := &snapshot{
		Serial:    l.snapshots,
		Played:    l.played,
		Connected: len(l.connections),
		Standings: l.tally.Standings(),
		Notes:     l.tally.Notes(),
		Entrants:  map[string]entrantStatus{},
		Recent:    newestFirst(l.recent),
		LiveGames: slices.Clone(l.liveGames),
		Deadline:  l.deadline,
	}
	for _, entrant := range l.plan.Entrants {
		if entrant.Removed {
			continue
		}
		m := l.members[entrant.Name]
		current.Entrants[entrant.Name] = entrantStatus{
			Resident:  m != nil && m.conn == nil,
			Entrant:   entrant,
			Connected: l.connectionOf(entrant.Name) != nil,
			History:   l.history[entrant.Name],
		}
	}
	l.leaveOutHidden(current)
	l.published.Store(current)
	return current
}

// leaveOutHidden takes the games of hidden and removed entrants off show, as it may be their names that offend.
func (l *ladder) leaveOutHidden(current *snapshot) {
	hidden := map[string]bool{}
	for _, entrant := range l.plan.Entrants {
		hidden[entrant.Name] = entrant.Hidden || entrant.Removed
	}
	current.Recent = slices.DeleteFunc(current.Recent, func(result *store.Result) bool {
		return slices.ContainsFunc(result.Players, func(player game.PlayerResult) bool { return hidden[player.Name] })
	})
	current.LiveGames = slices.DeleteFunc(current.LiveGames, func(g *liveGame) bool {
		return slices.ContainsFunc(g.fixture.Names(), func(name string) bool { return hidden[name] })
	})
}

// resultsOf returns an entrant's latest results, the newest first, from all its versions and from finished sets only.
// The record of an old one may have been deleted to save space.
func (l *ladder) resultsOf(name string) []*store.Result {
	l.mu.Lock()
	defer l.mu.Unlock()
	versions := l.history[name]
	if len(versions) == 0 {
		return nil
	}
	// Older versions belong to an entry of this name that was removed.
	return slices.DeleteFunc(newestFirst(l.ownResults[name]), func(result *store.Result) bool {
		own := slices.IndexFunc(result.Players, func(player game.PlayerResult) bool { return player.Name == name })
		return result.VersionOf(own) < versions[0].Version
	})
}

// isSeedInPlay reports whether a set with this seed is still being played. Its records would tell what is to come.
func (l *ladder) isSeedInPlay(seed int64) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seedsInPlay[seed]
}

// listResult needs the caller to hold the lock.
func (l *ladder) listResult(result *store.Result) {
	l.recent = appendLatest(l.recent, result, maxRecent)
	for _, player := range result.Players {
		l.ownResults[player.Name] = appendLatest(l.ownResults[player.Name], result, maxOwnResults)
	}
}

func appendLatest(results []*store.Result, result *store.Result, most int) []*store.Result {
	results = append(results, result)
	return results[max(0, len(results)-most):]
}

func newestFirst(results []*store.Result) []*store.Result {
	reversed := slices.Clone(results)
	slices.Reverse(reversed)
	return reversed
}
