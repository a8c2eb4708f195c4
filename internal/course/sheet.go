package course

import (
	"cmp"
	_ "embed" // For the page.
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/report"
)

// Sheet is one student's marks.
type Sheet struct {
	Name string
	Seed int64
	// Problem is why the hand-in could not be marked at all.
	Problem string
	// Flags are for a person to look at. They change no mark.
	Flags []string
	Parts []Part
	// stem starts the names of the student's files.
	stem string
}

// Part is one row of the course's table.
type Part struct {
	Column, Title string
	Max, Marks    float64
	ByPerson      bool
	Reason        string
	Faults        faults.Tally
	// Record is the file of a game that shows why marks were lost.
	Record string
	record *game.Record
}

// The parts' places in a sheet.
const (
	partScreenshot = iota
	partMap
	partSkin
	partAI11
	partAI12
	partAI21
	partAI22
	partBonus
)

var unsafeInNames = regexp.MustCompile(`[^\p{L}\p{N}_-]+`)

func newSheet(name string, n int, seed int64) *Sheet {
	judged := func(column, title string) Part {
		return Part{Column: column, Title: title, Max: 10, ByPerson: true, Reason: "A person judges this."}
	}
	return &Sheet{Name: name, Seed: seed, stem: fmt.Sprintf("%03d-%.40s", n+1, unsafeInNames.ReplaceAllString(name, "_")), Parts: []Part{
		judged("screenshot", "Screenshot in the report"),
		{Column: "map", Title: "Own map", Max: 5}, {Column: "skin", Title: "Own skin", Max: 5},
		{Column: "ai1-1", Title: "AI 1-1", Max: 20}, {Column: "ai1-2", Title: "AI 1-2", Max: 20},
		{Column: "ai2-1", Title: "AI 2-1", Max: 20}, {Column: "ai2-2", Title: "AI 2-2", Max: 20},
		{Column: "bonus", Title: "Bonus, against the staff", Max: 10},
		judged("originality1-2", "Originality of AI 1-2"), judged("originality2-2", "Originality of AI 2-2"),
	}}
}

// Total leaves out what a person judges.
func (s *Sheet) Total() float64 {
	total := 0.0
	for _, part := range s.Parts {
		total += part.Marks
	}
	return total
}

// Page is the student's page, from the output folder.
func (s *Sheet) Page() string { return "students/" + s.stem + ".html" }

//go:embed sheet.html
var sheetPage string

func (s *Sheet) write(out string) error {
	dir := filepath.Join(out, "students")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i := range s.Parts {
		part := &s.Parts[i]
		if part.record == nil {
			continue
		}
		data, err := part.record.Encode()
		part.Record, part.record = s.stem+"-"+part.Column+".json", nil
		if err = cmp.Or(err, files.Replace(filepath.Join(dir, part.Record), data)); err != nil {
			return err
		}
	}
	return report.WritePage(template.Must(report.Pages().New("sheet").Parse(sheetPage)), "sheet", filepath.Join(out, s.Page()), s)
}

func writeGrades(out string, sheets []*Sheet) error {
	header := []string{"name", "total"}
	for _, part := range sheets[0].Parts {
		header = append(header, part.Column)
	}
	rows := [][]string{append(header, "flags", "problem", "page")}
	for _, s := range sheets {
		row := []string{s.Name, report.Number(s.Total())}
		for _, part := range s.Parts {
			if row = append(row, ""); !part.ByPerson {
				row[len(row)-1] = report.Number(part.Marks)
			}
		}
		rows = append(rows, append(row, strings.Join(s.Flags, "; "), s.Problem, s.Page()))
	}
	// A teacher may have filled in the empty columns of an earlier run.
	path := filepath.Join(out, "grades.csv")
	if info, err := os.Stat(path); err == nil {
		if err := os.Rename(path, filepath.Join(out, info.ModTime().Format("grades-20060102-150405.000.csv"))); err != nil {
			return err
		}
	}
	return report.WriteCSV(path, rows)
}
