package games

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func TestBrokenEnginesLoseAndTheMatchGoesOn(t *testing.T) {
	testkit.Need(t, "sh")
	const greet = `while read line; do case $line in uai) echo banner; echo uaiok;; isready) echo readyok;; go*) `
	cases := map[string]func(*testing.T){}
	for script, want := range map[string]string{
		`cat`:                                     "no uaiok in time",
		greet + `sleep 600;; esac; done`:          "no bestmove in time",
		greet + `echo bestmove d4;; esac; done`:   "d4 is illegal",
		greet + `echo bestmove 0000;; esac; done`: "who can move must",
		greet + `echo bestmove;; esac; done`:      "is no move",
		greet + `exit 3;; esac; done`:             "exit status 3",
	} {
		cases[want] = func(t *testing.T) {
			record := playOne(t, seriesOf(Ataxx, 1), "exec:sh -c '"+script+"'", "random")
			if got := firstFault(record); !strings.Contains(got, want) || record.Players[0].Rank != 2 || record.Players[1].Faults != 0 {
				t.Errorf("fault %q, result %+v", got, record.Players)
			}
		}
	}
	together(t, cases)
}

func TestEngineIsKeptBetweenGamesAndRestartedAfterACrash(t *testing.T) {
	testkit.Need(t, "sh")
	log := filepath.Join(t.TempDir(), "log")
	// It wins a game in one move, and crashes when asked for a third.
	script := `n=0; while read line; do case $line in uai) echo start >>$0; echo uaiok;; isready) echo readyok;; setoption*) echo $line >>$0;;
		go*) n=$((n+1)); [ $n = 3 ] && exit; echo bestmove b1;; esac; done`
	series := seriesOf(Ataxx, 1)
	series.Maps = []Map{{Text: "7/7/7/7/7/7/x1o4"}}
	entrants := testkit.Must(Ataxx.Entrants(t.Context(), []string{fmt.Sprintf("e=exec:sh -c '%s' '%s'", script, log), "random"}, Hosting{Options: []string{"e.Hash=8", "other.Hash=9"}}))
	defer referee.Release(entrants)
	var ranks []int
	for range 4 {
		ranks = append(ranks, testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants))).Players[0].Rank)
	}
	if heard := string(testkit.Must(os.ReadFile(log))); !slices.Equal(ranks, []int{1, 1, 2, 1}) || heard != strings.Repeat("start\nsetoption name Hash value 8\n", 2) {
		t.Errorf("ranks %v; it heard %q", ranks, heard)
	}
}

func TestStopIsHeardWhileThinking(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	go func() { _ = out.CloseWithError(serveUAI(Session{Bot: "champion", In: in, Out: out})) }()
	defer commands.Close()
	lines := bufio.NewScanner(replies)
	for _, step := range [][2]string{{"go infinite", "info depth 5"}, {"isready", "readyok"}, {"stop", "bestmove"}} {
		go fmt.Fprintln(commands, step[0])
		for lines.Scan() && !strings.HasPrefix(lines.Text(), step[1]) {
			if strings.HasPrefix(lines.Text(), "bestmove") {
				t.Fatal("it moved before stop")
			}
		}
	}
	if _, err := ataxx.Start().ParseMove(strings.TrimPrefix(lines.Text(), "bestmove ")); err != nil {
		t.Error(err)
	}
}

func TestClocksAreChargedAndRunOut(t *testing.T) {
	series := Ataxx.NewSeries(1)
	series.Limits.Clock, series.Limits.Increment = time.Hour, time.Minute
	var told []time.Duration
	slow := &referee.Entrant{Open: func() referee.Player { return dawdler{&told} }}
	record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, []*referee.Entrant{slow, slow})))
	want := []time.Duration{60 * time.Minute, 60 * time.Minute, 21 * time.Minute}
	if !slices.Equal(told, want) || record.Players[0].Rank != 2 || !strings.Contains(firstFault(record), "ran out of time") {
		t.Errorf("told %v; %+v", told, record.Players)
	}
}

// dawdler claims to take 40 minutes over each move.
type dawdler struct{ told *[]time.Duration }

func (d dawdler) Decide(_ context.Context, view game.View, _ time.Duration) game.Decision {
	turn := view.(ataxx.View)
	*d.told = append(*d.told, turn.Time.Left)
	return game.Decision{Move: turn.Position.Moves(nil)[0].String(), Took: 40 * time.Minute}
}

func (dawdler) Close() {}
