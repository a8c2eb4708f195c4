package scenes

import (
	"testing"

	"github.com/botcade/botcade/internal/ui"
)

type countingScene struct {
	timesClosed int
}

func (*countingScene) update(*ui.Frame) {}

func (s *countingScene) close() {
	s.timesClosed++
}

func TestScenesChangeOnlyBetweenUpdatesAndCloseOnce(t *testing.T) {
	var s switcher
	lower := &countingScene{}
	upper := &countingScene{}
	s.open(lower)
	s.open(upper)
	s.apply()

	// A click on "Back" and the Escape key can come in the same tick.
	s.close(upper)
	s.close(upper)
	if s.top() != upper {
		t.Fatal("the scene changed before the end of the update")
	}
	s.apply()
	if s.top() != lower || upper.timesClosed != 1 || lower.timesClosed != 0 {
		t.Errorf("the upper scene was closed %d times, and the lower %d", upper.timesClosed, lower.timesClosed)
	}
}
