package jobs

import (
	"context"
	"sync"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
)

// Sharing lets games share the processor. If the sharing may have cost a bot its game, it plays that game again
// with no other running. If even that does not help, the game has no result.
type Sharing struct {
	// Games that share the machine hold the lock as readers. One that needs it alone holds it as the writer.
	lock sync.RWMutex
}

// Play referees a game.
func (s *Sharing) Play(ctx context.Context, f referee.Fixture) (*game.Record, error) {
	s.lock.RLock()
	record, err := referee.Play(ctx, f)
	s.lock.RUnlock()
	if err != nil || !AnyStarved(record) {
		return record, err
	}

	s.lock.Lock()
	defer s.lock.Unlock()
	record, err = referee.Play(ctx, f)
	if err != nil {
		return nil, err
	}
	if AnyStarved(record) {
		return nil, machine.Errorf("the machine is too busy to give a bot its time; stop its other work")
	}
	record.Remark = "played again alone, because a bot timed out while it waited for a core"
	return record, nil
}

// AnyStarved reports whether a busy machine kept a bot from answering. Such a game must have no result.
func AnyStarved(record *game.Record) bool {
	for i := range record.Decisions {
		if fault := record.Decisions[i].Fault; fault != nil && fault.Starved {
			return true
		}
	}
	return false
}
