package lines

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// maxDiagramBytes is room for the largest maze, even with spaces between its cells and in UTF-16.
const maxDiagramBytes = 1 << 20

// Diagram is a position that is drawn as text. Each game gives its characters and settings their meaning.
type Diagram struct {
	// Rows has at least one row, and all are equally long.
	Rows []Row
	// Settings holds the NAME=VALUE words of each line that has any.
	Settings [][]Setting
}

// Row is a line of a diagram that shows cells.
type Row struct {
	Cells []rune
	line  int
}

// Setting is one NAME=VALUE word of a diagram.
type Setting struct {
	Name, Value string
	line        int
}

// ReadDiagram takes a line with "=" in it for settings, and any other for a row. Spaces in a row mean nothing.
func ReadDiagram(text string) (Diagram, error) {
	if len(text) > maxDiagramBytes {
		return Diagram{}, fmt.Errorf("the diagram has %d bytes; the limit is %d", len(text), maxDiagramBytes)
	}
	r, err := New([]byte(text))
	if err != nil {
		return Diagram{}, err
	}
	var d Diagram
	for line, ok := r.Next(); ok; line, ok = r.Next() {
		words := strings.Fields(line)
		if strings.Contains(line, "=") {
			err = d.addSettings(r, words)
		} else {
			err = d.addRow(r, words)
		}
		if err != nil {
			return Diagram{}, err
		}
	}
	if len(d.Rows) == 0 {
		return Diagram{}, errors.New("the diagram has no rows; draw a line of cells for each")
	}
	return d, nil
}

func (d *Diagram) addRow(r *Reader, words []string) error {
	cells := []rune(strings.Join(words, ""))
	if len(d.Rows) > 0 && len(cells) != len(d.Rows[0].Cells) {
		return r.Errorf("the row %.40q has %d cells, but the first has %d; make them equal",
			string(cells), len(cells), len(d.Rows[0].Cells))
	}
	d.Rows = append(d.Rows, Row{Cells: cells, line: r.Line()})
	return nil
}

func (d *Diagram) addSettings(r *Reader, words []string) error {
	var settings []Setting
	seen := map[string]bool{}
	for _, word := range words {
		name, value, _ := strings.Cut(word, "=")
		if name == "" || value == "" {
			return r.Errorf("%.40q is no setting; write NAME=VALUE, with no space inside", word)
		}
		if seen[name] {
			return r.Errorf("%.40q is set twice on this line", name)
		}
		seen[name] = true
		settings = append(settings, Setting{Name: name, Value: value, line: r.Line()})
	}
	d.Settings = append(d.Settings, settings)
	return nil
}

// Errorf is like fmt.Errorf, but starts the message with the row's line and a column, which counts from 0.
func (r Row) Errorf(column int, format string, args ...any) error {
	return fmt.Errorf("line %d, cell %d: %w", r.line, column+1, fmt.Errorf(format, args...))
}

// Errorf is like fmt.Errorf, but starts the message with the setting's line and text.
func (s Setting) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, %.40s=%.40s: %w", s.line, s.Name, s.Value, fmt.Errorf(format, args...))
}

// Int reads the value as a whole number from least to most.
func (s Setting) Int(least, most int) (int, error) {
	number, err := strconv.Atoi(s.Value)
	if err != nil || number < least || number > most {
		return 0, s.Errorf("use a number from %d to %d", least, most)
	}
	return number, nil
}

// Seed reads the value as a bot's seed.
func (s Setting) Seed() (int64, error) {
	seed, err := strconv.ParseInt(s.Value, 10, 64)
	if err != nil {
		return 0, s.Errorf("use a 64-bit integer")
	}
	return seed, nil
}
