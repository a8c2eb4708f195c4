package ladder

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"time"

	"github.com/botcade/botcade/internal/report"
)

const (
	// refreshInterval is the least time between two fits of the ratings.
	refreshInterval = 200 * time.Millisecond
	// restPerWork makes a ladder rest longer after a slow fit, so that fitting takes a small share of one core.
	restPerWork = 9
	// historyInterval is how often new ratings are added to the history's file.
	historyInterval = 30 * time.Second
)

// keepCurrent updates the ratings, the snapshot, standings.csv and the history, until the context ends.
func (l *ladder) keepCurrent(ctx context.Context, warn func(error)) {
	var historyWritten time.Time
	playedAtFit := -1
	mustWrite := true
	failedBefore := false
	for !isStopping(ctx) {
		start := time.Now()
		played, changed, entrantsChanged := l.takeChanges()
		if played != playedAtFit || entrantsChanged {
			playedAtFit = played
			mustWrite = true
			l.refit()
		} else if changed {
			l.published.Store(nil)
		}
		work := time.Since(start)

		if mustWrite {
			err := report.WriteStandings(l.folder.Dir, l.snapshot().Standings)
			if entrantsChanged || time.Since(historyWritten) > historyInterval {
				historyWritten = time.Now()
				err = errors.Join(err, l.writeHistory())
			}
			// A spreadsheet may have the file open for a while. That is worth one warning, and trying again.
			if err != nil && !failedBefore {
				warn(err)
			}
			failedBefore = err != nil
			mustWrite = failedBefore
		}

		select {
		case <-time.After(max(refreshInterval, restPerWork*work)):
		case <-ctx.Done():
		}
	}
}

func (l *ladder) takeChanges() (played int, changed, entrantsChanged bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dismissLateClients()
	l.forgetClosedConnections()
	changed = l.changed
	entrantsChanged = l.entrantsChanged
	l.changed = false
	l.entrantsChanged = false
	return l.played, changed, entrantsChanged
}

// refit works out the ratings from a copy of the results, so that games and pages need not wait for it.
func (l *ladder) refit() {
	l.mu.Lock()
	games := l.tally.CopyRatedGames()
	l.mu.Unlock()

	ratings := games.Fit()

	l.mu.Lock()
	defer l.mu.Unlock()
	l.tally.SetRatings(ratings)
	now := time.Now().Truncate(time.Second)
	for _, entrant := range l.plan.Entrants {
		if form := l.tally.FormOf(entrant.Name); form.Rating != nil && !entrant.Removed {
			l.history.addRating(entrant.Name, form.Games, *form.Rating, now)
		}
	}
	l.publish()
}

func (l *ladder) writeHistory() error {
	l.mu.Lock()
	copied := maps.Clone(l.history)
	l.mu.Unlock()
	return copied.write(filepath.Join(l.folder.Dir, historyName))
}
