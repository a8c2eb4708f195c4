package gradebook

import (
	"fmt"
	"slices"
)

// edit is a cell that the teacher has changed in one file.
type edit struct {
	entry  *entry
	column string
	// text is empty if the cell was cleared.
	text string
}

// merge takes in the teacher's changes to some files, in their order.
func (b *Book) merge(sheets []*sheetFile) {
	type place struct {
		entry  *entry
		column string
	}
	typedEarlier := map[place]string{}
	for _, file := range sheets {
		for _, change := range b.mergeFile(file) {
			cell := place{change.entry, change.column}
			earlier := typedEarlier[cell]
			if earlier != "" && !isSame(change.text, earlier) {
				b.addEvent("%s: %s was changed in both files. It is now %q as in %s, which was saved last, and not %q.",
					change.entry.Row.Name, change.column, change.text, file.name, earlier)
			}
			typedEarlier[cell] = change.text
			b.apply(change)
		}
	}
}

func (b *Book) addEvent(format string, args ...any) {
	b.events = appendNew(b.events, fmt.Sprintf(format, args...))
}

// apply gives a cell back to botcade if it was cleared, or if it was set to what botcade has there.
func (b *Book) apply(change edit) {
	e := change.entry
	if isSame(change.text, b.botcadeCells(e.Row)[change.column]) {
		delete(e.Typed, change.column)
	} else {
		e.Typed.set(change.column, change.text)
	}
}

// mergeFile takes in a file's rows and columns, and returns its changed cells.
func (b *Book) mergeFile(file *sheetFile) []edit {
	if file.title != "" {
		b.addEvent("The text above the header of %s was left out: %q.", file.name, file.title)
	}
	b.mergeColumns(file)
	entries := b.findEntries(file)
	var edits []edit
	for i, e := range entries {
		edits = append(edits, b.takeEdits(e, file, file.rows[i])...)
	}
	b.mergeOrder(file, entries)

	b.state.Files[file.name] = fileState{Hash: hashOf(file.data), Header: file.header}
	// A file with commas may be only the copy that nobody has touched.
	if file.semicolons || (file.name == ExcelFile && len(edits) > 0) {
		b.state.Semicolons = file.semicolons
	}
	return edits
}

// mergeColumns adds and removes the teacher's own columns. Any other that was removed comes back.
func (b *Book) mergeColumns(file *sheetFile) {
	notOwn := b.fixedHeader()
	if b.roster != nil {
		notOwn = append(notOwn, b.roster.columns...)
	}
	for _, column := range b.columns {
		if !slices.Contains(file.header, column.Name) {
			b.addEvent("%s had no column %q, so it was put back. Marks under another heading do not count.",
				file.name, column.Name)
		}
	}
	before := b.state.Files[file.name].Header
	for _, column := range before {
		if !slices.Contains(file.header, column) && !slices.Contains(notOwn, column) {
			b.removeColumn(column, file)
		}
	}
	for _, column := range file.header {
		if !slices.Contains(before, column) && !slices.Contains(notOwn, column) {
			b.state.OwnColumns = appendNew(b.state.OwnColumns, column)
		}
	}
}

func (b *Book) removeColumn(column string, file *sheetFile) {
	b.state.OwnColumns = slices.DeleteFunc(b.state.OwnColumns, func(own string) bool { return own == column })
	for _, e := range b.state.Entries {
		if e.Typed[column] != "" {
			b.addEvent("The column %q is gone from %s, so it was removed. The folder %s has earlier sheets.",
				column, file.name, earlierFolder)
			delete(e.Typed, column)
		}
	}
}

// findEntries returns the entry for each of a file's rows: by its page, else by its name, else a new one.
func (b *Book) findEntries(file *sheetFile) []*entry {
	byPage := map[string]*entry{}
	byName := map[string][]*entry{}
	for _, e := range b.state.Entries {
		if e.Row.Page != "" {
			byPage[e.Row.Page] = e
		}
		names := []string{tidy(e.Row.Name)}
		for _, version := range e.Versions[file.name] {
			names = appendNew(names, tidy(version[nameColumn]))
		}
		for _, name := range names {
			byName[nameKey(name)] = append(byName[nameKey(name)], e)
		}
	}

	found := make([]*entry, len(file.rows))
	isTaken := map[*entry]bool{}
	for i, row := range file.rows {
		found[i] = byPage[row[pageColumn]]
		isTaken[found[i]] = true
	}
	for i, row := range file.rows {
		if found[i] != nil {
			continue
		}
		namesakes := byName[nameKey(row[nameColumn])]
		if index := slices.IndexFunc(namesakes, func(e *entry) bool { return !isTaken[e] }); index >= 0 {
			found[i] = namesakes[index]
		} else {
			found[i] = newEntry(Row{Name: row[nameColumn]})
		}
		isTaken[found[i]] = true
	}
	return found
}

// nameKey lets a name that is a number be found after a spreadsheet has dropped its leading zeros.
func nameKey(name string) string {
	if number, isNumber := parseNumber(name); isNumber {
		return formatNumber(number)
	}
	return name
}

// mergeOrder puts the rows in a file's order. Of those that the file lacks, only the teacher's own are dropped.
func (b *Book) mergeOrder(file *sheetFile, inFile []*entry) {
	isInFile := map[*entry]bool{}
	for _, e := range inFile {
		isInFile[e] = true
	}
	entries := slices.Clone(inFile)
	for _, e := range b.state.Entries {
		if isInFile[e] {
			continue
		}
		if e.isAdded() && len(e.Versions[file.name]) > 0 {
			b.addEvent("The row %q is gone from %s, so it was removed. The folder %s has earlier sheets.",
				e.Row.Name, file.name, earlierFolder)
			continue
		}
		entries = append(entries, e)
	}
	b.state.Entries = entries
	b.state.OwnOrder = !slices.IsSortedFunc(file.rows, func(x, y cells) int {
		return compareNames(x[nameColumn], y[nameColumn])
	})
}
