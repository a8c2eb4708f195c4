package scenes

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

func (p *player) squareAt(name string) image.Point {
	picture := p.duel().picture.(*sprites.Ataxx)
	for i := range p.size.X * p.size.Y / 100 {
		at := image.Pt(i*10%p.size.X, i*10/p.size.X*10)
		if s, ok := picture.SquareAt(at); ok && s.String() == name {
			return at.Add(image.Pt(20, 20))
		}
	}
	p.t.Fatal("no square " + name)
	return image.Point{}
}

func TestAtaxxByClickDragAndKeyboard(t *testing.T) {
	p := newPlayer(t, "").start(ataxxdef.Game, []string{"maps/pillars.fen"}, "human", "human")
	p.await("your turn")
	p.clickAt(p.squareAt("f2"))
	p.await("copied to f2")
	p.await("your turn")
	p.update(input.Input{Pointer: p.squareAt("a1"), Click: true, Held: true}, p.size)
	p.update(input.Input{Pointer: p.squareAt("c1"), Moved: true, Held: true}, p.size)
	p.update(input.Input{Pointer: p.squareAt("c1")}, p.size)
	p.await("jumped from a1 to c1")
	p.await("your turn")
	p.press(input.Right, input.Right, input.Right, input.Up, input.Confirm, input.Left, input.Left, 0)
	p.golden("ataxx-targets")
	p.press(input.Confirm)
	p.await("jumped from f2 to d2 and flipped 1")
}

func TestAPersonsClockStopsInAPauseAndRunsOut(t *testing.T) {
	p := newPlayer(t, "")
	series := schedule.NewSeries(ataxxdef.Game, 1)
	series.Limits.Clock = time.Second
	if err := p.open(series, testkit.Must(entry.ResolveAll(t.Context(), ataxxdef.Game, []string{"human", "human"}, entry.Config{}))); err != nil {
		t.Fatal(err)
	}
	p.press(input.Pause)
	p.press(make([]input.Action, 200)...)
	if len(p.duel().shown) > 0 || !p.sees("1.0") {
		t.Fatal("the clock ran in a pause")
	}
	p.press(input.Pause)
	p.await("human#2 wins!")
	p.await("ran out of time")
}

func TestForcedPassIsShownAndMadeForAPerson(t *testing.T) {
	file := filepath.Join(t.TempDir(), "stuck.fen")
	if err := os.WriteFile(file, []byte("7/7/7/7/ooo4/ooo4/xoo4 x"), 0o644); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, "").start(ataxxdef.Game, []string{file}, "human", "human")
	p.await("forced pass")
	p.await("your turn")
	if len(p.duel().shown) != 1 {
		t.Errorf("moves %v", p.duel().shown)
	}
}
