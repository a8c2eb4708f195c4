package course

import (
	_ "embed" // For the page.
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/report"
)

// studentsFolder holds the students' pages and games, inside the output folder.
const studentsFolder = "students"

//go:embed sheet.html
var sheetHTML string

var sheetTemplate = report.LazyTemplate(sheetHTML)

// Sheet is one student's marks.
type Sheet struct {
	Name string
	Seed int64
	// Problem says why the hand-in could not be marked.
	Problem string
	// Flags are remarks for the teacher to look into. They change no mark.
	Flags []string
	Parts []Part
	// filePrefix starts the names of the student's files.
	filePrefix string
}

// Part is one thing for which the course gives marks.
type Part struct {
	// Column names it in grades.csv, and Title on the student's page.
	Column, Title string
	Max, Marks    float64
	// ByPerson is set for a part that the teacher must mark.
	ByPerson bool
	Reason   string
	Faults   faults.Tally

	// example is a game that shows why marks were lost. Once it has been saved, Record names its file.
	example *game.Record
	Record  string
}

// These are the indexes of a sheet's Parts.
const (
	partScreenshot = iota
	partMap
	partSkin
	partAI11
	partAI12
	partAI21
	partAI22
	partBonus
	partOriginality12
	partOriginality22
)

func blankParts() []Part {
	parts := []Part{
		partScreenshot:    {Column: "screenshot", Title: "Screenshot in the report", Max: 10, ByPerson: true},
		partMap:           {Column: "map", Title: "Own map", Max: 5},
		partSkin:          {Column: "skin", Title: "Own skin", Max: 5},
		partAI11:          {Column: "ai1-1", Title: "AI 1-1", Max: 20},
		partAI12:          {Column: "ai1-2", Title: "AI 1-2", Max: 20},
		partAI21:          {Column: "ai2-1", Title: "AI 2-1", Max: 20},
		partAI22:          {Column: "ai2-2", Title: "AI 2-2", Max: 20},
		partBonus:         {Column: "bonus", Title: "Bonus, against the staff", Max: 10},
		partOriginality12: {Column: "originality1-2", Title: "Originality of AI 1-2", Max: 10, ByPerson: true},
		partOriginality22: {Column: "originality2-2", Title: "Originality of AI 2-2", Max: 10, ByPerson: true},
	}
	for i := range parts {
		if parts[i].ByPerson {
			parts[i].Reason = "A person judges this."
		}
	}
	return parts
}

var unsafeInFileNames = regexp.MustCompile(`[^\p{L}\p{N}_-]+`)

// newSheet returns a sheet without marks for student n, counted from 0.
func newSheet(name string, n int, seed int64) *Sheet {
	// Two students may have the same safe name, so the files' names also get a number.
	safeName := unsafeInFileNames.ReplaceAllString(name, "_")
	return &Sheet{
		Name:       name,
		Seed:       seed,
		Parts:      blankParts(),
		filePrefix: fmt.Sprintf("%03d-%.40s", n+1, safeName),
	}
}

// Total adds up the marks, without those that a person has still to give.
func (s *Sheet) Total() float64 {
	total := 0.0
	for _, part := range s.Parts {
		total += part.Marks
	}
	return total
}

// Page returns the path of the student's page inside the output folder.
func (s *Sheet) Page() string {
	return studentsFolder + "/" + s.filePrefix + ".html"
}

// write saves the student's page, and the games that it points to.
func (s *Sheet) write(out string) error {
	dir := filepath.Join(out, studentsFolder)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i := range s.Parts {
		if err := s.Parts[i].saveExample(dir, s.filePrefix); err != nil {
			return err
		}
	}
	return report.WritePage(filepath.Join(out, s.Page()), sheetTemplate(), s)
}

func (p *Part) saveExample(dir, filePrefix string) error {
	if p.example == nil {
		return nil
	}
	data, err := p.example.Encode()
	if err != nil {
		return err
	}
	// The sheets are kept until the whole class is marked, and their games would take much memory.
	p.example = nil
	p.Record = filePrefix + "-" + p.Column + ".json"
	return files.Replace(filepath.Join(dir, p.Record), data)
}
