package report

import "github.com/botcade/botcade/internal/stats"

// maxCrossTable is the most columns that the cross-table has.
const maxCrossTable = 100

// crossTable has entrants in both rows and columns. In a gauntlet, its columns are just the opponents.
type crossTable struct {
	Gauntlet bool
	Columns  []crossHeading
	Rows     []crossRow
	// LeavesOut is set if there was no room for everyone.
	LeavesOut bool
}

// crossHeading is an entrant, with the number that stands for it above its column.
type crossHeading struct {
	Number int
	Name   string
}

type crossRow struct {
	crossHeading
	// Ahead has, for each column, the share of games in which it finished ahead. It is nil where they never met.
	Ahead []*stats.Mean
}

// crossTable leaves out entrants that have met nobody.
func (t *Table) crossTable(standings []Standing) crossTable {
	cross := crossTable{Gauntlet: len(t.plan.Against) > 0}
	for _, s := range standings {
		heading := crossHeading{Number: len(cross.Rows) + 1, Name: s.Name}
		switch {
		case !t.totalsOf(s.Name).metRival:
		case cross.Gauntlet && s.House:
			cross.Columns = append(cross.Columns, heading)
		case cross.Gauntlet:
			cross.Rows = append(cross.Rows, crossRow{crossHeading: heading})
		case len(cross.Columns) < maxCrossTable:
			cross.Columns = append(cross.Columns, heading)
			cross.Rows = append(cross.Rows, crossRow{crossHeading: heading})
		default:
			cross.LeavesOut = true
		}
	}
	for i, row := range cross.Rows {
		for _, column := range cross.Columns {
			cross.Rows[i].Ahead = append(cross.Rows[i].Ahead, t.ahead(row.Name, column.Name))
		}
	}
	return cross
}
