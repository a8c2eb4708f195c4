package ladder

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
)

// housePrefix starts the names of the weak bots that take any seats for which there are no clients.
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

// playSet plays games on one seed and map until everyone has sat in every seat, or someone has left.
func (l *ladder) playSet(ctx context.Context, conns []*connection) error {
	entrants, err := l.fillTable(ctx, conns)
	if err != nil {
		return err
	}
	series := l.series
	series.DrawSecretSeeds()
	// A series gives each set the next map, so drawing the set's number draws a map.
	set := rand.IntN(max(1, len(series.Maps)))

	for rotation := range l.seats {
		someoneLeft := slices.ContainsFunc(conns, (*connection).isClosed)
		if someoneLeft || isStopping(ctx) {
			break
		}
		fixture := series.Fixture(set*l.seats+rotation, entrants)
		if err := l.playGame(ctx, fixture, conns); err != nil {
			return err
		}
	}
	return nil
}

// fillTable returns an entrant for each seat: first the clients, and then the house's bots.
func (l *ladder) fillTable(ctx context.Context, conns []*connection) ([]*referee.Entrant, error) {
	g := l.series.Game
	var entrants []*referee.Entrant
	for _, conn := range conns {
		entrants = append(entrants, remoteEntrant(conn, g))
	}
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

func (l *ladder) playGame(ctx context.Context, fixture referee.Fixture, conns []*connection) error {
	// The game does not wait for anyone who watches, so the referee may run ahead without limit.
	live, err := referee.StartLive(fixture, nil, math.MaxInt)
	if err != nil {
		return err
	}
	g := &liveGame{ID: fmt.Sprintf("%016x", rand.Uint64()), fixture: fixture, live: live}
	l.addLiveGame(g)
	select {
	case <-live.Done():
	case <-ctx.Done():
	}
	live.Stop()
	l.removeLiveGame(g)

	// When the server stops it cuts every connection. The players must not lose a game by that.
	if isStopping(ctx) {
		return nil
	}
	if err := live.Err(); err != nil {
		return err
	}
	record := live.Record()
	if err := l.addRecord(g.ID, record); err != nil {
		return err
	}
	result := record.Result()
	result.Seed = 0 // The seed would tell what happens in the set's other games.
	for _, conn := range conns {
		conn.send(serverMessage{Result: &result})
	}
	return nil
}

// isStopping reports whether the server is shutting down. That is how a ladder normally ends, so it is no error.
func isStopping(ctx context.Context) bool {
	return ctx.Err() != nil
}
