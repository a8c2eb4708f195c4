package scenes

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/testkit"
)

func TestReplayStepsScrubsAndFindsFaults(t *testing.T) {
	playback := testkit.Must(replay.Open(pacmandef.Game, testkit.Must(os.ReadFile("../internal/catalog/testdata/pacman-v1.json"))))
	playback.Record.Decisions[2].Debug = "going for the apple"
	last := &playback.Record.Decisions[len(playback.StepOf)-1]
	last.Fault = &game.Fault{Message: "too slow"}
	p := newPlayer(t, "")
	p.push(&replayScene{app: p.app, playback: playback})
	p.press(input.Right, input.Right, input.Right, input.Right, input.Left)
	if playback.Cursor.Played != 3 || !p.sees("going for the apple") || !p.sees("3. ai1-2: ") {
		t.Errorf("it is at decision %d", playback.Cursor.Played)
	}
	p.press(input.Next)
	if !p.sees("too slow") {
		t.Error("the fault does not show")
	}
	p.clickAt(image.Pt(440, p.texts()[fmt.Sprint(playback.Cursor.Steps, " / 7200")].Y+8))
	if playback.Cursor.Steps != 3600 {
		t.Errorf("the middle of the scrubber is step %d", playback.Cursor.Steps)
	}
	p.golden("replay")
}
