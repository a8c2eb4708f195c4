package scenes

import (
	"image"
	"slices"
	"testing"

	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
)

func (p *player) pacman() *pacman.State {
	return p.stack[len(p.stack)-1].(*pacmanScene).cursor.State.(*pacman.State)
}

func (p *player) steer(person int, direction input.Action) {
	var in input.Input
	in.Sticks[person].Pressed = direction
	p.update(in, p.size)
}

func (p *player) stepTo(tick int) {
	for p.pacman().Tick() < tick {
		p.press(input.Step)
	}
}

func TestWindowPlaysTheSameGameAsAMatch(t *testing.T) {
	p := newPlayer(t, "").start(pacmandef.Game, nil, "ai1-1", "random", "random", "random")
	fixture := p.stack[0].(*pacmanScene).fixture
	p.press(input.Faster, input.Faster, input.Faster, input.Faster, input.Faster)
	p.await("ai1-1 wins!")
	p.golden("pacman-results")
	if want := testkit.Must(referee.Play(t.Context(), fixture)); len(p.records) != 1 || !slices.Equal(p.records[0].Players, want.Players) {
		t.Errorf("the window gave %d records, want one with %v", len(p.records), want.Players)
	}
	p.click("Rematch")
	p.await("seed 2022")
}

func TestEarlyTurnIsRememberedAndTwoShareTheKeyboard(t *testing.T) {
	p := newPlayer(t, "").start(pacmandef.Game, nil, "human", "human", "random", "random")
	p.press(input.Confirm)
	p.steer(0, input.Right)
	p.steer(0, input.Down)
	p.steer(1, input.Up)
	p.until("a second has passed", func() bool { return p.pacman().Tick() >= 60 })
	if first, second := p.pacman().Pacman(0).Cell, p.pacman().Pacman(1).Cell; first.Y != 3 || first.X < 4 || second != (pacman.Coord{X: 12, Y: 1}) {
		t.Errorf("they are at %v and %v", first, second)
	}
}

func TestPauseStepSpeedAndRestart(t *testing.T) {
	p := newPlayer(t, "").start(pacmandef.Game, nil, "ai1-1")
	p.press(input.Confirm)
	p.stepTo(10)
	p.press(0, 0, input.Faster, 0)
	if !p.sees("Paused at tick 10") {
		t.Errorf("the game went on to tick %d", p.pacman().Tick())
	}
	p.click("restart")
	p.await("Ready… 3")
	p.press(input.Back)
	if len(p.stack) != 0 {
		t.Error("Escape must leave")
	}
	for shift, want := range map[int]int{-2: 2, 0: 8, 4: 128} {
		speed, got := pace{shift: shift}, 0
		for range 8 {
			got += speed.ticks(&ui.Frame{})
		}
		if got != want {
			t.Errorf("speed 2^%d gives %d ticks in 8", shift, got)
		}
	}
}

func TestPacmanPictures(t *testing.T) {
	for name, c := range map[string]struct {
		skin, maze string
		size       image.Point
	}{
		"pacman-wide": {"", "maps/sprout.txt", startSize}, "pacman-tall-small": {"imgs_custom", "maps/rings.txt", smallest},
	} {
		p := newPlayer(t, c.skin).start(pacmandef.Game, []string{c.maze}, "ai2-2", "ai1-2", "ai2-1", "資芽=random")
		p.size = c.size
		p.stepTo(1500)
		p.golden(name)
	}
}

func TestLayoutKeepsWholePixelsWhereItCan(t *testing.T) {
	for window, want := range map[image.Point]image.Point{
		{960, 640}: {960, 640}, {1920, 1080}: {960, 540}, {1000, 700}: {1000, 700}, {720, 480}: {720, 480}, {480, 320}: {720, 480},
	} {
		if got := layoutSize(window, 1); got != want {
			t.Errorf("%v is laid out as %v, want %v", window, got, want)
		}
	}
}
