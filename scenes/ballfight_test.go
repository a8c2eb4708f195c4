package scenes

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/input"
)

func (p *player) duel() *duelScene { return p.stack[len(p.stack)-1].(*duelScene) }

func (p *player) typeText(text string) { p.update(input.Input{Text: text}, p.size) }

func TestTryingARotationIsNoMove(t *testing.T) {
	p := newPlayer(t, "").start(ballfightdef.Game, []string{"maps/pyramid.bm"}, "human", "greedy")
	p.await("your turn")
	p.press(input.TurnLeft, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
	p.golden("ballfight-turning")
	p.await("your turn")
	p.click("Turn back (E)")
	p.press(0)
	p.await("your turn")
	p.press(input.Up, input.Confirm)
	if len(p.duel().shown) != 0 {
		t.Fatalf("trying a rotation or missing made the move %v", p.duel().shown)
	}
	p.press(input.Down, input.Confirm)
	p.await("greedy popped 7")
	p.await("your turn")
	p.duel().shown = slices.Clone(p.duel().shown)
	p.duel().shown[1].Took = 0 // The pane shows it, and it varies.
	p.press(input.Output, 0)
	p.golden("ballfight-output")
	if move := p.duel().shown[0].Move; move != "n0x0" {
		t.Errorf("the move was %s", move)
	}
	p.press(input.Undo, 0)
	if scores := p.duel().cursor.State.Scores(); len(p.duel().shown) != 0 || scores[1] != 0 {
		t.Errorf("after undo the scores are %v", scores)
	}
	p.press(input.Hint)
	p.await("Hint: ")
}

func TestTwoPeoplePassToEndTheGame(t *testing.T) {
	p := newPlayer(t, "imgs_custom").start(ballfightdef.Game, []string{"maps/confetti.bm"}, "human", "human")
	p.size = smallest
	p.press(input.Fancy, input.Animation, 0)
	p.golden("ballfight-flat-small")
	p.click("Pass (X)")
	p.await("human passed.")
	p.await("your turn")
	p.click("Pass (X)")
	p.await("A draw!")
}

func TestNoBotIsAskedWhileThePictureMoves(t *testing.T) {
	p := newPlayer(t, "").start(ballfightdef.Game, nil, "greedy", "greedy")
	p.await("popped")
	if ahead := p.duel().live.Decisions(0, time.Time{}); len(ahead) != 1 {
		t.Errorf("%d moves were made", len(ahead))
	}
}

func TestSetupKeepsWhatWasTyped(t *testing.T) {
	p := newPlayer(t, "").start(ballfightdef.Game, nil)
	p.size = smallest
	p.click("a random board")
	p.typeText("no such.bm")
	p.press(input.Confirm)
	if !p.sees("no such.bm does not exist") || len(p.stack) != 1 {
		t.Fatal("a missing map must be marked")
	}
	broken := filepath.Join(t.TempDir(), "broken.bm")
	if err := os.WriteFile(broken, []byte("2 2\nx"), 0o644); err != nil {
		t.Fatal(err)
	}
	p.update(input.Input{Dropped: broken}, p.size)
	p.await("line 2")
	p.press(input.Right, input.Right, input.Confirm)
	p.click("maps/quilt.bm")
	p.click("a person")
	p.typeText("nobodyy")
	p.press(input.Erase)
	p.click("Start game")
	p.await(`"nobody" is neither`)
	p.golden("setup-small")
	p.press(input.Next, input.Next, input.Next, input.Next, input.Confirm)
	p.typeText("g")
	p.press(input.Confirm)
	p.click("Start game")
	p.await("quilt.bm · seed")
	p.press(input.Back)
	p.await("maps/quilt.bm")
}
