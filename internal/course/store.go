package course

// This file puts a student's marks into the term's folder, and takes them out again.

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/files"
)

// keep stores what came of looking at a hand-in. earlier may be nil.
func (t *Term) keep(result *marking, earlier *Sheet) error {
	switch {
	case !result.kept:
		return t.store(result, earlier)
	case result.sheet.Unread != earlier.Unread:
		t.sheets[earlier.Name] = result.sheet
		return result.sheet.save(t)
	default:
		return nil
	}
}

// store writes a new sheet and all that goes with it. earlier may be nil.
func (t *Term) store(result *marking, earlier *Sheet) error {
	sheet := result.sheet
	sheet.BestTotal = t.bestTotalSoFar(sheet.Page(), earlier)
	if earlier != nil {
		isCurrent := func(hash string) bool { return hash == sheet.Hash || hash == "" }
		sheet.Replaced = slices.DeleteFunc(slices.Concat(earlier.Replaced, []string{earlier.Hash}), isCurrent)
		// Its files are about to change. If the run is killed now, it must not pass for current.
		outdated := *earlier
		outdated.Hash = ""
		if err := outdated.save(t); err != nil {
			return err
		}
	}
	if err := t.saveExhibits(sheet, earlier); err != nil {
		return err
	}
	for _, ending := range workEndings {
		if err := replaceOrRemove(t.Path(sheet.teacherFile(ending)), result.forTeacher[ending]); err != nil {
			return err
		}
	}
	if err := sheet.save(t); err != nil {
		return err
	}
	t.sheets[sheet.Name] = sheet

	t.book.Put(sheet.row(nil))
	if err := t.book.Save(); err != nil {
		return err
	}
	return t.writeStudentPage(sheet, t.linesByPage()[sheet.Page()])
}

func replaceOrRemove(file string, data []byte) error {
	if data == nil {
		return removeIfThere(file)
	}
	return files.Replace(file, data)
}

// bestTotalSoFar also knows the total of a row that the first release wrote, which has no sheet.
func (t *Term) bestTotalSoFar(page string, earlier *Sheet) float64 {
	if earlier != nil {
		return max(earlier.BestTotal, earlier.Total())
	}
	total := 0.0
	for _, marks := range t.linesByPage()[page].Marks {
		total += marks
	}
	return total
}

// forget removes students from the term. It removes nobody unless it knows all the names.
func (t *Term) forget(names []string) error {
	rows := t.book.Rows()
	for _, name := range names {
		if !slices.ContainsFunc(rows, func(row gradebook.Row) bool { return row.Name == name }) {
			return fmt.Errorf("%s has no hand-in called %q to forget", t.Path(gradebook.SheetFile), name)
		}
	}
	for _, row := range rows {
		if !slices.Contains(names, row.Name) {
			continue
		}
		if err := t.removeFiles(stemOfPage(row.Page), t.sheets[row.Name]); err != nil {
			return err
		}
		delete(t.sheets, row.Name)
		t.book.Remove(row.Page)
		if err := t.book.Save(); err != nil {
			return err
		}
	}
	return nil
}

// removeFiles takes a nil sheet for a row that the first release wrote.
func (t *Term) removeFiles(stem string, sheet *Sheet) error {
	if numberOf(stem) == 0 {
		return nil
	}
	named := &Sheet{stem: stem}
	paths := []string{named.teacherFile(sheetExtension), named.Page()}
	for _, ending := range workEndings {
		paths = append(paths, named.teacherFile(ending))
	}
	for _, path := range paths {
		if err := removeIfThere(t.Path(path)); err != nil {
			return err
		}
	}
	return t.removeGames(stem, sheet)
}
