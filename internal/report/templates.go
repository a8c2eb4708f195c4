package report

import (
	"bytes"
	_ "embed" // For the templates.
	"fmt"
	"html/template"
	"os"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/sprites"
)

var (
	//go:embed pages/shared.html
	sharedHTML string
	//go:embed pages/parts.html
	partsHTML string
	//go:embed pages/report.html
	reportHTML string
	//go:embed pages/subpage.html
	subpageHTML string
)

var (
	reportTemplate  = LazyTemplate(reportHTML)
	subpageTemplate = LazyTemplate(subpageHTML)
)

// LazyTemplate returns a function that gives a page's template, which may use "head" and the parts that Links lists.
// The text is parsed on the first call, so that commands which write no page start no slower.
// It is part of the program, so a mistake in it is a panic.
func LazyTemplate(text string) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		page := template.New("page").Funcs(template.FuncMap{
			"anyRated":      AnyRated,
			"roundsColumns": RoundsColumns,
			"number":        Number,
			"asPercent":     func(share float64) float64 { return 100 * share },
			"count":         sprites.Count,
			"duration":      formatDuration,
			"minus":         func(a, b float64) float64 { return a - b },
		})
		template.Must(page.Parse(sharedHTML))
		template.Must(page.Parse(partsHTML))
		return template.Must(page.Parse(text))
	})
}

// WritePage fills in a template, and writes it to a file. It leaves an equal file alone.
func WritePage(path string, page *template.Template, data any) error {
	var text bytes.Buffer
	if err := page.Execute(&text, data); err != nil {
		return err
	}
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, text.Bytes()) {
		return nil
	}
	return files.Replace(path, text.Bytes())
}

func formatDuration(d time.Duration) string {
	milliseconds := float64(d) / float64(time.Millisecond)
	switch {
	case d >= time.Second:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case d >= time.Millisecond:
		return fmt.Sprintf("%.1f ms", milliseconds)
	default:
		return fmt.Sprintf("%.3f ms", milliseconds)
	}
}
