package replay

import (
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
)

func TestAPlayerIsNotAskedDuringItsPause(t *testing.T) {
	late := game.Decision{Took: time.Second, Fault: &game.Fault{Kind: game.Late}}
	nonsense := &game.Fault{Kind: game.Invalid}
	p := Playback{Record: &game.Record{Decisions: []game.Decision{
		0: {Move: "up"},
		1: {Move: "up", Seat: 1},
		2: late,
		3: {Move: "stay", Silent: true},
		4: {Fault: nonsense},
		5: late,
		6: {Fault: nonsense, Took: time.Millisecond},
		7: {Move: "up"},
	}}}
	if got, want := p.Asked(7), []int{0, 2, 5, 6, 7}; !slices.Equal(got, want) {
		t.Errorf("it was asked at %v, want %v", got, want)
	}
}
