package gradebook

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/report"
)

// earlierFolder gets a copy of each sheet that the teacher saved, before botcade writes over it.
const earlierFolder = "earlier"

// Save takes in what the teacher has typed since, and writes the files that have changed. A sheet that cannot be
// read is not written over. After an error or a kill, nothing is lost and Save can be tried again.
func (b *Book) Save() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if err := b.beginSave(); err != nil {
		return err
	}
	for _, name := range sheetFiles {
		if err := b.writeSheet(name); err != nil {
			return err
		}
	}
	for _, e := range b.state.Entries {
		e.Pending = nil
	}
	if err := b.saveState(); err != nil {
		return err
	}
	return b.writeImport()
}

// beginSave records the teacher's typing, and what is about to be written, before any sheet is touched.
func (b *Book) beginSave() error {
	if err := b.readSheets(); err != nil {
		return err
	}
	b.arrange()
	if err := os.MkdirAll(b.out, 0o755); err != nil {
		return err
	}
	if err := b.keepEdited(); err != nil {
		return err
	}
	isPending := false
	for _, name := range sheetFiles {
		data, err := b.formatSheet(name)
		if err != nil {
			return err
		}
		file := b.state.Files[name]
		file.PendingHash = hashOf(data)
		b.state.Files[name] = file
		isPending = isPending || file.PendingHash != file.Hash
	}
	for i, e := range b.state.Entries {
		e.Pending = b.lines[i].Cells
	}
	if !isPending {
		return nil
	}
	return b.saveState()
}

func (b *Book) keepEdited() error {
	for _, file := range b.edited {
		name := strings.TrimSuffix(file.name, ".csv") + file.modified.Format("-20060102-150405")
		name += "-" + hashOf(file.data)[:6] + ".csv"
		folder := filepath.Join(b.out, earlierFolder)
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
		if err := files.Replace(filepath.Join(folder, name), file.data); err != nil {
			return err
		}
	}
	b.edited = nil
	return nil
}

func (b *Book) writeSheet(name string) error {
	data, err := b.formatSheet(name)
	if err != nil {
		return err
	}
	if err := b.writeIfChanged(name, data); err != nil {
		return err
	}
	b.state.confirmWritten(name, b.header())
	return nil
}

func (b *Book) formatSheet(name string) ([]byte, error) {
	separator := ','
	if name == ExcelFile && b.state.Semicolons {
		separator = ';'
	}
	header := b.header()
	rows := [][]string{header}
	for _, line := range b.lines {
		var row []string
		for _, column := range header {
			text := line.Cells[column]
			if separator == ';' && b.holdsMarks(column) && decimalPattern.MatchString(text) {
				text = strings.Replace(text, ".", ",", 1)
			}
			row = append(row, text)
		}
		rows = append(rows, row)
	}
	data, err := formatTable(rows, separator)
	if name == ExcelFile {
		data = append([]byte(report.ByteOrderMark), data...)
	}
	return data, err
}

func (b *Book) writeIfChanged(name string, data []byte) error {
	path := filepath.Join(b.out, name)
	current, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if bytes.Equal(current, data) {
		return nil
	}
	if err := files.Replace(path, data); err != nil {
		return fmt.Errorf("cannot write %s (if a spreadsheet has it open, close it there): %w", path, err)
	}
	return nil
}
