package course

import (
	"cmp"
	"context"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/referee"
)

// student is the place of the AI that is being marked among a record's players. Its seat changes, but this does not.
const student = 0

// play lets an AI play some games, alone or against rivals. Each game has a new seed, and the AI takes the next seat.
func (g *grader) play(
	ctx context.Context,
	games int,
	ai *referee.Entrant,
	rivals []*referee.Entrant,
) ([]*game.Record, error) {
	entrants := append([]*referee.Entrant{ai}, rivals...)
	seats := len(entrants)
	var records []*game.Record
	for set := range games {
		// A series has a set of games for each seed, one for each seat. Only one game of each set is played.
		rotation := set % seats
		record, err := g.sharing.Play(ctx, g.Series.Fixture(set*seats+rotation, entrants))
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

func meanScore(records []*game.Record) float64 {
	total := 0
	for _, record := range records {
		total += record.Players[student].Score
	}
	return float64(total) / float64(len(records))
}

func countFaults(records []*game.Record) faults.Tally {
	var tally faults.Tally
	for _, record := range records {
		tally.Merge(faults.Of(record, record.Players[student].Seat))
	}
	return tally
}

// worstGame returns the first of the games in which the AI's place was worst.
func worstGame(records []*game.Record) *game.Record {
	return slices.MaxFunc(records, func(a, b *game.Record) int {
		return cmp.Compare(a.Players[student].Rank, b.Players[student].Rank)
	})
}
