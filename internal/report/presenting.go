package report

import (
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/report/show"
	"github.com/botcade/botcade/internal/rounds"
	"github.com/botcade/botcade/internal/store"
)

// writeShow writes the page for a projector.
func writeShow(g *gamedef.Game, dir string, plan *store.Plan, standings []Standing, played int) error {
	state, err := store.ReadRounds(dir)
	if err != nil {
		return err
	}
	contest := show.Contest{Title: g.Title, Played: played, Planned: plan.Total, Rounds: state, Verify: g.Verify}
	contest.RankingAfter = func(count int) []store.Ranked { return rounds.RankingAfter(g, plan.Seats, state, count) }
	for _, s := range standings {
		if s.Rank > 0 {
			contest.Places = append(contest.Places, show.Place{Name: s.Name, Rank: s.Rank, Points: Number(s.Points)})
		}
	}
	return show.Write(dir, contest)
}
