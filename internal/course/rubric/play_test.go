package rubric

import (
	"testing"

	"github.com/botcade/botcade/game"
)

func TestAWarningIsNoFault(t *testing.T) {
	record := &game.Record{
		Players:   make([]game.Participant, 1),
		Decisions: []game.Decision{{Move: "down", Warning: "walks into walls"}},
	}
	var part Part
	part.addFaults(0, record)
	part.leadWithFaults()
	if len(part.Faults) > 0 || len(part.Citations) > 0 || part.Reason != "" {
		t.Errorf("a warning alone gives %+v", part)
	}

	record.Decisions = append(record.Decisions, game.Decision{Fault: &game.Fault{Message: "crashed"}})
	part.addFaults(1, record)
	if len(part.Faults) != 1 || part.Faults[0].Cause != "crashed" {
		t.Errorf("a crash after a warning gives %+v", part.Faults)
	}
}
