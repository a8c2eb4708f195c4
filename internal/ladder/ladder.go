package ladder

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/sprites"
)

// minClientsAtTable keeps a client from playing only against the house's bots.
const minClientsAtTable = 2

// ladder is the contest of one game. Its folder has the same format as a tournament's.
type ladder struct {
	series schedule.Series
	seats  int
	folder *store.Folder

	// mu guards all the fields below it.
	mu     sync.Mutex
	plan   store.Plan
	table  *report.Table
	played int
	// connections may still hold some that have closed.
	connections []*connection
	liveGames   []*liveGame
}

// openLadder starts a ladder in a folder, or resumes the one that is there.
func openLadder(dir string, series schedule.Series) (*ladder, error) {
	folder, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	l := &ladder{series: series, seats: series.Game.MostSeats(), folder: folder}
	if err := l.load(); err != nil {
		return nil, errors.Join(err, folder.Close())
	}
	return l, nil
}

func (l *ladder) load() error {
	settings := store.SettingsOf(l.series, l.seats)
	settings.Ladder = true
	settings.Seed = 0 // Each set of games draws its own.
	l.plan = store.Plan{Settings: settings, Shard: 1, Shards: 1}

	earlier, _, err := l.folder.Resume()
	if err != nil {
		return err
	}
	if earlier != nil {
		if err := settings.CheckSame(earlier.Settings); err != nil {
			return fmt.Errorf("%s was played with other settings (%w); repeat those, or use another --out",
				l.folder.Dir, err)
		}
		l.plan.Entrants = earlier.Entrants
	}
	l.table, err = report.LoadTable(l.series.Game, l.folder.Dir, &l.plan)
	if err != nil {
		return err
	}
	l.played = l.table.Played()
	return l.folder.WritePlan(l.plan)
}

// close writes the ladder's report, and unlocks its folder.
func (l *ladder) close(skin *sprites.Skin) error {
	reportErr := l.writeReport(skin)
	return errors.Join(reportErr, l.folder.Close())
}

func (l *ladder) writeReport(skin *sprites.Skin) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	_, _, err := report.Write(l.series.Game, l.folder.Dir, &l.plan, nil, skin)
	return err
}

// forgetClosedConnections needs the caller to hold the lock.
func (l *ladder) forgetClosedConnections() {
	l.connections = slices.DeleteFunc(l.connections, (*connection).isClosed)
}

// admit adds a client. It gets no game until startWaiting is called for it.
func (l *ladder) admit(conn *connection) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetClosedConnections()
	for _, other := range l.connections {
		if other.name == conn.name {
			return fmt.Errorf("%q is connected already", conn.name)
		}
	}
	if _, known := l.plan.FindEntrant(conn.name); !known {
		l.plan.Entrants = append(l.plan.Entrants, store.Entrant{Name: conn.name})
		if err := l.folder.WritePlan(l.plan); err != nil {
			return err
		}
	}
	l.connections = append(l.connections, conn)
	return nil
}

// startWaiting lets clients be chosen for a table again, after at least a pause and at most twice that.
func (l *ladder) startWaiting(pause time.Duration, conns ...*connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range conns {
		// With equal pauses, the same clients would be ready together and meet again and again.
		extra := rand.N(pause + 1)
		conn.readyAt = time.Now().Add(pause + extra)
		conn.waiting = true
	}
}

// chooseTable takes the clients for the next set of games. It returns nil if too few are ready.
// The one that has waited longest plays, against rivals that are drawn from the rest.
func (l *ladder) chooseTable() []*connection {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetClosedConnections()

	var ready []*connection
	now := time.Now()
	for _, conn := range l.connections {
		if conn.waiting && !now.Before(conn.readyAt) {
			ready = append(ready, conn)
		}
	}
	// The house takes a seat only if there are not enough clients at all, never because some are busy.
	wanted := min(l.seats, max(minClientsAtTable, len(l.connections)))
	if len(ready) < wanted {
		return nil
	}

	slices.SortFunc(ready, func(a, b *connection) int { return a.readyAt.Compare(b.readyAt) })
	rivals := ready[1:]
	rand.Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
	chosen := ready[:wanted]
	for _, conn := range chosen {
		conn.waiting = false
	}
	return chosen
}

func (l *ladder) addLiveGame(g *liveGame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.liveGames = append(l.liveGames, g)
}

func (l *ladder) removeLiveGame(g *liveGame) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.liveGames = slices.DeleteFunc(l.liveGames, func(other *liveGame) bool { return other == g })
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

// addRecord stores a finished game, and counts it in the standings.
func (l *ladder) addRecord(id string, record *game.Record) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	result, err := l.folder.SaveRecord(l.series.Game, id, l.played, record)
	if err != nil {
		return err
	}
	if err := l.folder.Add(result); err != nil {
		return err
	}
	l.table.Add(result)
	l.played++
	return nil
}
