package ladder

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

// runOpened serves until the test ends. It returns the first ladder, which is open by then.
func runOpened(t *testing.T, s *Server) (l *ladder, address string) {
	t.Helper()
	testkit.Check(t, s.open(t.Context()))
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	done := make(chan error)
	go func() { done <- s.run(t.Context(), listener) }()
	t.Cleanup(func() {
		testkit.Check(t, <-done)
		testkit.Check(t, s.ladders[0].folder.Close())
	})
	return s.ladders[0], listener.Addr().String()
}

func TestClientMeetsTheHouseAndTheStandingsFileFollows(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.House = []string{"random"}
	l, address := runOpened(t, s)
	for i, hash := range []string{"one", "two"} {
		client := newClient(address, ballfightdef.Game, "student-a")
		client.Entrant.Hash = hash
		testkit.Check(t, client.Join(t.Context()))
		testkit.Eventually(t, "standings.csv has its rank and version", func() bool {
			text, err := os.ReadFile(filepath.Join(l.folder.Dir, "standings.csv"))
			isRanked := err == nil && strings.Contains(string(text), "\n1,student-a,")
			return isRanked && strings.HasSuffix(string(text), fmt.Sprintf(",%d,yes\n", i+1))
		})
		testkit.Eventually(t, "it has left", func() bool { return l.snapshot().Connected == 0 })
	}
}

func TestDeadlineEndsPlayForClientsOnly(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.Pause = 10 * time.Millisecond
	l, address := runOpened(t, s)
	testkit.Check(t, l.setResident(residentBot(ballfightdef.Game, "a", "random")))
	client := newClient(address, ballfightdef.Game, "client")
	client.Played = func(game.Result) bool {
		l.setDeadline(time.Now())
		return true
	}
	testkit.WantError(t, client.Join(t.Context()), "only uploaded entries play on")
	testkit.WantError(t, client.Join(t.Context()), "the deadline has passed")

	testkit.Check(t, l.setResident(residentBot(ballfightdef.Game, "b", "random")))
	testkit.Eventually(t, "the uploads play", func() bool { return len(l.resultsOf("b")) > 0 })
}

// countedPlayer is in a count for as long as it is open.
type countedPlayer struct {
	referee.Player
	open *atomic.Int32
}

func (p countedPlayer) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	time.Sleep(time.Millisecond) // Games must last long enough to overlap.
	return p.Player.Decide(ctx, view, limit)
}

func (p countedPlayer) Close() {
	p.open.Add(-1)
	p.Player.Close()
}

func TestResidentsKeepToTheCores(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.Cores = 2
	l, _ := runOpened(t, s)
	var open atomic.Int32
	for i := range 12 {
		bot := residentBot(ballfightdef.Game, fmt.Sprint("student-", i), "random")
		openPlayer := bot.Open
		bot.Open = func() referee.Player {
			if players := open.Add(1); players > 4 {
				t.Errorf("%d players are open on two cores", players)
			}
			return countedPlayer{Player: openPlayer(), open: &open}
		}
		testkit.Check(t, l.setResident(bot))
	}
	testkit.Eventually(t, "all have a rating", func() bool {
		standings := l.snapshot().Standings
		return standings[len(standings)-1].Rating != nil
	})
}

func TestServerWarnsOfTheMachinesFailureAndGoesOn(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	warned := make(chan struct{})
	noteWarning := sync.OnceFunc(func() { close(warned) })
	s.Warn = func(err error) {
		testkit.WantError(t, err, "a game has no result: no more processes")
		noteWarning()
	}
	l, _ := runOpened(t, s)
	fail := func() (game.Decision, error) { return game.Decision{}, machine.Errorf("no more processes") }
	testkit.Check(t, l.setResident(scriptedBot("a", fail)))
	testkit.Check(t, l.setResident(scriptedBot("b", fail)))
	<-warned
	testkit.Check(t, l.setResident(residentBot(ballfightdef.Game, "c", "random")))
	testkit.Check(t, l.setResident(residentBot(ballfightdef.Game, "d", "random")))
	testkit.Eventually(t, "the others play", func() bool { return len(l.resultsOf("c")) > 0 })
}
