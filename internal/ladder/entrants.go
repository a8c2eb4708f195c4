package ladder

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/store"
)

const (
	// maxVersions is the most that one name may have, so that nobody uses up those of the whole ladder.
	maxVersions = 500
	// maxAllVersions leaves some of the ratings' numbers for the bots that fill seats.
	maxAllVersions = rating.MaxNumbers - 100
)

// setResident makes the server play a bot under its name. Another hash than before is a new version.
func (l *ladder) setResident(bot *referee.Entrant) error {
	return l.addResident(bot, store.Entrant{Name: bot.Name, Hash: bot.Hash, Note: bot.Note, Uploaded: true})
}

func (l *ladder) addResident(bot *referee.Entrant, entrant store.Entrant) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	version, err := l.enter(entrant)
	if err != nil {
		return err
	}
	if m := l.members[bot.Name]; m != nil && m.conn == nil && m.version == version {
		m.bot = bot
		return nil
	}
	l.dismiss(bot.Name, "an upload under this name has taken its place")
	l.members[bot.Name] = &member{name: bot.Name, version: version, bot: bot, idle: true}
	return nil
}

// admit adds a client. It gets no game until startWaiting is called for it.
func (l *ladder) admit(conn *connection) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetClosedConnections()
	conn.name = l.storedSpelling(conn.name)
	if l.connectionOf(conn.name) != nil {
		return refuse(http.StatusConflict, "%q is connected already", conn.name)
	}
	if l.isPastDeadline() {
		return refuse(http.StatusForbidden,
			"the deadline has passed, and the server cannot tell whether a bot that joins has changed")
	}
	if earlier, _ := l.plan.FindEntrant(conn.name); earlier.Uploaded && !earlier.Removed && l.takesUploads {
		return refuse(http.StatusConflict,
			"%q is an uploaded entry; submit a new version, or join as another NAME=PLAYER", conn.name)
	}
	version, err := l.enter(store.Entrant{Name: conn.name, Hash: conn.hash})
	if err != nil {
		return err
	}
	l.connections = append(l.connections, conn)
	m := &member{
		name:    conn.name,
		version: version,
		bot:     remoteEntrant(conn, l.series),
		conn:    conn,
	}
	if earlier := l.members[conn.name]; earlier != nil {
		m.lastPlayed = earlier.lastPlayed // Joining again must not lead to the front of the queue.
	}
	l.members[conn.name] = m
	return nil
}

// storedSpelling keeps "ann" and "Ann", which share a key, from holding two ranks. The caller must hold the lock.
// A released ladder may have both. Then each keeps its own entry, unless one of them is an upload.
func (l *ladder) storedSpelling(name string) string {
	lowerName := strings.ToLower(name)
	spelling := ""
	for _, entrant := range l.plan.Entrants {
		lowerEntrant := strings.ToLower(entrant.Name)
		if entrant.Removed || entrant.House || lowerEntrant != lowerName {
			continue
		}
		if entrant.Uploaded {
			return entrant.Name
		}
		if spelling == "" || entrant.Name == name {
			spelling = entrant.Name
		}
	}
	return cmp.Or(spelling, name)
}

// enter stores an entrant, or its new version, and returns the version. The caller must hold the lock.
func (l *ladder) enter(entrant store.Entrant) (version int, err error) {
	l.published.Store(nil)
	earlier, known := l.plan.FindEntrant(entrant.Name)
	entrant.Hidden = earlier.Hidden
	entrant.Version = earlier.Version
	if known && isNewVersion(earlier, entrant) && l.mayReuseVersion(earlier, entrant) {
		l.replaceHash(entrant)
		return entrant.Version, nil
	}
	if !known || isNewVersion(earlier, entrant) {
		if err := l.checkRoomForVersion(earlier); err != nil {
			return 0, err
		}
		entrant.Version++
	} else if entrant.Hash == "" {
		entrant.Hash = earlier.Hash
	}
	if entrant == earlier {
		return entrant.Version, nil
	}
	if err := l.storeEntrant(entrant); err != nil {
		return 0, err
	}
	l.history.addVersion(entrant, time.Now())
	return entrant.Version, nil
}

func isNewVersion(earlier, now store.Entrant) bool {
	if earlier.Removed || earlier.Uploaded != now.Uploaded {
		return true
	}
	// A client need not say which code it runs, and released ones do not.
	return earlier.Hash != "" && now.Hash != "" && earlier.Hash != now.Hash
}

// mayReuseVersion is true if one client follows another that never played, so that joining alone uses up no versions.
func (l *ladder) mayReuseVersion(earlier, now store.Entrant) bool {
	if earlier.Removed || earlier.Uploaded || now.Uploaded || now.House {
		return false
	}
	return l.tally.FormOf(earlier.Name).Games == 0 && l.seatedVersions[earlier.Name] != earlier.Version
}

// replaceHash leaves the disk alone, because a hash matters only once its version plays.
func (l *ladder) replaceHash(entrant store.Entrant) {
	l.plan.Entrants = withEntrant(l.plan.Entrants, entrant)
	l.history.replaceHash(entrant)
	l.hasUnsavedHash = true
}

// withEntrant returns a copy of a list, in which an entrant is added or takes the place of the one with its name.
func withEntrant(entrants []store.Entrant, entrant store.Entrant) []store.Entrant {
	entrants = slices.Clone(entrants)
	at := slices.IndexFunc(entrants, func(other store.Entrant) bool { return other.Name == entrant.Name })
	if at < 0 {
		return append(entrants, entrant)
	}
	entrants[at] = entrant
	return entrants
}

func (l *ladder) checkRoomForVersion(earlier store.Entrant) error {
	if earlier.Version >= maxVersions {
		return refuse(http.StatusForbidden,
			"%q has had %d versions, which is the most for one name", earlier.Name, maxVersions)
	}
	versions := 0
	for _, entrant := range l.plan.Entrants {
		versions += entrant.Version
	}
	if versions >= maxAllVersions {
		return refuse(http.StatusForbidden, "this ladder has had %d versions of entries, and takes no more", versions)
	}
	return nil
}

// storeEntrant changes nothing unless the change reaches the disk. The caller must hold the lock.
func (l *ladder) storeEntrant(entrant store.Entrant) error {
	plan := l.plan
	plan.Entrants = withEntrant(l.plan.Entrants, entrant)
	if err := l.folder.WritePlan(plan); err != nil {
		return err
	}
	l.plan = plan
	l.tally.SetVersion(entrant.Name, entrant.Version)
	l.entrantsChanged = true
	l.published.Store(nil)
	return nil
}

// setHidden takes an entrant out of the standings and the pairing, or puts it back.
func (l *ladder) setHidden(name string, hidden bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	entrant, err := l.findEntrant(name)
	if err != nil {
		return err
	}
	entrant.Hidden = hidden
	return l.storeEntrant(entrant)
}

// removeEntrant ends an entry. Its games still count for its rivals, and its name may enter afresh.
func (l *ladder) removeEntrant(name string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	entrant, err := l.findEntrant(name)
	if err != nil {
		return err
	}
	// The version stays in the plan, so that a later entry of this name does not inherit the old one's games.
	if err := l.storeEntrant(store.Entrant{Name: name, Version: entrant.Version, Removed: true}); err != nil {
		return err
	}
	l.dismiss(name, "the teacher has removed this entry")
	delete(l.history, name)
	return nil
}

func (l *ladder) findEntrant(name string) (store.Entrant, error) {
	entrant, known := l.plan.FindEntrant(name)
	if !known || entrant.Removed {
		return store.Entrant{}, fmt.Errorf("%s has no entry named %.50q", l.series.Game.Title, name)
	}
	return entrant, nil
}

// setDeadline ends all play with clients at some time, because the server cannot tell whether their code changes.
// Uploads play on. Whoever takes an upload checks the deadline on arrival, so that a slow build makes nobody late.
// The zero time means that there is no deadline.
func (l *ladder) setDeadline(deadline time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.deadline = deadline
	l.published.Store(nil)
}

func (l *ladder) isPastDeadline() bool {
	return !l.deadline.IsZero() && time.Now().After(l.deadline)
}

// dismissLateClients lets each finish the game that it is in. The caller must hold the lock.
func (l *ladder) dismissLateClients() {
	if !l.isPastDeadline() {
		return
	}
	for name, m := range l.members {
		if m.conn != nil && m.idle {
			l.dismiss(name, "the deadline has passed, so only uploaded entries play on; your rating is kept")
		}
	}
}

// dismiss ends a member's play, and tells a client why. The caller must hold the lock.
func (l *ladder) dismiss(name, reason string) {
	conn := l.connectionOf(name)
	delete(l.members, name)
	l.changed = true
	if conn == nil {
		return
	}
	// A client may be slow to read, and the ladder must not wait for it.
	go func() {
		conn.send(serverMessage{Error: reason})
		conn.disconnect()
	}()
}

// connectionOf returns nil unless a client has this name. The caller must hold the lock.
func (l *ladder) connectionOf(name string) *connection {
	if m := l.members[name]; m != nil && m.conn != nil && !m.conn.isClosed() {
		return m.conn
	}
	return nil
}

// forgetClosedConnections needs the caller to hold the lock.
func (l *ladder) forgetClosedConnections() {
	before := len(l.connections)
	l.connections = slices.DeleteFunc(l.connections, (*connection).isClosed)
	if len(l.connections) != before {
		l.changed = true
	}
}
