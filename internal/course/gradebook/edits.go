package gradebook

import (
	"maps"
	"slices"
)

// takeEdits compares a row with the version of it that the teacher began from, and remembers the row in its place.
func (b *Book) takeEdits(e *entry, file *sheetFile, row cells) []edit {
	bases, later := b.basesOf(e, file.name, row)
	if len(later) > 0 {
		b.remarkOnOldSums(e, file.name, row, bases[0], later[len(later)-1])
	}

	var edits []edit
	for _, column := range file.header {
		text := row[column]
		isUnchanged := slices.ContainsFunc(bases, func(base cells) bool { return isSame(text, base[column]) })
		// A hand-in's page is how its row is known, so it cannot be changed.
		isFixed := column == pageColumn && e.Row.Page != ""
		if isUnchanged || isFixed {
			continue
		}
		if b.isRightSum(e, row, column) {
			text = ""
		}
		edits = append(edits, edit{entry: e, column: column, text: text})
	}
	// A spreadsheet that has saved this row can no longer hold an older one.
	e.Versions[file.name] = slices.Concat([]cells{row}, later)
	return edits
}

// remarkOnOldSums is for a row that looks as if it were made from an older version than the newest.
func (b *Book) remarkOnOldSums(e *entry, file string, row, base, newest cells) {
	hasNewestMarks := b.total(row) == b.total(newest)
	switch {
	case !hasNewestMarks && b.total(row) == b.total(base):
		b.addEvent("%s was saved from a sheet that was opened before some marks changed. "+
			"What was typed in it is kept, and so are the newer marks.", file)
	case hasNewestMarks && !isSame(row[TotalColumn], newest[TotalColumn]):
		b.addEvent("%s: the total of %s in %s is an earlier one, so it was added up again. "+
			"To give that total, type the marks of its parts.", e.Row.Name, row[TotalColumn], file)
	}
}

// basesOf returns the versions from which a row may have been made, and those that were written after them.
func (b *Book) basesOf(e *entry, file string, row cells) (bases, later []cells) {
	versions := e.Versions[file]
	base := cells{}
	if len(versions) > 0 {
		index := likeliestBase(versions, row)
		base = versions[index]
		later = versions[index+1:]
	}
	if b.state.Files[file].PendingHash == "" || e.Pending == nil {
		return []cells{base}, later
	}
	// After a kill, the teacher may have begun from the row that was being written. Only the sums can prove that.
	moreSums := sumsInCommon(e.Pending, row) - sumsInCommon(base, row)
	switch {
	case moreSums > 0:
		return []cells{e.Pending}, nil
	case moreSums < 0:
		return []cells{base}, slices.Concat(later, []cells{e.Pending})
	default:
		return []cells{base, e.Pending}, later
	}
}

// isRightSum reports whether a cell is a sum that the teacher, or a formula, has only brought up to date. Such a sum
// must go on following the marks.
func (b *Book) isRightSum(e *entry, row cells, column string) bool {
	switch {
	case e.Row.Problem != "":
		return false
	case column == TotalColumn:
		return row[TotalColumn] == b.total(row)
	case column == FinalColumn:
		addedUp := maps.Clone(row)
		if e.Typed[TotalColumn] == "" {
			addedUp.set(TotalColumn, b.total(row))
		}
		return row[FinalColumn] == b.final(row) || row[FinalColumn] == b.final(addedUp)
	default:
		return false
	}
}

// likeliestBase returns the index of the version from which a row was made. That need not be the newest: a
// spreadsheet that was open during a run saves old marks, which must not pass for the teacher's. The sums tell
// best, as one who changes a mark leaves them to botcade.
func likeliestBase(versions []cells, row cells) int {
	best := len(versions) - 1
	for i := best - 1; i >= 0; i-- {
		moreSums := sumsInCommon(versions[i], row) - sumsInCommon(versions[best], row)
		moreCells := cellsInCommon(versions[i], row) - cellsInCommon(versions[best], row)
		if moreSums > 0 || (moreSums == 0 && moreCells > 0) {
			best = i
		}
	}
	return best
}

func sumsInCommon(version, row cells) int {
	sums := cells{}
	sums.set(TotalColumn, row[TotalColumn])
	sums.set(FinalColumn, row[FinalColumn])
	return cellsInCommon(version, sums)
}

func cellsInCommon(version, row cells) int {
	count := 0
	for column, text := range row {
		if isSame(text, version[column]) {
			count++
		}
	}
	return count
}
