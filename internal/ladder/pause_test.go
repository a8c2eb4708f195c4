package ladder

import (
	"context"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// pausingPlayer walks right, and takes long over its third decision.
type pausingPlayer struct {
	pause     time.Duration
	decisions int
	wakes     time.Time
}

func (p *pausingPlayer) Decide(ctx context.Context, _ game.View, limit time.Duration) (game.Decision, error) {
	p.decisions++
	if p.decisions == 3 {
		p.wakes = time.Now().Add(p.pause)
	}
	if d, err := p.AwaitLate(ctx, limit); d.Silent {
		return referee.Faultf(game.Late, "too slow"), err
	}
	return game.Decision{Move: "right"}, nil
}

func (p *pausingPlayer) AwaitLate(_ context.Context, limit time.Duration) (game.Decision, error) {
	left := time.Until(p.wakes)
	time.Sleep(min(left, limit))
	return game.Decision{Silent: left > limit}, nil
}

func (*pausingPlayer) Close() {}

// A testClient answers on a socket until that is closed, and pauses once.
type testClient func(ctx context.Context, socket *websocket.Conn, pause time.Duration)

func joinedClient(ctx context.Context, socket *websocket.Conn, pause time.Duration) {
	open := func() referee.Player { return &pausingPlayer{pause: pause} }
	client := Client{Game: pacmandef.Game, Entrant: &referee.Entrant{Seater: referee.Seater{Open: open}}}
	_ = client.playOn(ctx, socket) // It ends with the test.
}

// plainClient knows nothing of pauses, and just replies when it is ready.
func plainClient(ctx context.Context, socket *websocket.Conn, pause time.Duration) {
	var message serverMessage
	for wsjson.Read(ctx, socket, &message) == nil {
		if message.Decide.ID == 3 {
			time.Sleep(pause)
		}
		_ = wsjson.Write(ctx, socket, relay.Reply{ID: message.Decide.ID, Decision: game.Decision{Move: "stay"}})
	}
}

func TestPauseOfAClient(t *testing.T) {
	tests := []struct {
		rules                  int
		pause                  time.Duration
		wantFaults, wantSilent int
	}{
		// The first 8 ticks of a rest are the fault's own.
		{2, 2495 * time.Millisecond, 1, 144 - 8},
		{2, 15 * time.Second, 1, 601 - 8},
		{1, 2495 * time.Millisecond, 20, 0},
	}
	for name, client := range map[string]testClient{"join": joinedClient, "a plain client": plainClient} {
		for _, test := range tests {
			synctest.Test(t, func(t *testing.T) {
				conn, socket := connectInMemory(t)
				go client(t.Context(), socket, test.pause)
				series := schedule.NewSeries(pacmandef.Game, 1)
				series.RulesVersion = test.rules
				series.Options = map[string]string{"seconds": "11"}
				testkit.Must(series.LoadMaps(nil))
				fixture := series.Fixture(0, []*referee.Entrant{remoteEntrant(conn, series)})
				record := testkit.Must(referee.Play(t.Context(), fixture))

				redact(record, nil)
				testkit.Check(t, pacmandef.Game.Verify(record))
				faults := record.Players[0].Faults
				silent := len(slices.DeleteFunc(record.Decisions, func(d game.Decision) bool { return !d.Silent }))
				if faults != test.wantFaults || silent != test.wantSilent {
					t.Errorf("%s, %+v: %d faults and %d silent ticks", name, test, faults, silent)
				}
				time.Sleep(test.pause)
			})
		}
	}
}

func TestLadderKeepsTheRulesThatItBeganWith(t *testing.T) {
	old := t.TempDir()
	testkit.Check(t, os.CopyFS(old, os.DirFS("testdata/rules-1")))
	for dir, want := range map[string]int{old: 1, t.TempDir(): 2} {
		server := quickServer(dir, pacmandef.Game)
		server.Series[0].Limits.Margin = 250 * time.Millisecond // The sample has the network's margin.
		l := openStepped(t, server)
		stored := testkit.Must(store.ReadPlan(l.folder.Dir)).Rules
		if played := l.series.Rules().Version; stored != want || played != want {
			t.Errorf("it stores version %d and plays under %d, want %d", stored, played, want)
		}
	}
}
