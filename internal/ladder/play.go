package ladder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/store"
)

// housePrefix starts the names of the house's bots, and of the weak ones that take any seats that are left.
const housePrefix = "house "

// liveGame is a game that is being played.
type liveGame struct {
	ID      string
	fixture referee.Fixture
	live    *referee.Live
}

// Title names the players.
func (g *liveGame) Title() string {
	return strings.Join(g.fixture.Names(), " · ")
}

// recordSoFar returns the decisions up to now, with no scores. That is enough to draw the game.
func (g *liveGame) recordSoFar() *game.Record {
	record := &game.Record{
		Setup:     g.fixture.Setup,
		Decisions: g.live.Decisions(0, time.Time{}),
	}
	for seat, name := range g.fixture.Names() {
		player := game.PlayerResult{Name: name, Seat: seat}
		record.Players = append(record.Players, game.Participant{PlayerResult: player})
	}
	return record
}

// unplayedError is a failure of the machine that cost a game its result. The ladder goes on without that game.
type unplayedError struct {
	cause error
}

func (e *unplayedError) Error() string { return "a game has no result: " + e.cause.Error() }
func (e *unplayedError) Unwrap() error { return e.cause }

// playSet plays games on one seed and map until everyone has sat in every seat.
// A client that leaves forfeits the rest, or it could play only the seats that suit it.
func (l *ladder) playSet(ctx context.Context, t *table) error {
	entrants, err := l.fillTable(ctx, t)
	if err != nil {
		return &unplayedError{cause: err}
	}
	series := l.series
	series.DrawSecretSeeds()
	// A series gives each set the next map, so drawing the set's number draws a map.
	set := rand.IntN(max(1, len(series.Maps)))

	seed := series.Setup(set, l.seats).Seed
	var results []*store.Result
	if err := l.startSet(seed); err != nil {
		return &unplayedError{cause: err}
	}
	defer func() { l.endSet(seed, results) }()

	for rotation := range l.seats {
		if !l.mayGoOn(t) || isStopping(ctx) {
			break
		}
		fixture := series.Fixture(set*l.seats+rotation, entrants)
		l.setResidentLimits(&fixture, t)
		result, err := l.playAndStore(ctx, fixture, t)
		if err != nil || result == nil {
			return err
		}
		results = append(results, result)
	}
	return nil
}

func (l *ladder) startSet(seed int64) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.hasUnsavedHash {
		if err := l.folder.WritePlan(l.plan); err != nil {
			return err
		}
		l.hasUnsavedHash = false
	}
	l.seedsInPlay[seed] = true
	return nil
}

func (l *ladder) endSet(seed int64, results []*store.Result) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.seedsInPlay, seed)
	for _, result := range results {
		l.listResult(result)
	}
	l.changed = true
}

// fillTable returns an entrant for each seat: first the table's own, and then weak bots.
func (l *ladder) fillTable(ctx context.Context, t *table) ([]*referee.Entrant, error) {
	g := l.series.Game
	entrants := slices.Clone(t.bots)
	for len(entrants) < l.seats {
		name := fmt.Sprintf("%s%d", housePrefix, len(entrants)+1)
		house, err := entry.Resolve(ctx, g, name, g.Bots.Filler, entry.Config{})
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, house)
	}
	return entrants, nil
}

// setResidentLimits holds the bots that the server runs to a tournament's limits.
func (l *ladder) setResidentLimits(fixture *referee.Fixture, t *table) {
	if !t.hasResident() || l.residentLimits == l.series.Limits {
		return
	}
	fixture.Setup.SeatLimits = slices.Repeat([]game.Limits{l.series.Limits}, l.seats)
	for i, m := range t.members {
		if m.conn == nil {
			seat := (i + fixture.Rotation) % l.seats
			fixture.Setup.SeatLimits[seat] = l.residentLimits
		}
	}
}

// playAndStore returns no result for a game that was called off.
func (l *ladder) playAndStore(ctx context.Context, fixture referee.Fixture, t *table) (*store.Result, error) {
	id := fmt.Sprintf("%016x", rand.Uint64())
	record, err := l.playGame(ctx, id, fixture)
	if err == nil && jobs.AnyStarved(record) {
		// A second try keeps the set whole, so that each player still has each seat.
		record, err = l.playGame(ctx, id, fixture)
		if err == nil {
			record.Remark = "played again, because a bot timed out while it waited for a core"
		}
	}
	// When the server stops it cuts every connection. The players must not lose a game by that.
	if isStopping(ctx) || l.wasAnyDismissed(t) {
		return nil, nil
	}
	if err == nil && jobs.AnyStarved(record) {
		err = machine.Errorf("the machine is too busy to give a bot its time; stop its other work")
	}
	if err != nil {
		return nil, &unplayedError{cause: err}
	}

	versions := slices.Repeat([]int{1}, l.seats)
	for i, m := range t.members {
		versions[i] = m.version
	}
	stored, err := l.addRecord(id, record, versions)
	if err != nil {
		return nil, err
	}
	result := record.Result()
	result.Seed = 0 // The seed would tell what happens in the set's other games.
	for _, m := range t.members {
		if m.conn != nil {
			m.conn.send(serverMessage{Result: &result})
		}
	}
	return stored, nil
}

// playGame lists a game among the live ones while it is played.
func (l *ladder) playGame(ctx context.Context, id string, fixture referee.Fixture) (*game.Record, error) {
	// The game does not wait for anyone who watches, so the referee may run ahead without limit.
	live, err := referee.StartLive(fixture, nil, math.MaxInt)
	if err != nil {
		return nil, err
	}
	g := &liveGame{ID: id, fixture: fixture, live: live}
	l.addLiveGame(g)
	select {
	case <-live.Done():
	case <-ctx.Done():
	}
	live.Stop()
	l.removeLiveGame(g)
	return live.Record(), errors.Join(ctx.Err(), live.Err())
}

// isStopping reports whether the server is shutting down. That is how a ladder normally ends, so it is no error.
func isStopping(ctx context.Context) bool {
	return ctx.Err() != nil
}
