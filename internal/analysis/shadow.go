package analysis

import (
	"context"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// Shadow is Moves for a game that has accounts. A champion for each seat is shown all that the player saw, and its
// choice is the best move. The loss is the ticks that another move wasted, by the seat's account.
// The best move is empty for a silent decision, and in a botcade that has no champion.
func Shadow(ctx context.Context, g *gamedef.Game, record *game.Record, found func(Move)) error {
	accounts, err := Accounts(g, record)
	if err != nil {
		return err
	}
	champions, err := newChampions(ctx, g, record.Setup.Seats)
	if err != nil {
		return err
	}
	cursor, err := referee.NewCursor(g.Rules, record.Setup)
	if err != nil {
		return err
	}
	for cursor.Played < len(record.Decisions) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		for i, seat := range cursor.Deciding() {
			number := cursor.Played + i + 1
			d := record.Decisions[number-1]
			var verdict gamedef.Verdict
			// A silent player was not asked, so it saw nothing and had no choice.
			if champions != nil && !d.Silent {
				verdict.Best, _ = champions[seat](cursor.State.View(seat, game.Time{Limit: patience}))
			}
			if d.Fault != nil || d.Move != verdict.Best {
				verdict.Loss = float64(accounts[seat].Wasted[number])
			}
			found(newMove(g.Analysis, number, d, verdict))
		}
		if _, ok := cursor.Advance(record.Decisions); !ok {
			break
		}
	}
	return nil
}

func newChampions(ctx context.Context, g *gamedef.Game, seats int) ([]referee.Bot, error) {
	if !HasChampion(g) {
		return nil, nil
	}
	var champions []referee.Bot
	for range seats {
		champions = append(champions, g.Bots.New(gamedef.Champion))
	}
	return champions, prepare(ctx, g, gamedef.Champion)
}
