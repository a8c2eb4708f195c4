package show

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/store"
)

const (
	// maxSwissRounds keeps a long contest's show short. It has the last rounds.
	maxSwissRounds = 10
	// topTables are shown in each round.
	topTables = 6
	// In the last round several tables can decide the title, and in the others only the first is replayed.
	lastRoundGames = 3
)

func swissSlides(c Contest) []slide {
	rounds := c.Rounds
	var slides []slide
	for r, round := range rounds.Rounds {
		if r < len(rounds.Rounds)-maxSwissRounds || len(round.Tables) == 0 {
			continue
		}
		games := 1
		if rounds.Finished && r == len(rounds.Rounds)-1 {
			games = min(lastRoundGames, len(round.Tables))
		}
		// The first table is kept for last.
		for t := games - 1; t >= 0; t-- {
			before := swissTables(rounds, r, func(other int) bool { return t < other && other < games })
			before.Columns[0].Tables[t].Next = true
			slides = append(slides, before, deciding(round, t, swissVerdict(round.Tables[t]), gameSeconds))
		}
		after := swissTables(rounds, r, func(int) bool { return true })
		for t := range after.Columns[0].Tables {
			after.Columns[0].Tables[t].Fresh = t == 0 || t >= games
		}
		slides = append(slides, after)
		// The table after the last round is revealed from the bottom.
		if r < len(rounds.Rounds)-1 {
			slides = append(slides, leadersAfter(round, c.RankingAfter(r+1)))
		}
	}
	return slides
}

func leadersAfter(round store.Round, ranking []store.Ranked) slide {
	s := slide{Kind: standingsSlide, Part: round.Title, Heading: "After " + round.Title}
	for _, ranked := range ranking[:min(topRows, len(ranking))] {
		s.Rows = append(s.Rows, row{Name: ranked.Name, Rank: ranked.Rank, Detail: swissDetail(ranked), Fresh: true})
	}
	return s
}

// swissDetail has the Buchholz too, or the audience could not tell why equal points have different ranks.
func swissDetail(ranked store.Ranked) string {
	return withUnit(pointsText(ranked.Points)) + " · Buchholz " + pointsText(ranked.Buchholz)
}

func swissTables(rounds *store.Rounds, r int, isRevealed func(table int) bool) slide {
	round := rounds.Rounds[r]
	var tables []table
	for t, played := range round.Tables[:min(topTables, len(round.Tables))] {
		seats := seatsOf(played, seedOrder(rounds), isRevealed(t))
		tables = append(tables, table{ID: position{r, t}.id(), Seats: seats})
	}
	s := slide{Kind: tablesSlide, Part: round.Title, Heading: round.Title, Columns: []column{{Tables: tables}}}
	if len(tables) < len(round.Tables) {
		s.Note = fmt.Sprintf("The top %d of %d tables", len(tables), len(round.Tables))
	}
	return s
}

func swissVerdict(played store.RoundTable) string {
	if slices.Min(played.Points) == slices.Max(played.Points) {
		return "The table is drawn"
	}
	return withVerb(winnersOf(played), "wins the table", "share the table")
}
