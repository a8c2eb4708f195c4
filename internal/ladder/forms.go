package ladder

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/report"
)

const (
	// maxFormBytes is for the forms that have no files.
	maxFormBytes = 16 << 10
	timeLayout   = "Mon 2 Jan 2006, 15:04 MST"
)

//go:embed forms/*.html
var formFiles embed.FS

var formTemplates = sync.OnceValue(func() *template.Template {
	pages := report.LazyTemplate("")().Funcs(template.FuncMap{
		"size": sizeText,
		"time": timeText,
	})
	return template.Must(pages.ParseFS(formFiles, "forms/*.html"))
})

func timeText(t time.Time) string {
	return t.Local().Format(timeLayout)
}

// outcome is what came of a form.
type outcome struct {
	// status is zero if all went well.
	status int
	// Headline is a sentence, and Detail is text such as a compiler's.
	Headline, Detail string
	// NewKey is a key that was just drawn. It is shown only this once.
	NewKey string
}

// Failed tells the page how to colour the outcome.
func (o outcome) Failed() bool {
	return o.status >= http.StatusBadRequest
}

// statusOf puts any error but a refusal down to the server.
func statusOf(err error) int {
	var refused *refusal
	if errors.As(err, &refused) {
		return refused.status
	}
	return http.StatusInternalServerError
}

func serveForm[View any](w http.ResponseWriter, status int, file string, view View) {
	var body bytes.Buffer
	if err := formTemplates().ExecuteTemplate(&body, file, view); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(cmp.Or(status, http.StatusOK))
	_, _ = w.Write(body.Bytes()) // This fails only if the browser has gone.
}

// wantsPage tells a browser from a program, which gets plain text.
func wantsPage(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), "text/html")
}

func serveText(w http.ResponseWriter, result outcome) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(cmp.Or(result.status, http.StatusOK))
	fmt.Fprintln(w, result.Headline)
	if result.Detail != "" {
		fmt.Fprintln(w, result.Detail)
	}
	if result.NewKey != "" {
		fmt.Fprintln(w, "Key:", result.NewKey)
	}
}

// readSmallForm reads a form that has no files.
func readSmallForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
	if err := r.ParseForm(); err != nil {
		return refuse(http.StatusBadRequest, "the form cannot be read: %v", err)
	}
	return nil
}

// redirect leaves the address relative, so that it holds behind a proxy that serves the ladder in a folder.
func redirect(w http.ResponseWriter, relative string) {
	w.Header().Set("Location", relative)
	w.WriteHeader(http.StatusSeeOther)
}
