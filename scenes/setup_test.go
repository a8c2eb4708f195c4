package scenes

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
)

func TestSetupKeepsWhatWasTyped(t *testing.T) {
	u := newUser(t)
	u.size = smallestLayout
	u.play(ballfight.Game, "")
	u.click("a random board")
	u.typeText("no such.bm")
	u.press(input.Confirm)
	if !u.sees("no such.bm does not exist") || u.sceneCount() != 1 {
		t.Fatal("a missing map must be marked")
	}

	broken := filepath.Join(t.TempDir(), "broken.bm")
	writeFile(t, broken, "2 2\nx")
	u.do(input.Input{Dropped: broken})
	u.waitFor("line 2")
	// Right twice leaves the field for its "Browse" button.
	u.press(input.Right, input.Right, input.Confirm)
	u.click("maps/quilt.bm")

	u.click("a person")
	u.typeText("nobodyy")
	u.press(input.Erase)
	u.click("Start game")
	u.waitFor(`"nobody" is neither`)
	u.wantPicture("setup-small")

	// The fourth widget after "Start game" is the first player's "Browse".
	u.press(input.Next, input.Next, input.Next, input.Next, input.Confirm)
	u.typeText("g")
	u.press(input.Confirm)
	u.click("Start game")
	u.waitFor("quilt.bm · seed")
	u.press(input.Back)
	u.waitFor("maps/quilt.bm")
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
	u.press(input.Back)
	spy.options = nil
	u.click("Start game")
	u.waitFor("your turn")

	want := []protocol.Option{{Name: "Threads", Value: "2"}, {Name: "Hash", Value: "8"}}
	if !slices.Equal(spy.options, want) {
		t.Errorf("the program got the options %v, want %v", spy.options, want)
	}

	u.press(input.Back)
	u.app.entries.Options = []entry.Option{{Key: "engine.Hash", Value: "64"}}
	u.click("Start game")
	u.waitFor("--option engine.Hash=64")
}

func TestSetupKeepsAPersonsOdds(t *testing.T) {
	u := newUser(t)
	series := schedule.NewSeries(ataxx.Game, 1)
	series.Odds = schedule.Odds{"human": {Clock: time.Hour}, "easy": {MoveTime: time.Second}}
	u.playSeries(series, "", "human", "easy")
	u.waitFor("your turn")
	u.press(input.Back)
	u.click("Start game")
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
		u.press(input.Back)
		fields := []string{u.setup().players[0].Text(), u.setup().players[1].Text()}
		if !slices.Equal(fields, c.wantFields) {
			t.Errorf("%q fill the fields with %q, want %q", c.players, fields, c.wantFields)
		}
		u.click("Start game")
		u.waitFor("Stop game")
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
