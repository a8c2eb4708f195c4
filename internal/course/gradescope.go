package course

import (
	"strconv"

	"github.com/botcade/botcade/internal/course/gradebook"
)

// WriteGradescope writes a student's marks as Gradescope's results.json. It leaves out the parts that a person judges.
func (t *Term) WriteGradescope(file string, sheet *Sheet) error {
	line := t.linesByPage()[sheet.Page()]
	var tests []gradebook.GradescopeTest
	for _, part := range sheet.Parts {
		if part.ByPerson || part.LeftOut {
			continue
		}
		test := gradebook.GradescopeTest{Name: part.Title, Score: part.Marks, Max: part.Max, Output: part.Reason}
		if part.Output != "" {
			test.Output += "\n" + part.Output
		}
		for _, citation := range part.Citations {
			test.Output += "\n" + citation.Text
		}
		// The gradebook has already remarked on a cell that holds no number.
		if typed, err := strconv.ParseFloat(line.Cells[part.Column], 64); err == nil && line.Typed[part.Column] {
			test.Score = typed
			test.Output = "Your teacher gave this mark. botcade's tests found:\n" + test.Output
		}
		tests = append(tests, test)
	}
	return gradebook.WriteGradescope(file, tests, sheet.Problem)
}
