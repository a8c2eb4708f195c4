package ballfight

import (
	"regexp"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ballfight"
)

// The career's last stage counts on this, although searches share their memory.
func TestFixedWorkRepeats(t *testing.T) {
	board := ballfight.RandomMap(ballfight.Options{Width: 12, Height: 11, Types: 4}, 1).Board
	search := func() string {
		turn := &ballfight.Turn{Board: board, Time: game.Time{Limit: time.Minute, Nodes: 1000}}
		move := new(Champion).Move(turn)
		return move.String() + " " + turn.Logged()
	}
	first := search()
	// A search that has been stopped visits a few more nodes on its way out.
	if !regexp.MustCompile(` 10\d\d nodes`).MatchString(first) {
		t.Errorf("the search does not stop soon after 1000 nodes: %s", first)
	}
	if again := search(); again != first {
		t.Errorf("the same search gives %q, and then %q", first, again)
	}
}
