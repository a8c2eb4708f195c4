package scenes

import (
	"errors"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/sprites"
)

// wantToHear runs ticks until some cues have come in that order, starting with the tick that has just run.
func (u *user) wantToHear(what string, cues ...sprites.Cue) {
	u.t.Helper()
	u.waitUntil(what+" is heard", func() bool {
		if u.app.frame.Cue == cues[0] {
			cues = cues[1:]
		}
		return len(cues) == 0
	})
}

func TestAtaxxSounds(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "", "human", "human")
	u.waitFor("your turn")
	u.do(clickOn(u.square("d4")))
	u.wantToHear("a cell out of reach", sprites.Refuse)
	u.wait(2)
	u.wantPicture("ataxx-refused")
	u.do(clickOn(u.square("a7")))
	u.wantToHear("a stone that is picked up", sprites.Lift)
	u.do(clickOn(u.square("a5")))
	u.wantToHear("a jump", sprites.Leap)
	u.waitFor("your turn")
	u.do(clickOn(u.square("a2")))
	u.wantToHear("a copy", sprites.Slide)
	u.waitFor("your turn")
	u.do(clickOn(u.square("a5")))
	u.do(clickOn(u.square("a3")))
	u.wantToHear("a jump and then its flips", sprites.Leap, sprites.Flip)
}

func TestBallFightSounds(t *testing.T) {
	u := newUser(t)
	u.play(ballfight.Game, "maps/pyramid.bm", "human", "human")
	u.waitFor("your turn")
	u.press(input.Up, input.Confirm)
	u.wantToHear("a miss", sprites.Refuse)
	u.press(input.Pass)
	u.wantToHear("a pass", sprites.Skip)
	u.wait(1)
	u.wantPicture("ballfight-pass")
	u.waitFor("your turn")
	u.press(input.Down, input.Confirm)
	u.waitUntil("a pop is heard", func() bool {
		return slices.Contains([]sprites.Cue{sprites.Pop, sprites.Burst}, u.app.frame.Cue)
	})
	u.waitFor("your turn")
	u.press(input.TurnLeft)
	u.wantToHear("a turn and then the fall", sprites.Slide, sprites.Thud)
}

func TestTheWindowsOwnSounds(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "", "human")
	u.wantToHear("the start", sprites.Go)
	u.press(input.Thoughts)
	u.wantToHear("a notice", sprites.Notice)
	u.do(input.Input{Err: errors.New("no clipboard")})
	u.wantToHear("an error", sprites.Refuse)
	u.press(input.Back)
	u.wantToHear("Escape", sprites.Back)
}
