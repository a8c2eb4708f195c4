package gradebook

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// sheetFile is one of the sheetFiles, as somebody else has saved it.
type sheetFile struct {
	name       string
	data       []byte
	modified   time.Time
	semicolons bool
	title      string
	header     []string
	rows       []cells
}

func hashOf(data []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(data))
}

// readSheets takes in what the teacher has changed. If either file cannot be read, it takes in nothing.
func (b *Book) readSheets() error {
	var changed []*sheetFile
	for _, name := range sheetFiles {
		file, err := b.readIfChanged(name)
		if err != nil {
			return err
		}
		if file != nil {
			changed = append(changed, file)
		}
	}
	// The file that was saved last has the last word.
	slices.SortStableFunc(changed, func(x, y *sheetFile) int { return x.modified.Compare(y.modified) })
	if len(b.state.Entries) == 0 && len(b.state.Files) == 0 {
		b.adoptRows(changed)
	}
	b.merge(changed)
	b.edited = append(b.edited, changed...)
	return nil
}

// readIfChanged returns nil for a file that holds nothing new.
func (b *Book) readIfChanged(name string) (*sheetFile, error) {
	path := filepath.Join(b.out, name)
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	known := b.state.Files[name]
	hash := hashOf(data)
	if hash == known.PendingHash {
		b.state.confirmWritten(name, b.header())
		return nil, nil
	}
	if hash == known.Hash || len(bytes.TrimSpace(data)) == 0 {
		return nil, nil
	}

	file, err := b.parseSheet(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s, so it is left as it is: %w", path, err)
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	file.name = name
	file.modified = info.ModTime()
	return file, nil
}

func isSheetHeader(row []string) bool {
	return indexOfColumn(row, nameColumn) >= 0 && indexOfColumn(row, pageColumn) >= 0
}

// indexOfColumn prefers the exact name, because a roster's "Name" may stand beside botcade's "name".
func indexOfColumn(header []string, name string) int {
	if index := slices.Index(header, name); index >= 0 {
		return index
	}
	return slices.IndexFunc(header, func(cell string) bool { return strings.EqualFold(tidy(cell), name) })
}

func (b *Book) parseSheet(data []byte) (*sheetFile, error) {
	t, err := parseTable(data, isSheetHeader)
	if errors.Is(err, errNoHeader) {
		return nil, fmt.Errorf("%w with the columns %q and %q", err, nameColumn, pageColumn)
	}
	if err != nil {
		return nil, err
	}
	// Released sheets had no "final", so beside "name" a "Final" is the teacher's own, and may be an exam.
	hasSmallLetters := slices.Contains(t.header, nameColumn)
	for _, name := range b.fixedHeader() {
		index := indexOfColumn(t.header, name)
		if index >= 0 && (name != FinalColumn || !hasSmallLetters) {
			t.header[index] = name
		}
	}

	file := &sheetFile{data: data, semicolons: t.separator == ';', title: t.title, header: distinctNames(t.header)}
	lineOfPage := map[string]int{}
	for i, texts := range t.rows {
		line := t.lineNumbers[i]
		row := b.cellsOf(file.header, texts)
		if err := checkPage(row, file.header); err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		page := row[pageColumn]
		if earlier := lineOfPage[page]; earlier > 0 && isPage(page) {
			return nil, fmt.Errorf("lines %d and %d both have the page %s; in a row of your own, leave it empty",
				earlier, line, page)
		}
		lineOfPage[page] = line
		file.rows = append(file.rows, row)
	}
	return file, nil
}

// cellsOf spells each mark in the one way that botcade does.
func (b *Book) cellsOf(header, texts []string) cells {
	row := cells{}
	for i, column := range header {
		text := texts[i]
		if number, isNumber := parseNumber(text); isNumber && b.holdsMarks(column) {
			text = formatNumber(number)
		}
		row.set(column, text)
	}
	return row
}

func isPage(text string) bool {
	return strings.HasPrefix(text, "students/") && strings.HasSuffix(text, ".html")
}

// checkPage refuses a row whose marks could end up in the wrong column, or with the wrong student.
func checkPage(row cells, header []string) error {
	page := row[pageColumn]
	if isPage(page) && strings.ContainsAny(page, "?\ufffd") {
		return fmt.Errorf(`letters were lost from the page %s; put them back, and save it as "CSV UTF-8"`, page)
	}
	if isPage(page) {
		return nil
	}
	for _, column := range header {
		if isPage(row[column]) {
			return fmt.Errorf("the page is under %q, so a cell too many or too few is before it; "+
				"between commas, write 7.5 and not 7,5", column)
		}
	}
	return nil
}
