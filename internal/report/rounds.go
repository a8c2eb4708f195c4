package report

import (
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/store"
)

// RoundsCell is what a Swiss or a knockout adds to an entrant's line in the standings.
type RoundsCell struct {
	// Column is the name in standings.csv, and Title is the one for people.
	Column, Title string
	Text          string
}

// RoundsColumns returns cells that name the further columns of some standings. A round robin has none.
func RoundsColumns(standings []Standing) []RoundsCell {
	if len(standings) == 0 {
		return nil
	}
	return standings[0].RoundsCells
}

// RoundsTexts returns what the entrant has in each of the RoundsColumns.
func (s Standing) RoundsTexts() []string {
	var texts []string
	for _, cell := range s.RoundsCells {
		texts = append(texts, cell.Text)
	}
	return texts
}

// loadRounds fails if a Swiss or a knockout has lost its rounds, since the sum of points would give wrong ranks.
func (t *Table) loadRounds(dir string) error {
	if t.plan.RoundFormat == "" {
		return nil
	}
	var err error
	t.rounds, err = store.NeedRounds(dir)
	return err
}

// rankByRounds gives the standings the order of a Swiss or a knockout, in which the sum of points does not decide.
func rankByRounds(standings []Standing, rounds *store.Rounds) {
	places := map[string]int{}
	for place, ranked := range rounds.Ranking {
		places[ranked.Name] = place
	}
	placeOf := func(s Standing) int {
		if place, found := places[s.Name]; found {
			return place
		}
		return len(places)
	}
	slices.SortStableFunc(standings, func(a, b Standing) int { return placeOf(a) - placeOf(b) })

	for i := range standings {
		s := &standings[i]
		var ranked store.Ranked
		if place, found := places[s.Name]; found {
			ranked = rounds.Ranking[place]
		}
		s.Rank = ranked.Rank
		s.RoundsCells = roundsCells(rounds, ranked)
		if rounds.Format == store.Swiss {
			s.Points = ranked.Points
		}
	}
}

// roundsCells have no text for the house, nor for an entrant that failed.
func roundsCells(rounds *store.Rounds, ranked store.Ranked) []RoundsCell {
	cells := []RoundsCell{
		{Column: "buchholz", Title: "Buchholz", Text: Number(ranked.Buchholz)},
		{Column: "score", Title: "Score", Text: strconv.Itoa(ranked.Score)},
		{Column: "seeding", Title: "Seeding", Text: strconv.Itoa(slices.Index(rounds.Seeding, ranked.Name) + 1)},
	}
	if rounds.Format == store.Knockout {
		cells[0] = RoundsCell{Column: "reached", Title: "Reached", Text: ranked.Reached}
	}
	if ranked.Rank == 0 {
		for i := range cells {
			cells[i].Text = ""
		}
	}
	return cells
}

// roundsNotes say how the ranks come about. rounds may be nil.
func roundsNotes(rounds *store.Rounds) []string {
	if rounds == nil {
		return nil
	}
	rule := "In this knockout, ranks go by the round reached. " +
		"Ties go to the points of that round, then to its scores, and then to the seeding."
	if rounds.Format == store.Swiss {
		rule = "In this Swiss, points are for each round's place at a table, and a bye counts as a win. " +
			"Ties go to Buchholz (the sum of the rivals' points), then to the score, and then to the seeding."
	}
	if !rounds.Finished {
		return []string{rule, "The contest is not over, and the ranks count only whole rounds."}
	}
	return []string{rule}
}
