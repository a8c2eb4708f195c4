package handin

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
)

// maxReportBytes is the largest report that is read.
const maxReportBytes = 50 << 20

// documentExtensions are those of the files that may be a report, even if it cannot be shown.
var documentExtensions = []string{".pdf", ".docx", ".doc", ".odt", ".pages", ".rtf"}

func isDocument(it item) bool {
	return !it.isDir && slices.Contains(documentExtensions, strings.ToLower(path.Ext(it.name)))
}

func isPDF(document place) bool {
	return strings.EqualFold(path.Ext(document.name), ".pdf")
}

func isCalledReport(document place) bool {
	return strings.Contains(strings.ToLower(document.name), "report")
}

// reportRank is lowest for the likeliest report. A PDF with some other name may well be the task's own sheet.
func reportRank(document, gameFolder place) int {
	switch {
	case strings.EqualFold(document.shown, gameFolder.shown+"/report.pdf"):
		return 0
	case isPDF(document) && isCalledReport(document):
		return 1
	case isPDF(document) && !document.isIn(gameFolder):
		return 2
	case isCalledReport(document):
		return 3
	case isPDF(document):
		return 4
	default:
		return 5
	}
}

// chooseReport returns nil if there is no document. It has a note for the teacher if it had to guess among several.
func chooseReport(documents []place, gameFolder place) (report *place, notes []string) {
	if len(documents) == 0 {
		return nil, nil
	}
	best := slices.MinFunc(documents, func(a, b place) int {
		byRank := cmp.Compare(reportRank(a, gameFolder), reportRank(b, gameFolder))
		return cmp.Or(byRank, cmp.Compare(a.depth(), b.depth()))
	})
	if len(documents) > 1 && !isCalledReport(best) {
		notes = append(notes, fmt.Sprintf("of several documents, %s is taken for the report", best.shown))
	}
	return &best, notes
}

// Report returns nil if there is none. An error that is not the machine's tells the teacher where to look instead.
func (w *Work) Report() (pdf []byte, err error) {
	if w.report == nil {
		return nil, nil
	}
	name := w.report.shown
	if !isPDF(*w.report) {
		return nil, fmt.Errorf("the report, %s, is not a PDF file; open it in the hand-in", name)
	}
	info, err := w.report.stat()
	if err != nil {
		return nil, fmt.Errorf("the report, %s, cannot be read: %w", name, err)
	}
	switch {
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("the report, %s, is not a plain file", name)
	case info.Size() == 0:
		return nil, fmt.Errorf("the report, %s, is an empty file", name)
	case info.Size() > maxReportBytes:
		return nil, fmt.Errorf("the report, %s, is larger than %d MB; open it in the hand-in", name, maxReportBytes>>20)
	}
	pdf, err = w.report.read()
	if err != nil {
		return nil, fmt.Errorf("the report, %s, cannot be read: %w", name, err)
	}
	return pdf, nil
}
