package report

import (
	"slices"

	"github.com/botcade/botcade/internal/store"
)

// roundView is what the template "round" takes.
type roundView struct {
	Title string
	// Page leads from index.html to the round's own page.
	Page   Link
	Tables []tableView
	Byes   []Link
}

type tableView struct {
	Seats    []seatView
	Tiebreak string
	Deciding Link
}

type seatView struct {
	Name   Link
	Points float64
	Score  int
	// Fate is empty unless the entrant has come through a round of a knockout.
	Fate string
}

func (s *site) roundViews(links Links) []roundView {
	if s.rounds == nil {
		return nil
	}
	var views []roundView
	for i, round := range s.rounds.Rounds {
		view := roundView{Title: round.Title}
		view.Page = Link{Text: round.Title, Address: pagesFolder + "/" + pageName(roundStem, i+1)}
		fate := "goes on"
		if s.rounds.Finished && i == len(s.rounds.Rounds)-1 {
			fate = "wins"
		}
		for _, table := range round.Tables {
			view.Tables = append(view.Tables, viewTable(table, fate, links))
		}
		for _, name := range round.Byes {
			view.Byes = append(view.Byes, links.ToEntrant(name))
		}
		views = append(views, view)
	}
	return views
}

func viewTable(table store.RoundTable, fate string, links Links) tableView {
	view := tableView{
		Tiebreak: table.Tiebreak,
		Deciding: links.toGame("The deciding game", recordPathOf(table.Deciding), ""),
	}
	for i, name := range table.Names {
		seat := seatView{Name: links.ToEntrant(name)}
		if slices.Contains(table.Through, name) {
			seat.Fate = fate
		}
		// A table that is not finished may have no points yet.
		if i < len(table.Points) && i < len(table.Scores) {
			seat.Points = table.Points[i]
			seat.Score = table.Scores[i]
		}
		view.Seats = append(view.Seats, seat)
	}
	return view
}
