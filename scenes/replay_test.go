package scenes

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/pacman"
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
