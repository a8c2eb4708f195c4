package course

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/botcade/botcade/internal/course/copies"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/report"
)

// marksInABar is the width of each bar of the spread.
const marksInABar = 10

// classPage is the teacher's page.
type classPage struct {
	Settings               string
	TotalOutOf, FinalOutOf float64
	Parts                  []rubric.Part

	Students, Problems, Flagged []classRow
	Mishaps                     []mishap
	// Marked counts those with a total, and Awaiting those of them who lack a mark that a person gives.
	Marked, Awaiting int
	Mean, Median     float64
	Spread           []bar
	PartMeans        []bar
	Pairs            []classPair
	Remarks          []string
	HasImportFile    bool
}

type classRow struct {
	gradebook.Line
	// Sheet is nil for a student who has handed nothing in, and for one whom the first release marked.
	Sheet *Sheet
	Stem  string
	// Differences tell how the student's settings differ from the class's.
	Differences string
}

// mishap is an AI that may have lost its marks to a slip, which a teacher may want to judge in person.
type mishap struct {
	Student, Link, Title, What string
}

func mishapsOf(sheets []*Sheet) []mishap {
	var found []mishap
	for _, sheet := range sheets {
		for _, part := range sheet.Parts {
			m := mishap{Student: sheet.Name, Link: sheet.Page() + "#" + part.Column, Title: part.Title}
			switch {
			case part.Output != "":
				m.What = "does not compile"
			case len(part.Faults) > 0 && part.Marks < part.Max:
				m.What = "had faults: " + part.Faults[0].Cause
			default:
				continue
			}
			found = append(found, m)
		}
	}
	return found
}

// bar is one bar of a chart. Share is its length, from 0 to 1.
type bar struct {
	Label, Value string
	Share        float64
}

type classPair struct {
	copies.Pair
	Page string
}

func (t *Term) writeClassPage(pairs []copies.Pair, remarks []string) error {
	page := classPage{Settings: t.settings.Describe(), Parts: rubric.Parts(), Remarks: remarks}
	page.FinalOutOf = mostMarks(page.Parts, func(rubric.Part) bool { return true })
	if len(t.settings.Staff) == 0 {
		isNoBonus := func(part rubric.Part) bool { return part.Column != rubric.BonusColumn }
		page.FinalOutOf = mostMarks(page.Parts, isNoBonus)
	}
	page.TotalOutOf = page.FinalOutOf - marksByPerson()
	page.HasImportFile = t.hasImportFile()
	page.Mishaps = mishapsOf(t.sortedSheets())
	page.Awaiting = t.countAwaiting()
	for n, pair := range pairs {
		page.Pairs = append(page.Pairs, classPair{Pair: pair, Page: teacherFolder + "/" + pairPageName(n)})
	}

	// A line without a page is no hand-in. It may be the teacher's own, such as an average.
	var lines []gradebook.Line
	for _, line := range t.book.Lines() {
		row := t.classRowOf(line)
		page.Students = append(page.Students, row)
		if line.Page == "" {
			continue
		}
		// The first release gave zeros to a hand-in that it could not read.
		if line.Problem == "" || line.Cells[gradebook.FinalColumn] != "" {
			lines = append(lines, line)
		}
		if row.Problem != "" {
			page.Problems = append(page.Problems, row)
		}
		if len(row.Flags) > 0 {
			page.Flagged = append(page.Flagged, row)
		}
	}

	totals := numbersIn(lines, gradebook.TotalColumn)
	page.Marked = len(totals)
	if len(totals) > 0 {
		page.Mean = stat.Mean(totals, nil)
		page.Median = median(totals)
		page.Spread = spreadOf(totals, page.TotalOutOf)
		page.PartMeans = partMeans(lines)
	}
	return report.WritePage(t.ClassPage(), classTemplate(), page)
}

func (t *Term) hasImportFile() bool {
	_, err := os.Stat(t.Path(gradebook.ImportFile))
	return err == nil
}

// countAwaiting counts the marked hand-ins that lack a mark that a person gives.
func (t *Term) countAwaiting() int {
	count := 0
	for _, line := range t.book.Lines() {
		if line.Page != "" && line.Problem == "" && marksAwaited(line) > 0 {
			count++
		}
	}
	return count
}

func (t *Term) classRowOf(line gradebook.Line) classRow {
	row := classRow{Line: line, Stem: stemOfPage(line.Page)}
	for _, sheet := range t.sheets {
		if sheet.Page() == line.Page {
			row.Sheet = sheet
		}
	}
	if row.Sheet != nil && row.Problem == "" {
		row.Differences = strings.Join(row.Sheet.Settings.DifferencesFrom(*t.settings), ", ")
	}
	return row
}

// numbersIn leaves out the cells of a column that hold no number. The gradebook remarks on any that should.
func numbersIn(lines []gradebook.Line, column string) []float64 {
	var numbers []float64
	for _, line := range lines {
		if number, err := strconv.ParseFloat(line.Cells[column], 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func median(numbers []float64) float64 {
	sorted := slices.Sorted(slices.Values(numbers))
	last := len(sorted) - 1
	return (sorted[last/2] + sorted[(last+1)/2]) / 2
}

// spreadOf counts the totals in each ten. The last bar also has the highest mark.
func spreadOf(totals []float64, outOf float64) []bar {
	counts := make([]int, int(outOf/marksInABar))
	for _, total := range totals {
		place := min(max(0, int(total/marksInABar)), len(counts)-1)
		counts[place]++
	}
	tallest := slices.Max(counts)
	var bars []bar
	for place, count := range counts {
		bars = append(bars, bar{
			Label: fmt.Sprintf("%d+", place*marksInABar),
			Value: strconv.Itoa(count),
			Share: float64(count) / float64(tallest),
		})
	}
	return bars
}

func partMeans(lines []gradebook.Line) []bar {
	var bars []bar
	for _, part := range rubric.Parts() {
		marks := numbersIn(lines, part.Column)
		if len(marks) == 0 {
			continue
		}
		mean := stat.Mean(marks, nil)
		value := fmt.Sprintf("%.1f of %s", mean, report.Number(part.Max))
		bars = append(bars, bar{Label: part.Title, Value: value, Share: mean / part.Max})
	}
	return bars
}
