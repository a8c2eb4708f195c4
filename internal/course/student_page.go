package course

import (
	"encoding/base64"
	"html/template"

	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/viewer"
)

// studentPage is all that a student is shown. It has no field for flags, so none can get onto the page.
type studentPage struct {
	Name, Problem, Unread, Settings string
	// Total and Final are as in the gradebook. They are empty if there are no marks.
	Total, Final           string
	TotalOutOf, FinalOutOf float64
	// Bonus is the share of TotalOutOf that is a bonus, and Awaited what a person has still to give at most.
	Bonus, Awaited float64
	Parts          []shownPart
}

type shownPart struct {
	rubric.Part
	// Mark is the gradebook's. Overridden is set if the teacher has typed it in place of botcade's.
	Mark       string
	Overridden bool
	Shown      []shownCitation
}

// Short reports whether botcade has given less than all of the part's marks.
func (p shownPart) Short() bool {
	return !p.ByPerson && !p.LeftOut && p.Marks < p.Max
}

type shownCitation struct {
	rubric.Citation
	RecordFile, Link string
	Picture          template.URL
}

// AtDecision is false if the whole game is cited.
func (c shownCitation) AtDecision() bool {
	return c.Decision != rubric.NoDecision
}

func (t *Term) writeStudentPage(sheet *Sheet, line gradebook.Line) error {
	page := studentPage{
		Name:       sheet.Name,
		Problem:    sheet.Problem,
		Unread:     sheet.Unread,
		Settings:   sheet.Settings.Describe(),
		Total:      numberIn(line, gradebook.TotalColumn),
		Final:      numberIn(line, gradebook.FinalColumn),
		TotalOutOf: sheet.OutOf(),
		FinalOutOf: sheet.OutOf() + marksByPerson(),
		Awaited:    marksAwaited(line),
	}
	for _, part := range sheet.Parts {
		if part.Column == rubric.BonusColumn && !part.LeftOut {
			page.Bonus = part.Max
		}
		mark := numberIn(line, part.Column)
		page.Parts = append(page.Parts, shownPart{
			Part:       part,
			Mark:       mark,
			Overridden: !part.ByPerson && line.Typed[part.Column] && mark != report.Number(part.Marks),
			Shown:      showCitations(part.Citations, sheet.Exhibits[part.Column]),
		})
	}
	return report.WritePage(t.Path(sheet.Page()), studentTemplate(), page)
}

// numberIn is empty for a cell that holds no number. Such a slip is for the teacher to see, not the student.
func numberIn(line gradebook.Line, column string) string {
	if len(numbersIn([]gradebook.Line{line}, column)) == 0 {
		return ""
	}
	return line.Cells[column]
}

func showCitations(citations []rubric.Citation, exhibits []Exhibit) []shownCitation {
	var shown []shownCitation
	for i, exhibit := range exhibits[:min(len(exhibits), len(citations))] {
		citation := shownCitation{
			Citation:   citations[i],
			RecordFile: exhibit.Record,
			Link:       viewer.Link(exhibit.Record, citations[i].Decision),
		}
		if len(exhibit.Picture) > 0 {
			// The picture is inside the page, so that the page can be sent to the student by itself.
			encoded := base64.StdEncoding.EncodeToString(exhibit.Picture)
			citation.Picture = template.URL("data:image/png;base64," + encoded)
		}
		shown = append(shown, citation)
	}
	return shown
}
