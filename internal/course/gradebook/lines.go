package gradebook

import (
	"maps"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/report"
)

const flagSeparator = "; "

func compareNames(x, y string) int {
	return strings.Compare(strings.ToLower(x), strings.ToLower(y))
}

// arrange works out the sheet's lines, one for each entry, and the remarks on them.
func (b *Book) arrange() {
	b.remarks = nil
	students := b.matchRoster()
	if !b.state.OwnOrder {
		slices.SortStableFunc(b.state.Entries, func(x, y *entry) int { return compareNames(x.Row.Name, y.Row.Name) })
	}
	b.lines = nil
	for _, e := range b.state.Entries {
		line := b.lineOf(e, students[e])
		b.lines = append(b.lines, line)
		b.remarkOnMarks(line)
	}
}

// lineOf takes a nil student for a row that is not in the roster.
func (b *Book) lineOf(e *entry, s *student) Line {
	line := Line{Row: e.Row.clone(), Typed: map[string]bool{}}
	row := b.botcadeCells(e.Row)
	if s != nil {
		line.Student = s.label
		maps.Copy(row, s.cells)
	}
	for column, text := range e.Typed {
		row[column] = text
		line.Typed[column] = true
	}
	isUnmarked := e.Row.Problem != "" && !b.hasTypedTotal(e)
	// An earlier release gave zeros to a hand-in that it could not read. They stay, but give no final mark.
	hasReleasedZeros := len(e.Row.Marks) > 0
	if !line.Typed[TotalColumn] && (!isUnmarked || hasReleasedZeros) {
		row.set(TotalColumn, b.total(row))
	}
	if isUnmarked && slices.ContainsFunc(b.columns, func(column Column) bool { return line.Typed[column.Name] }) {
		b.addRemark("%s could not be marked, and has no final mark until you type its total, "+
			"or every mark that counts in it.", e.Row.Name)
	}
	if !line.Typed[FinalColumn] && !isUnmarked {
		row.set(FinalColumn, b.final(row))
	}
	line.Cells = row
	return line
}

// hasTypedTotal reports whether the teacher has typed the total, or every mark that it needs.
func (b *Book) hasTypedTotal(e *entry) bool {
	isMissing := func(column Column) bool { return !column.ByPerson && !column.Bonus && e.Typed[column.Name] == "" }
	return e.Typed[TotalColumn] != "" || !slices.ContainsFunc(b.columns, isMissing)
}

// botcadeCells has no sums, since those depend on the teacher's typing.
func (b *Book) botcadeCells(r Row) cells {
	row := cells{}
	row.set(nameColumn, r.Name)
	for _, column := range b.columns {
		if marks, isMarked := r.Marks[column.Name]; isMarked {
			row.set(column.Name, report.Number(marks))
		}
	}
	row.set(flagsColumn, strings.Join(r.Flags, flagSeparator))
	row.set(problemColumn, r.Problem)
	row.set(pageColumn, r.Page)
	return row
}

// total adds up the automatic marks.
func (b *Book) total(row cells) string {
	var terms []string
	for _, column := range b.columns {
		if !column.ByPerson {
			terms = append(terms, row[column.Name])
		}
	}
	return sum(terms)
}

// final adds a person's marks to the total. Without a total it is empty.
func (b *Book) final(row cells) string {
	if row[TotalColumn] == "" {
		return ""
	}
	terms := []string{row[TotalColumn]}
	for _, column := range b.columns {
		if column.ByPerson {
			terms = append(terms, row[column.Name])
		}
	}
	return sum(terms)
}

// sum is empty if every term is. It is also empty if a term is no number, as a sum without it would be a wrong mark.
func sum(terms []string) string {
	result := ""
	total := 0.0
	for _, term := range terms {
		if term == "" {
			continue
		}
		number, isNumber := parseNumber(term)
		if !isNumber {
			return ""
		}
		total += number
		result = formatNumber(total)
	}
	return result
}
