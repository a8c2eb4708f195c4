package contest

import (
	"context"
	"slices"
	"sync"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
)

// Cores lets games share the machine, but gives one a second chance alone if the sharing may have cost it.
type Cores struct{ shared sync.RWMutex }

// Play referees a game.
func (c *Cores) Play(ctx context.Context, f referee.Fixture) (*game.Record, error) {
	c.shared.RLock()
	record, err := referee.Play(ctx, f)
	c.shared.RUnlock()
	if err != nil || !slices.ContainsFunc(record.Decisions, func(d game.Decision) bool { return d.Fault != nil && d.Fault.Starved }) {
		return record, err
	}
	c.shared.Lock()
	defer c.shared.Unlock()
	if record, err = referee.Play(ctx, f); err == nil {
		record.Remark = "played again alone, because a bot timed out while it waited for a core"
	}
	return record, err
}
