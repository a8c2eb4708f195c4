package analysis

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// standIn takes the seat of a rival that is a person or a program. An analysis never runs what a record names.
	standIn = "level4"
	// patience is so long that a slow machine cannot cost a bot a move.
	patience = 30 * time.Second
)

// HasAccounts reports whether Accounts and Compare work for a game.
func HasAccounts(g *gamedef.Game) bool {
	return g.Analysis != nil && g.Analysis.NewTally != nil
}

// HasChampion reports whether Compare has a champion to ask. The course's hand-out has none for Pacman.
func HasChampion(g *gamedef.Game) bool {
	return g.Bots.Has(gamedef.Champion)
}

// Accounts says where each seat's points went. It searches nothing, so it takes only milliseconds.
func Accounts(g *gamedef.Game, record *game.Record) ([]gamedef.Account, error) {
	if !HasAccounts(g) {
		return nil, fmt.Errorf("%s has no account of where the points went", g.Name)
	}
	cursor, err := referee.NewCursor(g.Rules, record.Setup)
	if err != nil {
		return nil, err
	}
	tally := g.Analysis.NewTally(cursor.State)
	for {
		first := cursor.Played + 1
		step, ok := cursor.Advance(record.Decisions)
		if !ok {
			break
		}
		tally.Stepped(step, first)
	}
	accounts := make([]gamedef.Account, record.Setup.Seats)
	for seat := range accounts {
		accounts[seat] = tally.Account(seat)
	}
	return accounts, nil
}

// Comparison sets a player's score beside what the champion scores in its seat, on the same map and seed.
type Comparison struct {
	Score, Champion int
	// Rivals are the bots that the champion met. StandIns counts those that replace a person or a program.
	Rivals   []string
	StandIns int
}

// Percent is the player's share of the champion's score. It is rounded away from 100, which is only for a tie.
func (c Comparison) Percent() int {
	percent := float64(100*c.Score) / float64(max(1, c.Champion))
	if c.Score > c.Champion {
		return int(math.Ceil(percent))
	}
	return int(percent)
}

// Text says it in about twenty letters, such as "62% of 3150".
func (c Comparison) Text() string {
	if c.Champion == 0 {
		return fmt.Sprintf("%d against 0", c.Score)
	}
	return fmt.Sprintf("%d%% of %d", c.Percent(), c.Champion)
}

// Compare lets the champion play a whole game in a seat. That takes about a second, unless the context ends first.
func Compare(ctx context.Context, g *gamedef.Game, record *game.Record, seat int) (Comparison, error) {
	if !HasChampion(g) {
		return Comparison{}, errors.New("this botcade has no champion to compare with")
	}
	var comparison Comparison
	fixture := referee.Fixture{Rules: g.Rules, Setup: record.Setup}
	fixture.Setup.Limits = game.Limits{MoveTime: patience}
	fixture.Setup.SeatLimits = nil
	for other := range record.Setup.Seats {
		player := PlayerIn(record, other)
		bot := player.Spec
		if other == seat {
			bot = gamedef.Champion
			comparison.Score = player.Score
		} else {
			if !g.Bots.Has(bot) {
				bot = standIn
				comparison.StandIns++
			}
			comparison.Rivals = append(comparison.Rivals, bot)
		}
		if err := prepare(ctx, g, bot); err != nil {
			return Comparison{}, err
		}
		fixture.Entrants = append(fixture.Entrants, compiledIn(g, bot))
	}
	played, err := referee.Play(ctx, fixture)
	if err != nil {
		return Comparison{}, err
	}
	comparison.Champion = played.Players[seat].Score
	return comparison, nil
}

func compiledIn(g *gamedef.Game, bot string) *referee.Entrant {
	open := func() referee.Player {
		return referee.Compiled(g.Bots.New(bot), g.Bots.StartUp, &referee.HangGuard{})
	}
	return &referee.Entrant{Name: bot, Spec: bot, Seater: referee.Seater{Open: open}}
}
