// Package report turns a contest's results into standings, a CSV file and one HTML page.
package report

import (
	_ "embed" // For the player's script.
	"errors"
	"fmt"
	"html/template"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/sprites"
)

// maxCrossTable is the most entrants that the cross-table shows.
const maxCrossTable = 100

//go:embed pages/player.js
var playerScript string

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
	CrossTable []crossRow
	// ChartMax is the value at the right end of the chart.
	ChartMax float64

	Replays []pageReplay
	Script  template.JS
}

// crossRow is one entrant's row in the cross-table.
type crossRow struct {
	Name string
	// Ahead has, for each column, the share of games in which it finished ahead. It is nil where they never met.
	Ahead []*stats.Mean
}

// Write writes standings.csv and index.html from the results in a contest's folder.
// It returns the standings, and the notes that belong below them.
// The problems are shown at the top of the page.
func Write(
	g *gamedef.Game,
	dir string,
	plan *store.Plan,
	problems []string,
	skin *sprites.Skin,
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
		Script:     template.JS(playerScript),
	}
	for _, result := range table.highlights.choose(standings) {
		loaded, err := loadReplay(g, dir, result, skin)
		if err != nil {
			page.Problems = append(page.Problems, fmt.Sprintf("%s cannot be shown: %v", result.RecordPath(), err))
			continue
		}
		page.Replays = append(page.Replays, loaded)
	}

	csvErr := writeSafeCSV(filepath.Join(dir, "standings.csv"), standingsRows(standings))
	pageErr := WritePage(filepath.Join(dir, "index.html"), reportTemplate(), page)
	return standings, page.Notes, errors.Join(csvErr, pageErr)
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

// crossTable leaves out entrants that have met nobody.
func (t *Table) crossTable(standings []Standing) []crossRow {
	var rows []crossRow
	for _, s := range standings {
		if t.totalsOf(s.Name).metRival && len(rows) < maxCrossTable {
			rows = append(rows, crossRow{Name: s.Name})
		}
	}
	for i := range rows {
		for _, column := range rows {
			rows[i].Ahead = append(rows[i].Ahead, t.ahead(rows[i].Name, column.Name))
		}
	}
	return rows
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
