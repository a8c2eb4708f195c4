package report

import (
	"bytes"
	_ "embed" // For the templates.
	"html/template"
	"sync"

	"github.com/botcade/botcade/internal/files"
)

var (
	//go:embed pages/shared.html
	sharedHTML string
	//go:embed pages/report.html
	reportHTML string
)

var reportTemplate = LazyTemplate(reportHTML)

// LazyTemplate returns a function that gives a page's template, which may use the shared "head" and "standings".
// The text is parsed on the first call, so that commands which write no page start no slower.
// It is part of the program, so a mistake in it is a panic.
func LazyTemplate(text string) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		page := template.New("page").Funcs(template.FuncMap{
			"anyRated":  AnyRated,
			"number":    Number,
			"asPercent": func(share float64) float64 { return 100 * share },
			"minus":     func(a, b float64) float64 { return a - b },
		})
		template.Must(page.Parse(sharedHTML))
		return template.Must(page.Parse(text))
	})
}

// WritePage fills in a template, and writes it to a file.
func WritePage(path string, page *template.Template, data any) error {
	var text bytes.Buffer
	if err := page.Execute(&text, data); err != nil {
		return err
	}
	return files.Replace(path, text.Bytes())
}
