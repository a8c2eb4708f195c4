package scenes

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
)

func TestFreePlayStartsWithOnePress(t *testing.T) {
	for _, g := range shippedGames {
		u := newUser(t)
		u.openMenu()
		u.click(g.Title)
		u.click("Free play")
		scenesBefore := u.sceneCount()
		u.press(input.Confirm)
		u.waitUntil("the game is on", func() bool { return u.sceneCount() > scenesBefore })
		if people := u.game().people(); len(people) != 1 {
			t.Errorf("the people of %s are %v", g.Name, people)
		}
	}
}

func TestPicturesChooseTheRivalAndTheMap(t *testing.T) {
	cases := map[string][]string{
		"Apex":   {"Player 1", "Apex", "Apex II", "Apex III"},
		"Friend": {"Player 1", "Player 2", "Pip", "Pip II"},
		"Alone":  {"Player 1"},
	}
	for rival, want := range cases {
		u := newUser(t)
		u.play(pacman.Game, "")
		u.click(rival)
		u.click("Islands")
		u.click("Play")
		u.waitFor("Ready")
		if fixture := u.game().fixture; !slices.Equal(fixture.Names(), want) || fixture.Setup.MapName != "islands.txt" {
			t.Errorf("%s gives %q on %s", rival, fixture.Names(), fixture.Setup.MapName)
		}
	}
}

func TestANameIsOnlyEverAName(t *testing.T) {
	for _, name := range []string{"Zoë", "easy", "exec:rm x", "a=b", "../me.py"} {
		u := newUser(t)
		u.play(ataxx.Game, "")
		u.click("Player 1")
		u.typeText(name)
		u.press(input.Confirm)
		u.waitFor("your turn")
		if first := u.game().entrants[0]; !first.IsHuman() || !strings.HasPrefix(first.Name, name) {
			t.Errorf("%q plays as %+v", name, first)
		}
	}
}

func TestMoreKeepsWhatWasTyped(t *testing.T) {
	u := newUser(t)
	u.play(ballfight.Game, "")
	u.click("More")
	u.click("a random board")
	u.typeText("no such.bm")
	u.press(input.Confirm)
	if !u.sees("no such.bm does not exist") || u.sceneCount() != 2 {
		t.Fatal("a missing map must be marked")
	}

	broken := filepath.Join(t.TempDir(), "broken.bm")
	writeFile(t, broken, "2 2\nx")
	u.do(input.Input{Dropped: broken})
	u.waitFor("line 2")
	// Right twice leaves the field for its "Browse" button.
	u.press(input.Right, input.Right, input.Confirm)
	u.click("Quilt")

	u.click("a person")
	u.typeText("Ann.py")
	u.click("Play")
	u.waitFor(`"Ann.py" is neither`)
	u.click("Ann.py")
	u.press(input.Erase, input.Erase, input.Erase)
	u.waitFor("a person called Ann")
	u.click("Play")
	u.waitFor("quilt.bm · seed")
	if name := u.game().entrants[0].Name; name != "Ann" {
		t.Errorf("the person is called %q", name)
	}
	u.leaveGame()
	u.click("More")
	u.waitFor("maps/quilt.bm")
}

func TestBestScoresAreKeptByMapAndRival(t *testing.T) {
	u := newUser(t)
	u.app.prefs.Animation = false
	win := func(size, rival string) {
		series := schedule.NewSeries(ballfight.Game, 1)
		series.Options = map[string]string{"size": size, "types": "1"}
		u.playSeries(series, "", "human", rival)
		u.waitFor("your turn")
		u.press(input.Confirm)
		u.waitFor("Rematch")
	}
	win("3x1", "easy")
	win("2x1", "easy")
	win("2x1", "greedy")
	win("2x1", "greedy")
	u.waitFor("Your best here is 4.")
	var got []string
	for _, best := range u.app.prefs.Bests("ballfight") {
		got = append(got, fmt.Sprint(best.Score, " ", best.Where))
	}
	slices.Sort(got)
	want := []string{
		"4 against easy, a random board, 2×1, 1 type",
		"4 against greedy, a random board, 2×1, 1 type",
		"9 against easy, a random board, 3×1, 1 type",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the best scores are %q", got)
	}
}

// optionSpy is a protocol that starts no program. It only notes the options that the last one would have got.
type optionSpy struct {
	protocol.Protocol
	standIn referee.Seater
	options []protocol.Option
}

func (s *optionSpy) Connect(p protocol.Program) referee.Seater {
	s.options = p.Options
	return s.standIn
}

func TestSetupGivesAProgramItsOptions(t *testing.T) {
	program := filepath.Join(t.TempDir(), "engine.exe")
	if err := os.WriteFile(program, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	standIn := testkit.Must(entry.Resolve(t.Context(), nim.Game, "stand-in", "nibbler", entry.Config{}))
	spy := &optionSpy{standIn: standIn.Seater}
	g := *nim.Game
	g.Programs.Protocol = spy
	g.Programs.HasOptions = true
	spy.standIn.DeclaredOptions = func(context.Context) ([]referee.DeclaredOption, error) { return nil, nil }

	u := newUser(t)
	u.app.entries.Options = []entry.Option{
		{Key: "Threads", Value: "2"},
		{Key: "bob.Hash", Value: "8"},
	}
	u.play(&g, "", "human", "bob="+program)
	u.leaveGame()
	spy.options = nil
	u.click("Play")
	u.waitFor("your turn")

	want := []protocol.Option{{Name: "Threads", Value: "2"}, {Name: "Hash", Value: "8"}}
	if !slices.Equal(spy.options, want) {
		t.Errorf("the program got the options %v, want %v", spy.options, want)
	}

	u.leaveGame()
	u.app.entries.Options = []entry.Option{{Key: "engine.Hash", Value: "64"}}
	u.click("Play")
	u.waitFor("--option engine.Hash=64")
}

func TestSetupKeepsAPersonsOdds(t *testing.T) {
	u := newUser(t)
	series := schedule.NewSeries(ataxx.Game, 1)
	series.Odds = schedule.Odds{"human": {Clock: time.Hour}, "easy": {MoveTime: time.Second}}
	u.playSeries(series, "", "human", "easy")
	u.waitFor("your turn")
	u.leaveGame()
	u.click("Play")
	u.waitFor("60:00")
}

func TestSetupKeepsOnlyTheNamesThatWereChosen(t *testing.T) {
	cases := []struct{ players, wantFields, wantNames []string }{
		{[]string{"Ann=human", "bob=easy"}, []string{"Ann=human", "bob=easy"}, []string{"Ann", "bob"}},
		{[]string{"easy", "easy"}, []string{"easy", "easy"}, []string{"easy", "easy#2"}},
		{[]string{"human", "human"}, []string{"", ""}, []string{"Player 1", "Player 2"}},
	}
	for _, c := range cases {
		u := newUser(t)
		u.play(ataxx.Game, "", c.players...)
		u.leaveGame()
		fields := []string{u.setup().players[0].Text(), u.setup().players[1].Text()}
		if !slices.Equal(fields, c.wantFields) {
			t.Errorf("%q fill the fields with %q, want %q", c.players, fields, c.wantFields)
		}
		u.click("Play")
		u.waitUntil("the game is on", func() bool { return u.sceneCount() == 2 })
		if names := u.game().fixture.Names(); !slices.Equal(names, c.wantNames) {
			t.Errorf("%q play again as %q, want %q", c.players, names, c.wantNames)
		}
	}
}

func TestTildeInAPathIsTheHomeFolder(t *testing.T) {
	var field ui.Field
	field.Set(`"~/my maps/a.txt"`)
	want := filepath.Join(testkit.Must(os.UserHomeDir()), "my maps", "a.txt")
	if got := pathIn(&field); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
