package scenes

import (
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/input"
)

func TestTryingARotationIsNoMove(t *testing.T) {
	u := newUser(t)
	u.play(ballfight.Game, "maps/pyramid.bm", "human", "greedy")
	u.waitFor("your turn")
	u.press(input.TurnLeft)
	u.wait(10)
	u.wantPicture("ballfight-turning")
	u.waitFor("your turn")
	u.click("Turn back")
	u.wait(1)
	u.waitFor("your turn")
	u.press(input.Up, input.Confirm)
	live := u.game()
	if len(live.shown) != 0 {
		t.Fatalf("trying a rotation or missing made the move %v", live.shown)
	}

	u.press(input.Down, input.Confirm)
	u.waitFor("greedy popped 7")
	u.waitFor("your turn")
	if move := live.shown[0].Move; move != "n0x0" {
		t.Errorf("the move was %s", move)
	}
	// The pane shows how long the bot took, which varies.
	live.shown = slices.Clone(live.shown)
	live.shown[1].Took = 0
	u.press(input.Output)
	u.wait(1)
	u.wantPicture("ballfight-output")

	u.press(input.Undo)
	u.wait(1)
	if scores := live.cursor.State.Scores(); len(live.shown) != 0 || scores[1] != 0 {
		t.Errorf("after undo the scores are %v", scores)
	}
	u.press(input.Hint)
	u.waitFor("Hint: ")
	u.wantHintToStayPut()
}

func TestTwoPeoplePassToEndTheGame(t *testing.T) {
	u := newUserWithSkin(t, "imgs_custom")
	u.size = sidewaysPhone
	u.play(ballfight.Game, "maps/confetti.bm", "human", "human")
	u.press(input.Fancy, input.Animation)
	u.wait(1)
	u.wantPicture("ballfight-flat-small")
	u.click("Pass")
	u.waitFor("human passed.")
	u.waitFor("your turn")
	u.click("Pass")
	u.waitFor("A draw!")
}

func TestNoBotIsAskedWhileThePictureMoves(t *testing.T) {
	u := newUser(t)
	u.play(ballfight.Game, "", "greedy", "greedy")
	u.waitFor("popped")
	if made := u.game().referee.Decisions(0, time.Time{}); len(made) != 1 {
		t.Errorf("%d moves were made, want 1", len(made))
	}
}
