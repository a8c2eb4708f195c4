package ladder

import (
	"context"
	"fmt"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/store"
)

// addHouse enters those of the house's bots that the ladder's game has.
func (s *Server) addHouse(ctx context.Context, l *ladder) error {
	g := l.series.Game
	var names []string
	for _, player := range s.House {
		if !entry.Exists(g, player) {
			continue
		}
		name, spec := entry.SplitPlayer(player)
		name = entry.UniqueName(housePrefix+name, names)
		names = append(names, name)
		bot, err := entry.Resolve(ctx, g, name, spec, s.Entries)
		if err != nil {
			return fmt.Errorf("--house %s: %w", player, err)
		}
		if err := l.addResident(bot, store.Entrant{Name: name, Hash: bot.Hash, House: true}); err != nil {
			return err
		}
	}
	return nil
}
