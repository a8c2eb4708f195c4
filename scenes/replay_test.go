package scenes

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/scenes/internal/input"
)

func TestReplayStepsScrubsAndFindsFaults(t *testing.T) {
	reel := testkit.Must(replay.Open(testkit.Must(os.ReadFile("../internal/games/testdata/pacman-v1.json"))))
	reel.Record.Decisions[2].Debug = "going for the apple"
	last := &reel.Record.Decisions[len(reel.StepOf)-1]
	last.Fault = &game.Fault{Message: "too slow"}
	p := newPlayer(t, "")
	p.push(&replayScene{app: p.app, reel: reel})
	p.press(input.Right, input.Right, input.Right, input.Right, input.Left)
	if reel.Cursor.Played != 3 || !p.sees("going for the apple") || !p.sees("3. ai1-2: ") {
		t.Errorf("it is at decision %d", reel.Cursor.Played)
	}
	p.press(input.Next)
	if !p.sees("too slow") {
		t.Error("the fault does not show")
	}
	p.clickAt(image.Pt(440, p.texts()[fmt.Sprint(reel.Cursor.Steps, " / 7200")].Y+8))
	if reel.Cursor.Steps != 3600 {
		t.Errorf("the middle of the scrubber is step %d", reel.Cursor.Steps)
	}
	p.golden("replay")
}
