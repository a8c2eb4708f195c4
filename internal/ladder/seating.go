package ladder

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/pairing"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
)

const (
	// minAtTable keeps an entrant from playing only against the bots that fill seats.
	minAtTable = 2
	// An upload that has played settledSets asks for another only after settledRest. Others may still ask for it.
	settledSets = 200
	settledRest = 10 * time.Minute
	// repeatsPerMap is how many sets in a row, for each map, must repeat earlier ones before two bots stop meeting.
	repeatsPerMap = 3
	// searchRest is how long a bot that has no new game with anyone waits before it looks again.
	searchRest = 2 * time.Second
)

// member is one version of an entrant that can be seated: a client, or a resident, which the server runs itself.
// The ladder's lock guards the fields that change.
type member struct {
	name    string
	version int
	bot     *referee.Entrant
	// conn is nil for a resident.
	conn *connection

	// A member that is idle may be chosen as a rival from freeAt, and asks for a set itself from asksAt.
	idle           bool
	freeAt, asksAt time.Time
	lastPlayed     time.Time
	// waitsForCore is set for a client whose rival is to be a resident.
	waitsForCore bool
}

// table is those who play a set of games together.
type table struct {
	members []*member
	// bots are those of the members at the time when they were seated.
	bots []*referee.Entrant
}

func (t *table) hasResident() bool {
	return slices.ContainsFunc(t.members, func(m *member) bool { return m.conn == nil })
}

// startWaiting lets a client that has just joined be chosen. One that has played before gets the pause first.
func (l *ladder) startWaiting(pause time.Duration, conn *connection) {
	l.mu.Lock()
	defer l.mu.Unlock()
	m := l.members[conn.name]
	if m == nil || m.conn != conn {
		return
	}
	if m.lastPlayed.IsZero() {
		pause = 0
	}
	m.rest(pause)
}

// rest lets a member be chosen again after a pause.
func (m *member) rest(pause time.Duration) {
	m.idle = true
	m.freeAt = time.Now().Add(pause)
	// If all asked as soon as they were free, there would never be a choice of rivals.
	m.asksAt = m.freeAt.Add(rand.N(pause + 1))
}

// mayPlay needs the caller to hold the lock.
func (l *ladder) mayPlay(m *member, entrant store.Entrant) bool {
	if m == nil || l.members[m.name] != m || entrant.Hidden {
		return false
	}
	return m.conn == nil || (!m.conn.isClosed() && !l.isPastDeadline())
}

// mayGoOn reports whether all at a table may play another game of their set. A client that has left still may.
func (l *ladder) mayGoOn(t *table) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, m := range t.members {
		entrant, _ := l.plan.FindEntrant(m.name)
		isLate := m.conn != nil && l.isPastDeadline()
		if entrant.Hidden || isLate || l.wasDismissed(m) {
			return false
		}
	}
	return true
}

// wasAnyDismissed reports whether someone was replaced or removed, which may have taken its files from under it.
func (l *ladder) wasAnyDismissed(t *table) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(t.members, l.wasDismissed)
}

// wasDismissed needs the caller to hold the lock.
func (l *ladder) wasDismissed(m *member) bool {
	now := l.members[m.name]
	// A client that comes back has left its set of its own accord, so it forfeits that.
	cameBack := now != nil && now.conn != nil && m.conn != nil
	return now != m && !cameBack
}

// chooseTable takes the players for the next set of games. It returns nil if too few are ready.
func (l *ladder) chooseTable(hasFreeCore bool, random *rand.Rand) *table {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !hasFreeCore && len(l.connections) == 0 {
		return nil
	}
	now := time.Now()
	free, players, present := l.freeMembers(hasFreeCore, now)
	// Seats are filled only if there are not enough entrants at all, never because some are busy.
	wanted := min(l.seats, max(minAtTable, present))
	if len(free) < wanted {
		return nil
	}

	isStale := func(a, b int) bool {
		return l.tally.RepeatsInARow(free[a].name, free[b].name) >= repeatsPerMap*max(1, len(l.series.Maps))
	}
	for _, first := range pairing.Queue(players) {
		chosen := pairing.Table(players, first, wanted, isStale, random)
		if chosen == nil && free[first].conn != nil {
			// A client is there to play, so it gets a repeat rather than nothing.
			chosen = pairing.Table(players, first, wanted, nil, random)
		}
		if chosen == nil {
			free[first].asksAt = now.Add(searchRest)
			continue
		}
		t := tableOf(free, chosen)
		if t.hasResident() && !hasFreeCore {
			// If it took another client instead, clients and residents might never meet.
			free[first].waitsForCore = true
			continue
		}
		l.seat(t, now)
		return t
	}
	return nil
}

// freeMembers returns those who could sit down now, each also as a player, and how many there are with the busy ones.
func (l *ladder) freeMembers(hasFreeCore bool, now time.Time) (free []*member, players []pairing.Player, present int) {
	for _, entrant := range l.plan.Entrants {
		m := l.members[entrant.Name]
		if !l.mayPlay(m, entrant) {
			continue
		}
		present++
		if !m.idle || now.Before(m.freeAt) {
			continue
		}
		player := m.asPlayer(l.tally.FormOf(m.name), entrant.House, now)
		needsCore := m.conn == nil || m.waitsForCore
		if needsCore && !hasFreeCore {
			player.Asks = false
		}
		free = append(free, m)
		players = append(players, player)
	}
	return free, players, present
}

func (m *member) asPlayer(form report.Form, isHouse bool, now time.Time) pairing.Player {
	player := pairing.Player{Rating: form.Rating, Sets: form.Sets, Waited: now.Sub(m.lastPlayed)}
	switch {
	case now.Before(m.asksAt):
		player.Asks = false
	case isHouse:
		// The house's bots play each other only until they have ratings that a first student can go by.
		player.Asks = form.Sets < pairing.NewSets
	case m.conn == nil && form.Sets >= settledSets:
		player.Asks = player.Waited >= settledRest
	default:
		player.Asks = true
	}
	return player
}

func tableOf(free []*member, chosen []int) *table {
	t := &table{}
	for _, i := range chosen {
		t.members = append(t.members, free[i])
		t.bots = append(t.bots, free[i].bot)
	}
	return t
}

// seat needs the caller to hold the lock.
func (l *ladder) seat(t *table, now time.Time) {
	for _, m := range t.members {
		m.idle = false
		m.waitsForCore = false
		m.lastPlayed = now
		l.seatedVersions[m.name] = m.version
	}
}

// leaveTable lets a table's members be chosen again, after a pause.
func (l *ladder) leaveTable(t *table, pause time.Duration) {
	// Hundreds of residents cannot each keep a process between their sets.
	referee.Release(t.bots)
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, m := range t.members {
		m.rest(pause)
	}
}
