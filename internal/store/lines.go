package store

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/repeats"
)

// Line stands for a result that stays on the disk, so that millions of them take little memory.
// It is valid until its file is replaced.
type Line struct {
	// Key is KeyOf the result's ID.
	Key    uint64
	index  int
	offset int64
	length int32
	// moved is set if the index differs from the one on the disk.
	moved bool
}

// KeyOf returns a number that stands for a game's ID.
func KeyOf(id string) uint64 {
	return repeats.Hash([]byte(id))
}

// MoveTo gives the game another place in the schedule, which is stored when the line is next written.
func (l *Line) MoveTo(index int) {
	if index != l.index {
		l.index = index
		l.moved = true
	}
}

// SortByIndex puts lines into the order of the schedule.
func SortByIndex(lines []Line) {
	slices.SortFunc(lines, func(a, b Line) int {
		return cmp.Or(cmp.Compare(a.index, b.index), cmp.Compare(a.offset, b.offset))
	})
}

// EachResult visits the results in a contest's folder, each game once. It ignores an unfinished last line.
func EachResult(dir string, visit func(*Result) error) error {
	_, err := scan(filepath.Join(dir, resultsFile), func(result *Result, _ Line, _ []byte) error {
		return visit(result)
	})
	return err
}

// ReadResults returns all that EachResult visits. It holds them in memory, so it is for small folders.
func ReadResults(dir string) ([]Result, error) {
	var results []Result
	err := EachResult(dir, func(result *Result) error {
		results = append(results, *result)
		return nil
	})
	return results, err
}

// scan visits each game's result once, with its place in the file and its text.
// It reports whether the file holds anything but one whole line for each result.
func scan(path string, visit func(result *Result, line Line, text []byte) error) (needsRepair bool, err error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	defer file.Close()

	reader := bufio.NewReader(file)
	var seen repeats.Seen
	var offset int64
	previousWasDamaged := false
	for number := 1; ; number++ {
		raw, err := reader.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return false, err
		}
		if len(raw) == 0 {
			return needsRepair, nil
		}
		// A crash can damage only the last line. Damage anywhere else is for a person to look at.
		if previousWasDamaged {
			return false, fmt.Errorf("%s: line %d is damaged; delete that line, and its game will be played again",
				path, number-1)
		}

		text := trimLine(raw)
		result, valid := parseResult(text)
		line := Line{Key: KeyOf(result.ID), index: result.Index, offset: offset, length: int32(len(raw))}
		isNew := valid && seen.Add(line.Key)
		if isNew {
			if err := visit(&result, line, text); err != nil {
				return false, err
			}
		}
		if !isNew || !bytes.HasSuffix(raw, []byte("\n")) {
			needsRepair = true
		}
		previousWasDamaged = !valid && len(text) > 0
		offset += int64(len(raw))
	}
}

func trimLine(raw []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(raw, []byte(byteOrderMark)))
}

// copyLines writes some lines of a file, in the order given.
func copyLines(out io.Writer, path string, lines []Line) error {
	if len(lines) == 0 {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for _, line := range lines {
		text, err := line.read(file)
		if err != nil {
			return err
		}
		if _, err := out.Write(append(text, '\n')); err != nil {
			return err
		}
	}
	return nil
}

// read returns the line's text, with its present index.
func (l *Line) read(file *os.File) ([]byte, error) {
	raw := make([]byte, l.length)
	if _, err := file.ReadAt(raw, l.offset); err != nil {
		return nil, err
	}
	text := trimLine(raw)
	if !l.moved {
		return text, nil
	}
	var result Result
	if err := json.Unmarshal(text, &result); err != nil {
		return nil, err
	}
	result.Index = l.index
	return json.Marshal(result)
}
