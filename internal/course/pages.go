package course

import (
	_ "embed" // For the pages.
	"html/template"

	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/report"
)

var (
	//go:embed pages/style.html
	styleHTML string
	//go:embed pages/student.html
	studentHTML string
	//go:embed pages/class.html
	classHTML string
	//go:embed pages/work.html
	workHTML string
	//go:embed pages/pair.html
	pairHTML string
)

var (
	studentTemplate = pageTemplate(studentHTML)
	classTemplate   = pageTemplate(classHTML)
	workTemplate    = pageTemplate(workHTML)
	pairTemplate    = pageTemplate(pairHTML)
)

func pageTemplate(text string) func() *template.Template {
	return report.LazyTemplate(styleHTML + text)
}

// linesByPage returns the gradebook as it was last saved, with what the teacher has typed.
func (t *Term) linesByPage() map[string]gradebook.Line {
	lines := map[string]gradebook.Line{}
	for _, line := range t.book.Lines() {
		lines[line.Page] = line
	}
	return lines
}

func marksByPerson() float64 {
	return mostMarks(rubric.Parts(), func(part rubric.Part) bool { return part.ByPerson })
}

// marksAwaited returns the most that a person can still add to a line.
func marksAwaited(line gradebook.Line) float64 {
	return mostMarks(rubric.Parts(), func(part rubric.Part) bool {
		return part.ByPerson && line.Cells[part.Column] == ""
	})
}
