package scenes

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestFromTheTitleToAReplayAndBack(t *testing.T) {
	p := newPlayer(t, "")
	p.Settings.Animation, p.Settings.ReduceMotion, p.size = false, true, smallest
	p.toMenu()
	p.press(0)
	p.golden("title-small")
	p.click("BallFight")
	p.click("How to play")
	p.await("Bigger is better")
	p.press(input.Back)
	p.click("Start game")
	p.await("your turn")
	p.press(input.Confirm)
	for !p.sees("easy wins!") {
		p.press(input.Pass)
	}
	p.click("Watch the replay")
	p.await("1. Player 1: n0x0")
	p.press(input.Back)
	p.click("Menu")
	p.click("High scores")
	p.await("against easy")
	p.press(input.Back)
	p.click("Pacman")
	p.press(0, input.Up, input.Up, input.Right, 0)
	p.golden("setup-pacman-small")
	if got := p.stack[1].(*setupScene).path(2); got != "medium" {
		t.Errorf("the next level after easy is %q", got)
	}
	p.press(input.Back, input.Back)
	if len(p.stack) != 0 || len(p.Settings.Recent["ballfight"]) != 1 {
		t.Errorf("%d scenes are left; recent set-ups: %v", len(p.stack), p.Settings.Recent)
	}
}

func TestSkinsSwitchAndReloadLive(t *testing.T) {
	dir := t.TempDir()
	p := newPlayer(t, dir).start(pacmandef.Game, nil, "ai1-1")
	dark := p.Skin.Colors
	if err := os.WriteFile(filepath.Join(dir, "palette.png"), testkit.Must(os.ReadFile("../imgs_custom/palette.png")), 0o644); err != nil {
		t.Fatal(err)
	}
	p.until("the new palette is used", func() bool { return p.Skin.Colors != dark })
	if p.press(input.Skin); p.Skin.Colors != dark || p.Settings.Skin != "imgs/" {
		t.Errorf("the next skin is %q", p.Settings.Skin)
	}
}

func TestEditorMirrorsUndoesAndNeverDropsWork(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.txt")
	if err := os.WriteFile(file, []byte("precious"), 0o644); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, "imgs_custom")
	p.size = smallest
	e := newEditor(p.app, schedule.NewSeries(pacmandef.Game, 1), nil)
	e.file.Set(file)
	p.push(e)
	p.press(0, input.Down, input.Left, input.Next)
	p.press(input.Down, input.Right, input.Right, input.Confirm, input.Down, input.Left, input.Confirm, input.Down, input.Confirm, input.Undo, 0)
	if !p.sees("96 walls, 397 unreachable") {
		t.Errorf("the map is\n%s", e.draft.text())
	}
	e.file.Set("my_map.txt")
	p.press(0)
	p.golden("editor-small")
	e.file.Set(file)
	p.click("Try it")
	p.await("mine.txt · seed")
	p.quit()
	p.click("Save")
	p.await("Replace the file?")
	if p.press(input.Back); len(p.stack) != 1 || string(testkit.Must(os.ReadFile(file))) != "precious" {
		t.Fatal("cancelling must keep both the file and the editor")
	}
	p.press(input.Back)
	p.click("Save")
	p.click("Replace")
	if saved := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile(file)))); len(p.stack) != 0 || saved.Walls() != 96 {
		t.Errorf("saved\n%v", saved)
	}
}

func TestBallDraftSettlesOnlyInItsFile(t *testing.T) {
	d := newBallDraft("")
	d.resize(image.Pt(2, 2))
	d.paint(image.Pt(1, 0), 3)
	if m := testkit.Must(ballfight.ParseMap([]byte(d.text()), false)); m.Board.At(0, 0) != 3 || !strings.HasSuffix(d.clone().text(), "0 0\n0 3\n") {
		t.Error(d.text())
	}
}

func init() {
	controllers.PacmanBots.Register("thinker", "", func() controllers.Pacman { return thinker{} })
	controllers.AtaxxBots.Register("thinker", "", func() controllers.Ataxx { return thinker{} })
}

type thinker struct{}

func (thinker) Initialize(*pacman.Helper) {}

func (thinker) Decide(h *pacman.Helper) pacman.Action {
	target, _ := h.Nearest(h.Pineapples())
	h.ShowRoute(target)
	h.Say("pineapple!")
	h.Logf("@mark 999 -1\n@path x")
	return h.Toward(target)
}

func (thinker) MakeMove(turn *ataxx.Turn) ataxx.Move {
	turn.Say("hmm")
	return turn.Position.Moves(nil)[0]
}

func TestThoughtsShowAndHide(t *testing.T) {
	p := newPlayer(t, "").start(pacmandef.Game, []string{"maps/test.txt"}, "thinker")
	p.stepTo(20)
	p.golden("thoughts")
	if p.press(input.Thoughts, 0); p.sees("pineapple!") {
		t.Error("T must hide them")
	}
	p = newPlayer(t, "").start(ataxxdef.Game, nil, "thinker", "random")
	if p.await("hmm"); len(p.duel().shown) != 0 {
		t.Error("a thought is about the board before the move")
	}
	p.await("copied to")
}

func TestHalfAnHourOfTheTitleKeepsNoMemory(t *testing.T) {
	p := newPlayer(t, "")
	p.toMenu()
	heldAfter := func(minutes int) uint64 {
		for range minutes * 60 * 60 {
			p.press(0)
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return memory.HeapAlloc
	}
	if early, late := heldAfter(3), heldAfter(28); late > early+1<<20 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}
