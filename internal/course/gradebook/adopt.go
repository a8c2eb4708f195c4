package gradebook

import (
	"maps"
	"strings"
)

// adoptRows starts a gradebook from sheets that have no gradebook.json, such as those of an earlier release. Nothing
// records what botcade wrote there, so the automatic marks are taken for its own, and the rest for the teacher's.
func (b *Book) adoptRows(sheets []*sheetFile) {
	var pages []string
	originals := map[string]cells{}
	for _, file := range sheets {
		for _, row := range file.rows {
			page := row[pageColumn]
			if !isPage(page) {
				continue
			}
			// If the two files differ, a row that still adds up is more likely to be as botcade wrote it.
			earlier, isKnown := originals[page]
			if !isKnown {
				pages = append(pages, page)
			}
			if !isKnown || (!b.addsUp(earlier) && b.addsUp(row)) {
				originals[page] = row
			}
		}
	}
	for _, page := range pages {
		b.state.Entries = append(b.state.Entries, b.adoptRow(originals[page]))
	}
}

func (b *Book) addsUp(row cells) bool {
	return row[TotalColumn] == b.total(row)
}

func (b *Book) adoptRow(original cells) *entry {
	row := Row{
		Name:    original[nameColumn],
		Page:    original[pageColumn],
		Marks:   map[string]float64{},
		Problem: original[problemColumn],
	}
	if flags := original[flagsColumn]; flags != "" {
		row.Flags = strings.Split(flags, flagSeparator)
	}
	for _, column := range b.columns {
		if marks, isNumber := parseNumber(original[column.Name]); isNumber && !column.ByPerson {
			row.Marks[column.Name] = marks
		}
	}

	written := b.botcadeCells(row)
	written.set(TotalColumn, b.total(written))
	withPersonsMarks := maps.Clone(original)
	withPersonsMarks.set(TotalColumn, written[TotalColumn])
	final := b.final(withPersonsMarks)
	written.set(FinalColumn, final)
	// A teacher who has added a person's marks to the total by hand must not get them added again.
	if original[TotalColumn] == final {
		written.set(TotalColumn, final)
	}

	e := newEntry(row)
	for _, file := range sheetFiles {
		e.addVersion(file, written)
	}
	return e
}
