package gradebook

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// assignmentName heads the final marks in the file for a platform, unless the roster has a column for them.
const assignmentName = "Pacman"

// assignmentColumn finds that column in a roster. Canvas adds the assignment's number to its name.
var assignmentColumn = regexp.MustCompile(`(?i)^` + assignmentName + `( \(\d+\))?$`)

// writeImport writes the roster back with the final marks. Canvas takes only a file that starts with its own
// columns, which grades.csv cannot do.
func (b *Book) writeImport() error {
	r := b.roster
	if r == nil {
		return nil
	}
	linesOf := map[string][]Line{}
	for _, line := range b.lines {
		linesOf[line.Student] = append(linesOf[line.Student], line)
	}

	carried, markColumn := r.importLayout()
	var header []string
	for _, i := range carried {
		header = append(header, r.header[i])
	}
	if markColumn < 0 {
		markColumn = len(header)
		header = append(header, assignmentName)
	}
	rows := [][]string{header}
	if r.isCanvas() {
		points := make([]string, len(header))
		points[0] = pointsPossible
		points[markColumn] = cmp.Or(b.pointsInRoster(header[markColumn]), formatNumber(b.outOf()))
		rows = append(rows, points)
	}
	for _, s := range r.students {
		var line Line
		if lines := linesOf[s.label]; len(lines) == 1 {
			line = lines[0]
		}
		row := padded(r.importRow(s, line, carried), len(header))
		isTyped := markColumn < len(carried) && line.Typed[r.columns[carried[markColumn]]]
		final := line.Cells[FinalColumn]
		switch {
		case final == "":
		case !isTyped:
			row[markColumn] = final
		case !isSame(row[markColumn], final):
			b.addEvent("%s: %s has the %s that you typed under %q, and not the final mark of %s.",
				line.Name, ImportFile, row[markColumn], header[markColumn], final)
		}
		rows = append(rows, row)
	}

	data, err := formatTable(rows, ',')
	if err != nil {
		return err
	}
	return b.writeIfChanged(ImportFile, data)
}

// pointsInRoster returns what Canvas has an assignment out of, so that importing the marks does not change that.
func (b *Book) pointsInRoster(assignment string) string {
	column := slices.Index(b.roster.header, assignment)
	for _, row := range b.state.Roster {
		if column >= 0 && column < len(row) && strings.TrimSpace(row[0]) == pointsPossible {
			return row[column]
		}
	}
	return ""
}

// importLayout returns the indexes of the roster's columns that go back to the platform, and which of those is for
// the final mark, or -1.
func (r *roster) importLayout() (carried []int, markColumn int) {
	markColumn = -1
	for i, name := range r.header {
		isForMark := assignmentColumn.MatchString(name) || (r.isMoodleWorksheet() && name == "Grade")
		if isForMark && markColumn < 0 {
			markColumn = len(carried)
		} else if r.isCanvas() && i > slices.Index(r.header, "Section") {
			// Canvas would put the other assignments' marks back to what they were when the roster was exported.
			continue
		}
		carried = append(carried, i)
	}
	return carried, markColumn
}

// importRow has the teacher's typing, such as feedback, but says who the student is in the platform's own words.
func (r *roster) importRow(s *student, line Line, carried []int) []string {
	var row []string
	for _, i := range carried {
		column := r.columns[i]
		if line.Typed[column] && r.kinds[i] == otherKind {
			row = append(row, line.Cells[column])
		} else {
			row = append(row, s.cells[column])
		}
	}
	return row
}

// outOf returns the highest final mark without a bonus.
func (b *Book) outOf() float64 {
	total := 0.0
	for _, column := range b.columns {
		if !column.Bonus {
			total += column.Max
		}
	}
	return total
}
