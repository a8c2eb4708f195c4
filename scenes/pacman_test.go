package scenes

import (
	"slices"
	"testing"

	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func (u *user) pacmanState() *rules.State {
	return u.game().cursor.State.(*rules.State)
}

func (u *user) steer(person int, direction input.Action) {
	var in input.Input
	in.Sticks[person].Pressed = direction
	u.do(in)
}

// stepTo takes single steps up to some tick of the game.
func (u *user) stepTo(tick int) {
	for u.pacmanState().Tick() < tick {
		u.press(input.Step)
	}
}

func TestWindowPlaysTheSameGameAsAMatch(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "", "ai1-1", "random", "random", "random")
	u.press(input.Faster, input.Faster, input.Faster, input.Faster, input.Faster)
	u.waitFor("ai1-1 wins!")

	want := testkit.Must(referee.Play(t.Context(), u.game().fixture))
	if len(u.records) != 1 || !slices.Equal(u.records[0].Players, want.Players) {
		t.Errorf("the window gave %d records, want one with %v", len(u.records), want.Players)
	}
	u.click("Rematch")
	if seed := u.game().fixture.Setup.Seed; seed != 2022 {
		t.Errorf("the rematch has seed %d", seed)
	}
}

func TestEarlyTurnIsRememberedAndTwoShareTheKeyboard(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "", "human", "human", "random", "random")
	u.press(input.Confirm)
	u.steer(0, input.Right)
	u.waitUntil("the first step is taken", func() bool { return u.pacmanState().Tick() > 0 })
	u.steer(0, input.Down)
	u.steer(1, input.Up)
	u.waitUntil("a second has passed", func() bool { return u.pacmanState().Tick() >= ticksPerSecond })

	if first := u.pacmanState().Pacman(0).Cell; first.Y != 3 || first.X < 4 {
		t.Errorf("the first pacman is at %v, want it some way down column 3", first)
	}
	want := rules.Coord{X: 12, Y: 1}
	if second := u.pacmanState().Pacman(1).Cell; second != want {
		t.Errorf("the second pacman is at %v, want %v", second, want)
	}
}

func TestPauseStepAndRestart(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "", "ai1-1")
	u.press(input.Confirm)
	u.stepTo(10)
	u.wait(2)
	u.press(input.Faster)
	u.wait(1)
	if !u.sees("Paused at tick 10") {
		t.Errorf("the game went on to tick %d", u.pacmanState().Tick())
	}
	u.click("restart")
	u.waitFor("Ready… 3")
	u.leaveGame()
	if u.sceneCount() != 0 {
		t.Error("the window must close")
	}
}

func TestOneKeyShowsTheWholeMaze(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "maps/sprout.txt", "ai2-2", "ai1-2", "ai2-1", "資芽=random")
	u.stepTo(1500)
	u.press(input.View, input.Chart)
	u.wantPicture("pacman-whole")
}

func TestTallMazeInASmallWindow(t *testing.T) {
	u := newUserWithSkin(t, "imgs_custom")
	u.size = sidewaysPhone
	u.play(pacman.Game, "maps/rings.txt", "ai2-2", "ai1-2", "ai2-1", "資芽=random")
	u.stepTo(1500)
	u.wantPicture("pacman-tall-small")
}
