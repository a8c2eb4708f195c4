// Package gradebook keeps a class's marks in CSV files that both botcade and the teacher write to.
//
// The truth is in gradebook.json: botcade's marks, the teacher's typing, and what each CSV file has held. Whatever
// differs in a CSV file from what it held is the teacher's typing, and wins over botcade's marks.
package gradebook

import (
	"maps"
	"slices"
	"sync"
)

// These files are written in the output folder.
const (
	// SheetFile always has commas and decimal points.
	SheetFile = "grades.csv"
	// ExcelFile has a byte-order mark, and has semicolons if the teacher's spreadsheet does.
	ExcelFile = "grades-excel.csv"
	// ImportFile is the roster in its own layout, with the final marks. It is there only if a roster is.
	ImportFile = "grades-import.csv"
)

// TotalColumn adds up botcade's marks, and FinalColumn adds a person's marks to that.
const (
	TotalColumn = "total"
	FinalColumn = "final"
)

// These columns are in every sheet too.
const (
	nameColumn    = "name"
	flagsColumn   = "flags"
	problemColumn = "problem"
	pageColumn    = "page"
)

// Column is one thing for which the course gives marks.
type Column struct {
	Name string
	Max  float64
	// ByPerson is set if the teacher gives the marks. They count in "final", and not in "total".
	ByPerson bool
	// Bonus is set if the marks come on top of what the course is out of.
	Bonus bool
}

// Row is what botcade has to say of one hand-in.
type Row struct {
	Name string `json:"name"`
	// Page is the path of the student's page. It tells one row from another.
	Page string `json:"page,omitempty"`
	// Marks are by column. One that is absent is an empty cell.
	Marks map[string]float64 `json:"marks,omitempty"`
	Flags []string           `json:"flags,omitempty"`
	// Problem says why the hand-in could not be marked.
	Problem string `json:"problem,omitempty"`
}

func (r Row) clone() Row {
	r.Marks = maps.Clone(r.Marks)
	r.Flags = slices.Clone(r.Flags)
	return r
}

// Line is a row of the sheet, with the teacher's typing. It has no Page if it is only in the roster, or if the
// teacher added it.
type Line struct {
	Row
	// Cells are by column, "total" and "final" too. Marks have decimal points.
	Cells map[string]string
	// Typed tells which cells are the teacher's.
	Typed map[string]bool
	// Student is the roster's name and ID, if the row has been matched to one.
	Student string
}

// Book is the gradebook of one output folder. It is safe for concurrent use.
type Book struct {
	mutex   sync.Mutex
	out     string
	columns []Column
	state   *state
	roster  *roster
	// savedState is the content of the state's file, so that Save can tell that it has nothing to do.
	savedState []byte
	// edited holds the files that the teacher has changed, until copies of them have been kept.
	edited []*sheetFile
	// events are remarks on what happened while the teacher's changes were taken in.
	events []string

	lines   []Line
	remarks []string
}

// Open reads the gradebook in a folder, or starts an empty one. It writes nothing.
func Open(out string, columns []Column) (*Book, error) {
	b := &Book{out: out, columns: slices.Clone(columns)}
	if err := b.loadState(); err != nil {
		return nil, err
	}
	if err := b.readSheets(); err != nil {
		return nil, err
	}
	b.arrange()
	return b, nil
}

// Rows returns botcade's own row for every hand-in that it knows, without the teacher's typing.
func (b *Book) Rows() []Row {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var rows []Row
	for _, e := range b.state.Entries {
		if e.Row.Page != "" {
			rows = append(rows, e.Row.clone())
		}
	}
	return rows
}

// Put adds a row, or replaces the one with the same Page. What the teacher typed stays. A row with a Problem has
// no marks.
func (b *Book) Put(row Row) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	row = row.clone()
	row.Name = asText(row.Name)
	row.Problem = asText(row.Problem)
	for i, flag := range row.Flags {
		row.Flags[i] = asText(flag)
	}
	if row.Problem != "" {
		row.Marks = nil
	}
	entries := b.state.Entries
	index := slices.IndexFunc(entries, func(e *entry) bool { return row.Page != "" && e.Row.Page == row.Page })
	if index < 0 {
		// The teacher may have added a row for this student before the hand-in came.
		index = slices.IndexFunc(entries, func(e *entry) bool { return e.isAdded() && e.Row.Name == row.Name })
	}
	if index < 0 {
		b.state.Entries = append(b.state.Entries, newEntry(row))
		return
	}
	entries[index].Row = row
	delete(entries[index].Typed, pageColumn)
}

// Remove drops the row with a page, and what the teacher typed in it.
func (b *Book) Remove(page string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.state.Entries = slices.DeleteFunc(b.state.Entries, func(e *entry) bool { return e.Row.Page == page })
}

// UseRoster reads a list of the class from a CSV file. Save remembers it for later runs.
func (b *Book) UseRoster(path string) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	rows, err := readRoster(path)
	if err != nil {
		return err
	}
	b.state.Roster = rows
	b.roster = newRoster(rows, b.fixedHeader())
	return nil
}

// Lines returns the sheet as it was last saved or opened.
func (b *Book) Lines() []Line {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.lines)
}

// Remarks returns what the teacher should know about the sheet as it was last saved or opened.
func (b *Book) Remarks() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Concat(b.events, b.remarks)
}

// fixedHeader lists the columns that every sheet starts with.
func (b *Book) fixedHeader() []string {
	header := []string{nameColumn, TotalColumn}
	for _, column := range b.columns {
		header = append(header, column.Name)
	}
	return append(header, flagsColumn, problemColumn, pageColumn, FinalColumn)
}

// header lists every column: botcade's, the roster's, and the teacher's own.
func (b *Book) header() []string {
	header := b.fixedHeader()
	if b.roster != nil {
		header = append(header, b.roster.columns...)
	}
	header = appendNew(header, b.state.OwnColumns...)
	// The teacher may have typed in a column of a roster that has since been replaced.
	for _, e := range b.state.Entries {
		header = appendNew(header, slices.Sorted(maps.Keys(e.Typed))...)
	}
	return header
}

// holdsMarks reports whether a column is for numbers that botcade reads.
func (b *Book) holdsMarks(name string) bool {
	if name == TotalColumn || name == FinalColumn {
		return true
	}
	return slices.ContainsFunc(b.columns, func(column Column) bool { return column.Name == name })
}

// appendNew appends those texts that a list does not have yet.
func appendNew(list []string, texts ...string) []string {
	for _, text := range texts {
		if !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}
