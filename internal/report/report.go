// Package report turns a contest's results into standings, a CSV file and HTML pages.
package report

import (
	_ "embed" // For the search field's script.
	"errors"
	"fmt"
	"html/template"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

// maxTablesInline is the most tables of rounds that index.html shows itself. With more, it links to their pages.
const maxTablesInline = 40

//go:embed pages/find.js
var findScript string

// reportPage is what fills in report.html.
type reportPage struct {
	Title string
	Plan  *store.Plan
	// Scoring says how points are earned.
	Scoring string
	// Played counts the games, and Retried those of them that were played again.
	Played, Retried int
	Problems, Notes []string

	Standings  []Standing
	CrossTable crossTable
	// ChartMax is the value at the right end of the chart.
	ChartMax float64

	Links Links
	// Listed counts the games on the pages of games.
	Listed  int
	Rounds  []roundView
	HasShow bool
	Script  template.JS
}

// Write writes standings.csv, index.html and the pages behind it from the results in a contest's folder.
// It returns the standings, and the notes that belong below them.
// The problems are shown at the top of the page.
func Write(
	g *gamedef.Game,
	dir string,
	plan *store.Plan,
	problems []string,
) (standings []Standing, notes []string, err error) {
	table, err := LoadTable(g, dir, plan)
	if err != nil {
		return nil, nil, err
	}
	standings = table.Standings()
	page := reportPage{
		Title:      g.Title,
		Plan:       plan,
		Scoring:    describeScoring(g.Places[plan.Seats]),
		Played:     table.played,
		Retried:    table.retried,
		Problems:   problems,
		Notes:      table.Notes(),
		Standings:  standings,
		CrossTable: table.crossTable(standings),
		ChartMax:   chartMax(standings),
		Script:     template.JS(findScript),
	}
	csvErr := WriteStandings(dir, standings)
	return standings, page.Notes, errors.Join(csvErr, writePages(g, dir, page))
}

// writePages writes index.html last, so that it never links to a page that is not there yet.
func writePages(g *gamedef.Game, dir string, page reportPage) error {
	// The table of a large contest is garbage by now. Freeing it first keeps the pages from adding to the peak.
	runtime.GC()
	s, err := loadSite(g, dir, page.Plan, page.Standings, page.Played)
	if err != nil {
		return err
	}
	if err := s.writeSubpages(); err != nil {
		return err
	}
	page.Problems = slices.Concat(page.Problems, s.problems())
	page.Links = s.links("", pagesFolder+"/")
	page.Listed = len(s.games)
	page.Rounds = s.roundViews(page.Links)
	// The show comes after the site, which removes the scripts of games that it does not list.
	var showErr error
	if !page.Plan.Ladder {
		showErr = writeShow(g, dir, page.Plan, page.Standings, page.Played)
		page.HasShow = showErr == nil
	}
	return errors.Join(showErr, WritePage(filepath.Join(dir, "index.html"), reportTemplate(), page))
}

// StandingsTable returns the standings, with links to the entrants' pages.
func (p reportPage) StandingsTable() StandingsTable {
	return StandingsTable{Standings: p.Standings, Links: p.Links}
}

// RoundsFit reports whether the rounds are small enough to be shown in full.
func (p reportPage) RoundsFit() bool {
	tables := 0
	for _, round := range p.Rounds {
		tables += len(round.Tables)
	}
	return tables <= maxTablesInline
}

// CausesOf returns an entrant's faults, with links to their decisions.
func (p reportPage) CausesOf(s Standing) []causeLink {
	return p.Links.toCauses(s.Causes)
}

// NotedEntrants are those about whose files there is something to say.
func (p reportPage) NotedEntrants() []store.Entrant {
	hasNoNote := func(entrant store.Entrant) bool { return entrant.Note == "" }
	return slices.DeleteFunc(slices.Clone(p.Plan.Entrants), hasNoNote)
}

func describeScoring(places []float64) string {
	if places == nil {
		return "Each entrant's scores are added up."
	}
	var points []string
	for _, place := range places {
		points = append(points, Number(place))
	}
	return fmt.Sprintf("Points by place, from the first: %s. Tied players share theirs.", strings.Join(points, ", "))
}

func chartMax(standings []Standing) float64 {
	highest := 0.0
	for _, s := range standings {
		highest = max(highest, s.High, s.Mean)
	}
	return highest
}

// ChartPercent returns a value as a percentage of the chart's width.
func (p reportPage) ChartPercent(value float64) string {
	if p.ChartMax == 0 {
		return "0"
	}
	return Number(100 * value / p.ChartMax)
}

// WithFaults returns the entrants that failed to build, or that have faults or warnings.
func (p reportPage) WithFaults() []Standing {
	var found []Standing
	for _, s := range p.Standings {
		if s.Failed != "" || len(s.Causes) > 0 {
			found = append(found, s)
		}
	}
	return found
}
