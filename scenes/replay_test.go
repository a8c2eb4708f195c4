package scenes

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

func TestReplayStepsJumpsAndFindsFaults(t *testing.T) {
	data := testkit.Must(os.ReadFile("../internal/catalog/testdata/pacman-v1.json"))
	playback := testkit.Must(replay.Open(pacman.Game, data))
	decisions := playback.Record.Decisions
	decisions[2].Debug = "going for the apple"
	decisions[len(decisions)-1].Fault = &game.Fault{Message: "too slow"}
	u := newUser(t)
	u.app.scenes.open(newReplayScene(u.app, playback))
	u.app.switchScenes()

	u.press(input.Right, input.Right, input.Right, input.Right, input.Left)
	if playback.Cursor.Played != 3 || !u.sees("going for the apple") || !u.sees("3. ai1-2: ") {
		t.Errorf("it is at decision %d", playback.Cursor.Played)
	}
	u.press(input.Next)
	if !u.sees("too slow") {
		t.Error("the fault does not show")
	}

	counter := u.texts()[fmt.Sprintf("%d / 7200", playback.Cursor.Steps)]
	timeline := u.controlAt(counter.Sub(image.Pt(100, 0)))
	u.do(clickOn(sprites.Centre(timeline)))
	if playback.Cursor.Steps < 3590 || playback.Cursor.Steps > 3610 {
		t.Errorf("the middle of the timeline is step %d", playback.Cursor.Steps)
	}
	u.wantPicture("replay")
}

func TestReplayOpensAtADecision(t *testing.T) {
	for _, g := range []*gamedef.Game{pacman.Game, ballfight.Game, ataxx.Game} {
		t.Run(g.Name, func(t *testing.T) {
			data := testkit.Must(os.ReadFile("../internal/catalog/testdata/" + g.Name + "-v1.json"))
			playback := testkit.Must(replay.Open(g, data))
			index := len(playback.Record.Decisions) / 2
			playback.Record.Decisions[index].Debug = "@mark 1 1\nthe cited decision"
			u := newUser(t)
			scene := newReplayScene(u.app, playback)
			scene.openAt(index)
			u.app.scenes.open(scene)
			u.app.switchScenes()

			u.wait(30)
			title := fmt.Sprintf("About to play %d. ", index+1)
			if playback.Cursor.Steps != playback.StepOf[index] || !u.sees(title) || !u.sees("the cited decision") {
				t.Errorf("it is at step %d, and shows %v", playback.Cursor.Steps, u.texts())
			}
			if g == pacman.Game {
				u.wantPicture("replay-from")
			}

			u.press(input.Right)
			if playback.Cursor.Steps != playback.StepOf[index]+1 || u.sees(title) || !u.sees("the cited decision") {
				t.Errorf("after one step it is at step %d, and shows %v", playback.Cursor.Steps, u.texts())
			}
		})
	}
}

func TestReplayFromRefusesADecisionOutsideTheGame(t *testing.T) {
	data := testkit.Must(os.ReadFile("../internal/catalog/testdata/ataxx-v1.json"))
	playback := testkit.Must(replay.Open(ataxx.Game, data))
	for _, decision := range []int{0, len(playback.Record.Decisions) + 1} {
		testkit.WantError(t, Window{}.ReplayFrom(t.Context(), playback, decision), "there is no decision")
	}
}
