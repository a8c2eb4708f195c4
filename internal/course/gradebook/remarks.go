package gradebook

import (
	"fmt"
	"slices"
)

func (b *Book) addRemark(format string, args ...any) {
	b.remarks = append(b.remarks, fmt.Sprintf(format, args...))
}

// remarkOnMarks points out typed marks that look like slips, and those that hide a mark of botcade's.
func (b *Book) remarkOnMarks(line Line) {
	own := b.botcadeCells(line.Row)
	own.set(TotalColumn, b.total(line.Cells))
	own.set(FinalColumn, b.final(line.Cells))

	total := Column{Name: TotalColumn}
	final := Column{Name: FinalColumn}
	for _, column := range b.columns {
		final.Max += column.Max
		if !column.ByPerson {
			total.Max += column.Max
		}
	}
	for _, column := range slices.Concat(b.columns, []Column{total, final}) {
		if line.Typed[column.Name] {
			b.remarkOnCell(line, column, own[column.Name])
		}
	}
	if line.Problem != "" && len(line.Marks) > 0 && line.Cells[FinalColumn] == "" {
		b.addRemark("%s: the marks are from an earlier run that could not read the hand-in, so there is no final mark.",
			line.Name)
	}
}

func (b *Book) remarkOnCell(line Line, column Column, own string) {
	text := line.Cells[column.Name]
	marks, isNumber := parseNumber(text)
	switch {
	case !isNumber && column.Name == FinalColumn:
		b.addRemark("%s: %s is %q, which is not a number.", line.Name, column.Name, text)
	case !isNumber:
		b.addRemark("%s: %s is %q, which is not a number, so the final mark cannot be added up.",
			line.Name, column.Name, text)
	case marks > column.Max:
		b.addRemark("%s: %s is %s, which is above its maximum of %s. It counts as typed.",
			line.Name, column.Name, text, formatNumber(column.Max))
	case marks < 0:
		b.addRemark("%s: %s is %s, which is below 0. It counts as typed.", line.Name, column.Name, text)
	case own != "" && own != text:
		b.addRemark("%s: %s stays %s as in the sheet, where botcade makes it %s. Clear the cell to use botcade's.",
			line.Name, column.Name, text, own)
	}
}
