package ladder

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
)

// housePrefix starts the names of the bots that fill a table of four.
const housePrefix = "house "

// ladder is one game's standing contest, in a folder of a tournament's format.
type ladder struct {
	*Server
	series schedule.Series
	folder *store.Folder

	mu      sync.Mutex
	plan    store.Plan
	table   *report.Table
	played  int
	clients []*client
	live    []*liveGame
}

type liveGame struct {
	ID      string
	fixture referee.Fixture
	*referee.Live
}

// Title names the players.
func (g *liveGame) Title() string { return strings.Join(g.fixture.Names(), " · ") }

func openLadder(s *Server, series schedule.Series) (*ladder, error) {
	folder, err := store.Open(filepath.Join(s.Dir, series.Game.Name))
	if err != nil {
		return nil, err
	}
	l := &ladder{Server: s, series: series, folder: folder}
	l.plan = store.Plan{Settings: store.SettingsOf(series, slices.Max(series.Game.Seats)), Shard: 1, Shards: 1}
	l.plan.Seed, l.plan.Ladder = 0, true
	earlier, entries, err := folder.Resume()
	if earlier != nil {
		l.plan.Entrants = earlier.Entrants
		if difference := l.plan.Difference(earlier.Settings); difference != "" {
			err = fmt.Errorf("%s was played with other settings (%s); repeat those, or use another --out", folder.Dir, difference)
		}
	}
	if err == nil {
		err = folder.WritePlan(l.plan)
	}
	if err != nil {
		folder.Close()
		return nil, err
	}
	l.table, l.played = report.NewTable(series.Game, &l.plan, entries), len(entries)
	return l, nil
}

func (l *ladder) admit(c *client) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.clients = slices.DeleteFunc(l.clients, func(c *client) bool { return c.ctx.Err() != nil })
	if slices.ContainsFunc(l.clients, func(other *client) bool { return other.name == c.name }) {
		return fmt.Errorf("%q is connected already", c.name)
	}
	if !slices.ContainsFunc(l.plan.Entrants, func(e store.Entrant) bool { return e.Name == c.name }) {
		l.plan.Entrants = append(l.plan.Entrants, store.Entrant{Name: c.name})
		if err := l.folder.WritePlan(l.plan); err != nil {
			return err
		}
	}
	l.clients = append(l.clients, c)
	return nil
}

// rest makes clients ready for another game, after a pause.
func (l *ladder) rest(pause time.Duration, clients ...*client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, c := range clients {
		// Different pauses keep the same few from meeting again and again.
		c.rested = time.Now().Add(pause + rand.N(pause+1))
	}
}

// seat draws a table from the clients that wait, or returns nil.
func (l *ladder) seat() []*client {
	l.mu.Lock()
	defer l.mu.Unlock()
	connected := slices.DeleteFunc(slices.Clone(l.clients), func(c *client) bool { return c.ctx.Err() != nil })
	want := min(l.plan.Seats, max(2, len(connected)))
	waiting := slices.DeleteFunc(connected, func(c *client) bool { return c.rested.IsZero() || time.Now().Before(c.rested) })
	if len(waiting) < want {
		return nil
	}
	// Whoever has waited longest plays, against rivals drawn from the rest.
	slices.SortFunc(waiting, func(a, b *client) int { return a.rested.Compare(b.rested) })
	rand.Shuffle(len(waiting)-1, func(i, j int) { waiting[i+1], waiting[j+1] = waiting[j+1], waiting[i+1] })
	for _, c := range waiting[:want] {
		c.rested = time.Time{}
	}
	return waiting[:want]
}

// playSet plays a game for each seat, unless someone leaves.
func (l *ladder) playSet(ctx context.Context, clients []*client) error {
	defer l.rest(l.Pause, clients...)
	g, series := l.series.Game, l.series
	var entrants []*referee.Entrant
	for _, c := range clients {
		entrants = append(entrants, &referee.Entrant{Name: c.name, Spec: "remote", Seater: referee.Seater{Open: func() referee.Player { return &remote{client: c, game: g} }}})
	}
	for len(entrants) < l.plan.Seats {
		house, err := entry.Resolve(ctx, g, fmt.Sprint(housePrefix, len(entrants)+1), g.Bots.Filler, entry.Config{})
		if err != nil {
			return err
		}
		entrants = append(entrants, house)
	}
	series.Seed = schedule.UnguessableSeed()
	set := rand.IntN(max(1, len(series.Maps)))
	for n := range entrants {
		if ctx.Err() != nil || slices.ContainsFunc(clients, func(c *client) bool { return c.ctx.Err() != nil }) {
			break
		}
		if err := l.playGame(ctx, series.Fixture(set*len(entrants)+n, entrants), clients); err != nil {
			return err
		}
	}
	return nil
}

func (l *ladder) playGame(ctx context.Context, fixture referee.Fixture, clients []*client) error {
	live, err := referee.StartLive(fixture, nil, math.MaxInt)
	if err != nil {
		return err
	}
	g := &liveGame{fmt.Sprintf("%016x", rand.Uint64()), fixture, live}
	l.mu.Lock()
	l.live = append(l.live, g)
	l.mu.Unlock()
	select {
	case <-live.Done():
	case <-ctx.Done():
	}
	live.Stop()
	record, err := l.finish(ctx, g)
	if record == nil {
		return err
	}
	result := record.Result()
	// The seed would give away the set's other games.
	result.Seed = 0
	for _, c := range clients {
		c.send(message{Result: &result})
	}
	return nil
}

// finish stores a game, unless the server's own stopping cut it short.
func (l *ladder) finish(ctx context.Context, g *liveGame) (*game.Record, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.live = slices.DeleteFunc(l.live, func(other *liveGame) bool { return other == g })
	if ctx.Err() != nil {
		return nil, nil //nolint:nilerr // Stopping is no failure.
	}
	entry, err := l.folder.Keep(g.ID, l.played, g.Record())
	if err == nil {
		err = l.folder.Add(entry)
	}
	if err != nil {
		return nil, err
	}
	l.table.Add(entry)
	l.played++
	return g.Record(), nil
}

// close writes the report.
func (l *ladder) close() error {
	defer l.folder.Close()
	l.mu.Lock()
	defer l.mu.Unlock()
	entries, _, err := store.Read(l.folder.Dir)
	if err == nil {
		_, err = report.Write(l.series.Game, l.folder.Dir, &l.plan, entries, nil, l.Skin)
	}
	return err
}
