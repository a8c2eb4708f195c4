package ladder

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// steppedLadder is a ladder with no server around it, whose sets a test plays one at a time.
type steppedLadder struct {
	*ladder
	t *testing.T
	// kill leaves the folder as a killed server would.
	kill func()
}

func quickServer(dir string, g *gamedef.Game) *Server {
	series := schedule.NewSeries(g, 0)
	series.Limits.MoveTime = time.Minute // A busy machine must not make anyone late.
	testkit.Must(series.LoadMaps(smallMaps[g.Name]))
	return &Server{
		Series:     []schedule.Series{series},
		Dir:        dir,
		Token:      testToken,
		MaxClients: 8,
		Jobs:       8,
		Skin:       testkit.Must(assets.DefaultSkin()),
	}
}

func openStepped(t *testing.T, s *Server) *steppedLadder {
	t.Helper()
	l := testkit.Must(s.openLadder(s.Series[0]))
	kill := sync.OnceFunc(func() { testkit.Check(t, l.folder.Close()) })
	t.Cleanup(kill)
	testkit.Check(t, s.addHouse(t.Context(), l))
	return &steppedLadder{ladder: l, t: t, kill: kill}
}

func openBallFight(t *testing.T) *steppedLadder {
	return openStepped(t, quickServer(t.TempDir(), ballfightdef.Game))
}

// residentBot is a compiled-in bot, whose hash is that bot's name.
func residentBot(g *gamedef.Game, name, bot string) *referee.Entrant {
	entrant := testkit.Must(entry.Resolve(context.Background(), g, name, bot, entry.Config{}))
	entrant.Hash = bot
	return entrant
}

func (l *steppedLadder) upload(name, bot string) {
	l.t.Helper()
	testkit.Check(l.t, l.setResident(residentBot(l.series.Game, name, bot)))
}

// connect adds a client that is never asked for a move.
func (l *steppedLadder) connect(name, hash string) (*connection, error) {
	conn := newConnection(l.t.Context(), nil)
	conn.name = name
	conn.hash = hash
	err := l.admit(conn)
	l.startWaiting(0, conn)
	return conn, err
}

// playSets returns how many sets there were to play, up to most.
func (l *steppedLadder) playSets(most int) int {
	l.t.Helper()
	random := game.NewRand(1)
	for played := range most {
		t := l.chooseTable(true, random)
		if t == nil {
			return played
		}
		testkit.Check(l.t, l.playSet(l.t.Context(), t))
		l.leaveTable(t, 0)
		l.refit()
	}
	return most
}

// wantGames takes each line of the standings, in any order, as "name v2: 4".
func (l *steppedLadder) wantGames(want ...string) {
	l.t.Helper()
	var got []string
	for _, s := range l.snapshot().Standings {
		got = append(got, fmt.Sprintf("%s v%d: %d", s.Name, s.Version, s.Games))
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		l.t.Errorf("the games are %q, want %q", got, want)
	}
}

func TestNewVersionStartsAfreshAndSurvivesAKill(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	l := openStepped(t, s)
	l.upload("a", "greedy")
	l.upload("b", "random")
	l.playSets(3)
	before := l.snapshot()
	l.upload("a", "greedy")
	l.wantGames("a v1: 6", "b v1: 6")

	l.upload("a", "easy")
	l.wantGames("a v2: 0", "b v1: 6")
	l.playSets(2)
	if before.Serial >= l.snapshot().Serial || len(before.Entrants["a"].History) != 1 || len(before.Recent) != 6 {
		t.Errorf("an earlier snapshot has changed to %+v", before)
	}
	standings := l.snapshot().Standings
	testkit.Check(t, l.writeHistory())
	l.kill()

	l = openStepped(t, s)
	l.upload("a", "easy")
	l.wantGames("a v2: 4", "b v1: 10")
	for i, again := range l.snapshot().Standings {
		if *again.Rating != *standings[i].Rating {
			t.Errorf("%s had %v, and now has %v", again.Name, standings[i].Rating, again.Rating)
		}
	}
	versions := l.snapshot().Entrants["a"].History
	if len(versions) != 2 || versions[0].Hash != "greedy" || len(versions[0].Ratings) != 3 {
		t.Errorf("the history is %+v", versions)
	}
	if results := l.resultsOf("a"); len(results) != 10 || results[0].Index != 9 {
		t.Errorf("it has %d results, or the newest is not the first", len(results))
	}
}

func TestHiddenEntrantIsKeptButDoesNotPlay(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	l := openStepped(t, s)
	l.upload("a", "random")
	l.upload("b", "random")
	l.playSets(1)
	testkit.Check(t, l.setHidden("a", true))
	testkit.WantError(t, l.setHidden("nobody", true), "no entry named")
	l.kill()

	l = openStepped(t, s)
	l.upload("a", "random")
	l.upload("b", "random")
	l.wantGames("b v1: 2")
	if l.playSets(1) != 0 || len(l.snapshot().Recent) != 0 {
		t.Error("a hidden entrant plays, or its games are on show")
	}
	testkit.Check(t, l.setHidden("a", false))
	l.playSets(1)
	l.wantGames("a v1: 4", "b v1: 4")
}

func TestRemovedNameEntersAfresh(t *testing.T) {
	l := openBallFight(t)
	l.upload("a", "random")
	l.upload("b", "random")
	l.playSets(1)
	testkit.Check(t, l.removeEntrant("a"))
	if _, listed := l.snapshot().Entrants["a"]; listed || l.playSets(1) != 0 {
		t.Error("a removed entrant is still there")
	}
	l.upload("a", "random")
	l.wantGames("a v2: 0", "b v1: 2")
	if len(l.resultsOf("a")) != 0 || len(l.snapshot().Entrants["a"].History) != 1 {
		t.Error("the new entry has the removed one's games or history")
	}
}

func TestNewEntrantPlaysFirst(t *testing.T) {
	l := openBallFight(t)
	for _, name := range []string{"a", "b", "c"} {
		l.upload(name, "random")
	}
	l.playSets(20)
	l.upload("new", "random")
	l.playSets(3)
	if games := len(l.resultsOf("new")); games != 6 {
		t.Errorf("the new entrant is in %d of the next 6 games", games)
	}
}

func TestRepeatsEndEvenAcrossARestart(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	for _, want := range []int{1 + repeatsPerMap, 0} {
		l := openStepped(t, s)
		l.upload("a", "greedy")
		l.upload("b", "greedy")
		if played := l.playSets(50); played != want {
			t.Errorf("two bots that never vary play %d sets, want %d", played, want)
		}
		l.kill()
	}
}

func TestHouseRestsOnceRatedAndThenMeetsTheFirstStudent(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	s.House = []string{"random", "random", "only-in-another-game"}
	l := openStepped(t, s)
	if played := l.playSets(50); played == 0 || played == 50 {
		t.Errorf("the house plays %d sets by itself", played)
	}
	l.upload("student-a", "greedy")
	l.playSets(1)
	standings := l.snapshot().Standings
	if len(standings) != 3 || standings[0].Place() != "1?" || standings[0].Games != 2 || !standings[1].House {
		t.Errorf("the standings are %+v", standings)
	}
}

func TestShortTableIsFilledAndResidentsGetNoTimeForTheNetwork(t *testing.T) {
	s := quickServer(t.TempDir(), pacmandef.Game)
	s.NetworkMargin = time.Second
	s.Series[0].Limits.Margin = 3 * time.Second
	l := openStepped(t, s)
	l.upload("a", "random")
	l.upload("b", "random")
	l.playSets(1)
	l.wantGames("a v1: 4", "b v1: 4")
	for _, result := range l.snapshot().Recent {
		data := testkit.Must(os.ReadFile(filepath.Join(l.folder.Dir, result.RecordPath())))
		record := testkit.Must(game.ParseRecord(data))
		testkit.Check(t, pacmandef.Game.Verify(record))
		for _, player := range record.Players {
			margin := record.Setup.SeatLimits[player.Seat].Margin
			if !strings.HasPrefix(player.Name, housePrefix) && margin != 2*time.Second {
				t.Errorf("%s has a margin of %v", player.Name, margin)
			}
		}
	}
}

// playerFunc is a player that needs no closing.
type playerFunc func() (game.Decision, error)

func (f playerFunc) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	return f()
}

func (playerFunc) Close() {}

func scriptedBot(name string, decide playerFunc) *referee.Entrant {
	seater := referee.Seater{Open: func() referee.Player { return decide }}
	return &referee.Entrant{Name: name, Hash: "scripted", Seater: seater}
}

func TestOnlyTheBotsOwnFailureIsStored(t *testing.T) {
	crash := referee.Gone(game.Crashed, "it exited")
	tests := []struct {
		name       string
		decide     func(l *steppedLadder) (game.Decision, error)
		isUnplayed bool
		results    int
	}{
		{"a crash", func(*steppedLadder) (game.Decision, error) { return crash, nil }, false, 2},
		{"a busy machine", func(*steppedLadder) (game.Decision, error) { return referee.Starved(), nil }, true, 0},
		{"a failing machine", func(*steppedLadder) (game.Decision, error) {
			return game.Decision{}, machine.Errorf("no more processes")
		}, true, 0},
		{"a removal in mid-game", func(l *steppedLadder) (game.Decision, error) {
			return crash, l.removeEntrant("a")
		}, false, 0},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			l := openBallFight(t)
			decide := func() (game.Decision, error) { return test.decide(l) }
			testkit.Check(t, l.setResident(scriptedBot("a", decide)))
			l.upload("b", "random")
			err := l.playSet(t.Context(), l.chooseTable(true, game.NewRand(1)))
			_, isUnplayed := errors.AsType[*unplayedError](err)
			results := testkit.Must(store.ReadResults(l.folder.Dir))
			if isUnplayed != test.isUnplayed || (err != nil && !isUnplayed) || len(results) != test.results {
				t.Errorf("there are %d results, and the error is %v", len(results), err)
			}
		})
	}
}

func TestClientsVersions(t *testing.T) {
	l := openBallFight(t)
	steps := []struct {
		hash    string
		version int
	}{{"", 1}, {"one", 1}, {"", 1}, {"two", 1}, {"two", 1}}
	for _, step := range steps {
		conn := testkit.Must(l.connect("a", step.hash))
		l.wantGames(fmt.Sprintf("a v%d: 0", step.version))
		conn.disconnect()
	}

	l.takesUploads = true
	l.upload("a", "random")
	l.wantGames("a v2: 0")
	_, err := l.connect("a", "two")
	testkit.WantError(t, err, "is an uploaded entry")
}

func TestClientWaitsForACoreToMeetAResident(t *testing.T) {
	l := openBallFight(t)
	l.upload("a", "random")
	testkit.Must(l.connect("b", ""))
	if l.chooseTable(false, game.NewRand(1)) != nil || !l.members["b"].waitsForCore {
		t.Error("a resident plays without a core, or the client does not wait for it")
	}
	if l.chooseTable(true, game.NewRand(1)) == nil {
		t.Error("they do not meet once there is a core")
	}
}

func TestOldRecordsMakeRoomButResultsStay(t *testing.T) {
	s := quickServer(t.TempDir(), ballfightdef.Game)
	l := openStepped(t, s)
	l.upload("away", "random")
	l.upload("a", "random")
	l.playSets(1)
	l.kill()

	recordSize := func(result *store.Result) int64 {
		info, err := os.Stat(filepath.Join(l.folder.Dir, result.RecordPath()))
		if err != nil {
			return 0
		}
		return info.Size()
	}
	s.RecordBytes = 2 * sparedRecords * recordSize(l.snapshot().Recent[0])
	l = openStepped(t, s)
	l.upload("a", "random")
	l.upload("b", "random")
	l.playSets(40)

	results := testkit.Must(store.ReadResults(l.folder.Dir))
	var total int64
	for _, result := range results {
		total += recordSize(&result)
	}
	if len(results) != 82 || total > s.RecordBytes || total < s.RecordBytes/2 {
		t.Errorf("%d results have %d bytes of records, and the limit is %d", len(results), total, s.RecordBytes)
	}
	if recordSize(&results[0]) == 0 || recordSize(&results[2]) != 0 || recordSize(&results[81]) == 0 {
		t.Error("the records that went are not the oldest of those who have newer ones")
	}
}
