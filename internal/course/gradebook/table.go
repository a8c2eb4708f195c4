package gradebook

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/botcade/botcade/internal/report"
)

const (
	megabyte     = 1 << 20
	maxFileBytes = 16 * megabyte
	maxRows      = 20_000
	maxColumns   = 1000
	// maxTitleLines is how many lines may stand above the header.
	maxTitleLines = 10
)

var errNoHeader = errors.New("it has no header line")

// table is a CSV file's content. Its header and its rows all have the same length.
type table struct {
	separator rune
	// title is the text above the header, if there is any.
	title  string
	header []string
	rows   [][]string
	// lineNumbers says where in the file each row starts.
	lineNumbers []int
}

func readLimited(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s is larger than %d MB", path, maxFileBytes/megabyte)
	}
	return data, nil
}

// parseTable reads CSV as spreadsheets save it. The header is the first line that isHeader accepts, and it tells
// whether the file has commas, semicolons or tabs. Empty rows are left out.
func parseTable(data []byte, isHeader func(row []string) bool) (*table, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(decoded) || bytes.ContainsRune(decoded, 0) {
		return nil, errors.New(`it is not text in UTF-8; open it in the spreadsheet, and save it as "CSV UTF-8"`)
	}
	text := lineEnds.Replace(string(decoded))

	lines := strings.SplitAfterN(text, "\n", maxTitleLines+2)
	for index := range min(len(lines), maxTitleLines+1) {
		separator, found := findSeparator(strings.Join(lines[index:], ""), isHeader)
		if !found {
			continue
		}
		t := &table{separator: separator, title: titleOf(lines[:index])}
		// Empty lines take the title's place, so that errors have the file's own line numbers.
		body := strings.Repeat("\n", index) + strings.Join(lines[index:], "")
		if err := t.readRows(body); err != nil {
			return nil, err
		}
		return t, nil
	}
	return nil, errNoHeader
}

func titleOf(lines []string) string {
	title := strings.Trim(strings.Join(lines, ""), ",; \t\n")
	// Excel's "sep=;" line is no title.
	if title == "sep=" {
		return ""
	}
	return title
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// findSeparator returns the separator that makes the widest header of a text's first row.
func findSeparator(text string, isHeader func(row []string) bool) (rune, bool) {
	var best rune
	widest := 0
	for _, separator := range ",;\t" {
		row, err := newReader(text, separator).Read()
		if err == nil && len(row) > widest && isHeader(row) {
			best = separator
			widest = len(row)
		}
	}
	return best, widest > 0
}

func (t *table) readRows(text string) error {
	reader := newReader(text, t.separator)
	width := 0
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return fmt.Errorf("%w; a cell with quotes in it must be in quotes, with its own doubled", err)
		}
		row = tidyRow(row)
		if len(row) > maxColumns || len(t.rows) >= maxRows {
			return fmt.Errorf("it has more than %d rows or %d columns", maxRows, maxColumns)
		}
		width = max(width, len(row))
		if t.header == nil {
			t.header = row
		} else if len(row) > 0 {
			line, _ := reader.FieldPos(0)
			t.rows = append(t.rows, row)
			t.lineNumbers = append(t.lineNumbers, line)
		}
	}
	t.header = padded(t.header, width)
	for i, row := range t.rows {
		t.rows[i] = padded(row, width)
	}
	return nil
}

// tidyRow also drops the empty cells at the end of a row.
func tidyRow(row []string) []string {
	length := 0
	for i, cell := range row {
		row[i] = tidy(cell)
		if row[i] != "" {
			length = i + 1
		}
	}
	return row[:length]
}

func padded(row []string, width int) []string {
	result := make([]string, width)
	copy(result, row)
	return result
}

// distinctNames gives a name of its own to each column that has none, or that has an earlier column's.
func distinctNames(header []string) []string {
	var names []string
	for i, name := range header {
		if name == "" {
			name = fmt.Sprintf("column %d", i+1)
		}
		distinct := name
		for n := 2; slices.Contains(names, distinct); n++ {
			distinct = fmt.Sprintf("%s %d", name, n)
		}
		names = append(names, distinct)
	}
	return names
}

// formatTable writes CSV in which no text can be taken for a formula. A negative number stays a number.
func formatTable(rows [][]string, separator rune) ([]byte, error) {
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	safeRows := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			if _, isNumber := parseNumber(cell); !isNumber {
				cell = report.EscapeFormula(cell)
			}
			safeRows[i] = append(safeRows[i], cell)
		}
	}
	err := writer.WriteAll(safeRows)
	return text.Bytes(), err
}
