package cli

import (
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/protocol"
)

func TestASlowBotIsToldFromABrokenOne(t *testing.T) {
	tests := []struct {
		name                    string
		took                    time.Duration
		fault                   game.Fault
		outOfClock, keptItsPace bool
	}{
		{"slow", 100 * time.Millisecond, game.Fault{Kind: game.Late}, true, true},
		{"hangs", 4 * time.Second, game.Fault{Kind: game.Late}, true, false},
		{"no greeting", 0, game.Fault{Kind: game.Late}, false, true},
		{"stray text", 4 * time.Second, game.Fault{Kind: game.Late, Message: protocol.NotAnAnswer}, false, false},
		{"crash", time.Millisecond, game.Fault{Kind: game.Crashed}, false, true},
	}
	flags := checkFlags{contestClock: time.Minute}
	for _, test := range tests {
		record := &game.Record{
			Setup:     game.Setup{Limits: game.Limits{Clock: checkClock}},
			Decisions: []game.Decision{{Took: 250 * time.Millisecond}, {Took: test.took, Fault: &test.fault}},
		}
		if got := flags.outOfShortClock(record, 0); got != test.outOfClock {
			t.Errorf("%s: out of the short clock is %v", test.name, got)
		}
		if got := keptItsPace(record, 0); got != test.keptItsPace {
			t.Errorf("%s: kept its pace is %v", test.name, got)
		}
	}
}
