package course

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/report"
)

// writeGrades writes grades.csv, with a row for each student.
func writeGrades(out string, sheets []*Sheet) error {
	rows := [][]string{gradesHeader()}
	for _, sheet := range sheets {
		rows = append(rows, gradesRow(sheet))
	}
	path := filepath.Join(out, "grades.csv")
	if err := keepEarlierGrades(path); err != nil {
		return err
	}
	if err := keepEarlierGrades(report.ExcelPath(path)); err != nil {
		return err
	}
	return report.WriteCSV(path, rows)
}

func gradesHeader() []string {
	header := []string{"name", "total"}
	for _, part := range blankParts() {
		header = append(header, part.Column)
	}
	return append(header, "flags", "problem", "page")
}

// gradesRow leaves a cell empty for each mark that the teacher gives.
func gradesRow(sheet *Sheet) []string {
	row := []string{sheet.Name, report.Number(sheet.Total())}
	for _, part := range sheet.Parts {
		if part.ByPerson {
			row = append(row, "")
		} else {
			row = append(row, report.Number(part.Marks))
		}
	}
	return append(row, strings.Join(sheet.Flags, "; "), sheet.Problem, sheet.Page())
}

// keepEarlierGrades renames the file of an earlier run, because the teacher may have typed marks into it.
func keepEarlierGrades(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	name := strings.TrimSuffix(path, ".csv") + "-" + info.ModTime().Format("20060102-150405.000") + ".csv"
	return os.Rename(path, name)
}
