package scenes

import (
	"testing"

	"github.com/botcade/botcade/controllers"
	ataxxrules "github.com/botcade/botcade/game/ataxx"
	pacmanrules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
)

func init() {
	controllers.PacmanBots.Register("thinker", "", func() controllers.Pacman { return thinker{} })
	controllers.AtaxxBots.Register("thinker", "", func() controllers.Ataxx { return thinker{} })
}

// thinker is a bot that shows its thoughts.
type thinker struct{}

func (thinker) Initialize(*pacmanrules.Helper) {}

func (thinker) Decide(h *pacmanrules.Helper) pacmanrules.Action {
	target, _ := h.Nearest(h.Pineapples())
	h.ShowRoute(target)
	h.Say("pineapple!")
	// These two lines are faulty, and must draw nothing.
	h.Logf("@mark 999 -1\n@path x")
	return h.Toward(target)
}

func (thinker) MakeMove(turn *ataxxrules.Turn) ataxxrules.Move {
	turn.Say("hmm")
	return turn.Position.Moves(nil)[0]
}

func TestThoughtsShowAndHide(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "maps/test.txt", "thinker")
	u.stepTo(20)
	u.wantPicture("thoughts")
	u.press(input.Thoughts)
	u.wait(1)
	if u.sees("pineapple!") {
		t.Error("T must hide them")
	}
}

func TestThoughtsShowBeforeTheirMove(t *testing.T) {
	u := newUser(t)
	u.play(ataxx.Game, "", "thinker", "random")
	u.waitFor("hmm")
	if len(u.game().shown) != 0 {
		t.Error("a thought is about the board before the move")
	}
	u.waitFor("copied to")
}
