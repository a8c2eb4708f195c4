package gradebook

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/testkit"
)

const releasedHeader = "name,total,screenshot,map,skin,ai1-1,ai1-2,ai2-1,ai2-2,bonus," +
	"originality1-2,originality2-2,flags,problem,page"

var courseColumns = []Column{
	{Name: "screenshot", Max: 10, ByPerson: true},
	{Name: "map", Max: 5},
	{Name: "skin", Max: 5},
	{Name: "ai1-1", Max: 20},
	{Name: "ai1-2", Max: 20},
	{Name: "ai2-1", Max: 20},
	{Name: "ai2-2", Max: 20},
	{Name: "bonus", Max: 10, Bonus: true},
	{Name: "originality1-2", Max: 10, ByPerson: true},
	{Name: "originality2-2", Max: 10, ByPerson: true},
}

// handIn returns a row with 5 marks for its map, and some for its AI 1-1.
func handIn(name string, marks float64) Row {
	return Row{Name: name, Page: "students/" + name + ".html", Marks: map[string]float64{"map": 5, "ai1-1": marks}}
}

func open(t testing.TB, dir string) *Book {
	t.Helper()
	book, err := Open(dir, courseColumns)
	testkit.Check(t, err)
	return book
}

// run does what one run of the marking does.
func run(t testing.TB, dir string, rows ...Row) *Book {
	t.Helper()
	book := open(t, dir)
	for _, row := range rows {
		book.Put(row)
	}
	testkit.Check(t, book.Save())
	return book
}

func read(dir, name string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join(dir, name))))
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	testkit.Check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// spreadsheet is a file that the teacher has open.
type spreadsheet struct {
	path      string
	separator rune
	rows      [][]string
}

func openSheet(dir, name string) *spreadsheet {
	text := strings.TrimPrefix(read(dir, name), "\ufeff")
	reader := csv.NewReader(strings.NewReader(text))
	if strings.HasPrefix(text, "name;") {
		reader.Comma = ';'
	}
	return &spreadsheet{path: filepath.Join(dir, name), separator: reader.Comma, rows: testkit.Must(reader.ReadAll())}
}

func (s *spreadsheet) row(name string) int {
	return slices.IndexFunc(s.rows, func(row []string) bool { return row[0] == name })
}

func (s *spreadsheet) get(name, column string) string {
	return s.rows[s.row(name)][slices.Index(s.rows[0], column)]
}

// set adds the row and the column if they are missing.
func (s *spreadsheet) set(name, column, text string) *spreadsheet {
	if !slices.Contains(s.rows[0], column) {
		for i := range s.rows {
			s.rows[i] = append(s.rows[i], "")
		}
		s.rows[0][len(s.rows[0])-1] = column
	}
	if s.row(name) < 0 {
		s.rows = append(s.rows, padded([]string{name}, len(s.rows[0])))
	}
	s.rows[s.row(name)][slices.Index(s.rows[0], column)] = text
	return s
}

func (s *spreadsheet) names() []string {
	var names []string
	for _, row := range s.rows[1:] {
		names = append(names, row[0])
	}
	return names
}

func (s *spreadsheet) save(t testing.TB) {
	t.Helper()
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = s.separator
	writer.UseCRLF = true
	testkit.Check(t, writer.WriteAll(s.rows))
	testkit.Check(t, os.WriteFile(s.path, text.Bytes(), 0o644))
}

func makeOlder(t testing.TB, dir, name string) {
	t.Helper()
	earlier := time.Now().Add(-time.Hour)
	testkit.Check(t, os.Chtimes(filepath.Join(dir, name), earlier, earlier))
}

// wantCells checks some cells of a row of grades.csv.
func wantCells(t testing.TB, dir, name string, want cells) {
	t.Helper()
	sheet := openSheet(dir, SheetFile)
	if sheet.row(name) < 0 {
		t.Fatalf("%q is not among %q", name, sheet.names())
	}
	for column, text := range want {
		if got := sheet.get(name, column); got != text {
			t.Errorf("%s has %q under %s, want %q", name, got, column, text)
		}
	}
}

func wantNames(t testing.TB, dir string, want ...string) {
	t.Helper()
	if got := openSheet(dir, SheetFile).names(); !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

// wantRemarks checks that there is one remark for each text, which holds that text.
func wantRemarks(t testing.TB, book *Book, want ...string) {
	t.Helper()
	if got := book.Remarks(); !slices.EqualFunc(got, want, strings.Contains) {
		t.Errorf("the remarks are %q, want %q", got, want)
	}
}
