// Package listing shows a student's source on a page, with colours, line numbers and marked lines.
package listing

import (
	_ "embed" // For the style sheet.
	"fmt"
	"html/template"
	"strings"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/formatters/html"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A listing ends after this much of a file, so that a generated table cannot make a page too large to open.
const (
	maxLines = 5000
	maxBytes = 256 << 10
)

// Lines is a range of lines. They count from 1, and Last is in the range.
type Lines struct {
	First, Last int
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text returns a source as a listing shows it, and so with the same line numbers. Bytes of a legacy code page
// become replacement characters.
func Text(source []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source)
	if err != nil {
		return "", err
	}
	return lineEnds.Replace(string(text)), nil
}

// HTML returns the listing of a file, whose name tells its language. The page must also hold CSS.
func HTML(name string, source []byte, marked []Lines) (template.HTML, error) {
	whole, err := Text(source)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	shown := shorten(whole)
	tokens, err := lexerFor(name).Tokenise(nil, shown)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}

	// With classes, the colours come from CSS, and so the style is empty.
	style, err := chroma.NewStyle("none", nil)
	if err != nil {
		return "", err
	}
	formatter := html.New(html.WithClasses(true), html.WithLineNumbers(true), html.HighlightLines(ranges(marked)))
	var page strings.Builder
	if err := formatter.Format(&page, style, tokens); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if len(shown) < len(whole) {
		page.WriteString("<p>The rest of this file is too long to show.</p>")
	}
	return template.HTML(page.String()), nil
}

// shorten returns as much of the start of a text as a listing may hold.
func shorten(text string) string {
	if len(text) > maxBytes {
		// The cut may fall inside a character.
		text = strings.ToValidUTF8(text[:maxBytes], "")
	}
	lines := strings.SplitAfterN(text, "\n", maxLines+1)
	return strings.Join(lines[:min(len(lines), maxLines)], "")
}

// ranges gives chroma the marked lines. It takes ranges that are in any order, or overlap.
func ranges(marked []Lines) [][2]int {
	var all [][2]int
	for _, lines := range marked {
		all = append(all, [2]int{lines.First, lines.Last})
	}
	return all
}

//go:embed listing.css
var styleSheet string

// CSS returns the rules for listings on botcade's dark pages.
func CSS() template.CSS {
	return template.CSS(styleSheet)
}
