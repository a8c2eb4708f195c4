package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/report"
)

const sheetExtension = ".json"

// Sheet is one student's marks, with all that their pages need. It is stored, and outlasts the hand-in.
type Sheet struct {
	Name string `json:"name"`
	// Hash identifies the hand-in. With Settings and Rubric, it tells whether the marks still hold.
	Hash     string   `json:"hash"`
	Settings Settings `json:"settings"`
	Rubric   int      `json:"rubric"`

	// Problem says why the hand-in could not be marked. Then there are no Parts.
	Problem string        `json:"problem,omitempty"`
	Parts   []rubric.Part `json:"parts,omitempty"`
	// Unread says why a later hand-in could not be read. The marks are then those of the one before it.
	Unread string `json:"unread,omitempty"`
	// Exhibits are by the part's column, one for each of its citations.
	Exhibits map[string][]Exhibit `json:"exhibits,omitempty"`

	// The rest is for the teacher only.

	// Flags are those that the hand-in gives by itself. Flags of copying depend on the class, and are not stored.
	Flags []string `json:"flags,omitempty"`
	// BestTotal is the highest total that an earlier hand-in or run gave.
	BestTotal float64 `json:"best_total,omitempty"`
	// Replaced has the hashes of the student's earlier hand-ins.
	Replaced []string `json:"replaced,omitempty"`
	// Sources are kept so that late work can be compared with them.
	Sources   files.Tree `json:"sources,omitempty"`
	HasReport bool       `json:"has_report,omitempty"`
	HasMap    bool       `json:"has_map,omitempty"`
	HasSkin   bool       `json:"has_skin,omitempty"`

	// stem starts the names of the student's files.
	stem string
}

func readSheet(file, stem string) (*Sheet, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	sheet := &Sheet{stem: stem}
	err = json.Unmarshal(data, sheet)
	if err == nil && (sheet.Name == "" || sheet.Problem == "" && len(sheet.Parts) == 0) {
		err = errors.New("it holds no marks")
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w; remove it, and mark that hand-in again", file, err)
	}
	return sheet, nil
}

func (s *Sheet) save(t *Term) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return files.Replace(t.Path(s.teacherFile(sheetExtension)), data)
}

// Page returns the path of the student's page inside the term's folder.
func (s *Sheet) Page() string {
	return studentsFolder + "/" + s.stem + ".html"
}

// teacherFile returns the path inside the term's folder of a file about the student that only the teacher sees.
func (s *Sheet) teacherFile(ending string) string {
	return teacherFolder + "/" + s.stem + ending
}

// Total adds up the marks that botcade gives.
func (s *Sheet) Total() float64 {
	total := 0.0
	for _, part := range s.Parts {
		total += part.Marks
	}
	return total
}

// OutOf returns the most that Total could be.
func (s *Sheet) OutOf() float64 {
	return mostMarks(s.Parts, func(part rubric.Part) bool { return !part.ByPerson && !part.LeftOut })
}

func mostMarks(parts []rubric.Part, counts func(rubric.Part) bool) float64 {
	most := 0.0
	for _, part := range parts {
		if counts(part) {
			most += part.Max
		}
	}
	return most
}

// AllFlags returns Flags, and those that come of the student's earlier hand-ins.
func (s *Sheet) AllFlags() []string {
	flags := slices.Clone(s.Flags)
	if s.Unread != "" {
		flags = append(flags, "the marks are for an earlier hand-in, as the latest cannot be read: "+s.Unread)
	}
	if s.BestTotal > s.Total() {
		flags = append(flags, "an earlier marking gave a total of "+report.Number(s.BestTotal))
	}
	return flags
}

// withUnread returns a copy, since other goroutines may be reading the sheet.
func (s *Sheet) withUnread(cause string) *Sheet {
	copied := *s
	copied.Unread = cause
	return &copied
}

func (s *Sheet) row(copyFlags []string) gradebook.Row {
	marks := map[string]float64{}
	for _, part := range s.Parts {
		if !part.ByPerson && !part.LeftOut {
			marks[part.Column] = part.Marks
		}
	}
	flags := slices.Concat(copyFlags, s.AllFlags())
	return gradebook.Row{Name: s.Name, Page: s.Page(), Marks: marks, Flags: flags, Problem: s.Problem}
}
