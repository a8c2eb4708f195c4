package ataxx

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

// engineThat returns a shell script which greets as an engine does, and runs some commands for each "go".
func engineThat(commands string) string {
	return `while read line; do case $line in
		uai) echo banner; echo uaiok;;
		isready) echo readyok;;
		go*) ` + commands + `;;
	esac; done`
}

func TestBrokenEnginesLoseAndTheMatchGoesOn(t *testing.T) {
	testkit.Need(t, "sh")
	faults := map[string]string{
		"cat":                            "no uaiok in time",
		engineThat("sleep 600"):          "no bestmove in time",
		engineThat("echo bestmove d4"):   "d4 is illegal",
		engineThat("echo bestmove 0000"): "who can move must",
		engineThat("echo bestmove"):      "is no move",
		engineThat("exit 3"):             "exit status 3",
	}
	subtests := map[string]func(*testing.T){}
	for script, want := range faults {
		subtests[want] = func(t *testing.T) {
			record := gametest.Play(t, gametest.Series(Game, 1), "exec:sh -c '"+script+"'", "random")
			if got := gametest.FirstFault(record); !strings.Contains(got, want) {
				t.Errorf("the fault is %q", got)
			}
			if record.Players[0].Rank != 2 || record.Players[1].Faults != 0 {
				t.Errorf("the result is %+v", record.Players)
			}
		}
	}
	gametest.Together(t, subtests)
}

func TestEngineIsKeptBetweenGamesAndRestartedAfterACrash(t *testing.T) {
	testkit.Need(t, "sh")
	log := filepath.Join(t.TempDir(), "log")
	// It wins each game in one move, and crashes when it is asked for a third.
	const script = `n=0; while read line; do case $line in
		uai) echo start >>$0; echo uaiok;;
		isready) echo readyok;;
		setoption*) echo $line >>$0;;
		go*) n=$((n+1)); [ $n = 3 ] && exit; echo bestmove b1;;
	esac; done`
	series := gametest.Series(Game, 1)
	series.Maps = []schedule.Map{{Text: "7/7/7/7/7/7/x1o4"}}
	players := []string{fmt.Sprintf("e=exec:sh -c '%s' '%s'", script, log), "random"}
	config := entry.Config{Options: []entry.Option{{Key: "e.Hash", Value: "8"}, {Key: "other.Hash", Value: "9"}}}
	entrants := testkit.Must(entry.ResolveAll(t.Context(), Game, players, config))
	defer referee.Release(entrants)

	var ranks []int
	for range 4 {
		record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, entrants)))
		ranks = append(ranks, record.Players[0].Rank)
	}
	if !slices.Equal(ranks, []int{1, 1, 2, 1}) {
		t.Errorf("its ranks are %v", ranks)
	}
	heard := string(testkit.Must(os.ReadFile(log)))
	if heard != strings.Repeat("start\nsetoption name Hash value 8\n", 2) {
		t.Errorf("it heard %q", heard)
	}
}

func TestClocksAreChargedAndRunOut(t *testing.T) {
	series := schedule.NewSeries(Game, 1)
	series.Limits.Clock = time.Hour
	series.Limits.Increment = time.Minute
	player := &slowPlayer{}
	slow := &referee.Entrant{}
	slow.Open = func() referee.Player { return player }
	record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, []*referee.Entrant{slow, slow})))

	want := []time.Duration{60 * time.Minute, 60 * time.Minute, 21 * time.Minute}
	if !slices.Equal(player.toldLeft, want) {
		t.Errorf("the players were told of %v, want %v", player.toldLeft, want)
	}
	if record.Players[0].Rank != 2 || !strings.Contains(gametest.FirstFault(record), "ran out of time") {
		t.Errorf("the result is %+v", record.Players)
	}
}

// slowPlayer claims to take 40 minutes over each move.
type slowPlayer struct {
	toldLeft []time.Duration
}

func (p *slowPlayer) Decide(_ context.Context, view game.View, _ time.Duration) (game.Decision, error) {
	turn := view.(rules.View)
	p.toldLeft = append(p.toldLeft, turn.Time.Left)
	return game.Decision{Move: turn.Position.Moves(nil)[0].String(), Took: 40 * time.Minute}, nil
}

func (*slowPlayer) Close() {}
