package store

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/repeats"
)

// Batch gathers the results of several folders, each game once, to replace those of one folder.
// They wait in a scratch file, as there may be too many for the memory.
type Batch struct {
	folder  *Folder
	scratch *os.File
	size    int64
	lines   []Line
	seen    repeats.Seen
}

// NewBatch starts an empty batch, which must be closed.
func (f *Folder) NewBatch() (*Batch, error) {
	scratch, err := os.Create(f.path(batchFile))
	if err != nil {
		return nil, err
	}
	return &Batch{folder: f, scratch: scratch}, nil
}

// Close removes the scratch file.
func (b *Batch) Close() error {
	return errors.Join(b.scratch.Close(), os.Remove(b.scratch.Name()))
}

// AddFolder calls added for each result that is new to the batch. It returns how many results the folder has.
func (b *Batch) AddFolder(dir string, added func(*Result) error) (int, error) {
	count := 0
	out := bufio.NewWriter(b.scratch)
	_, err := scan(filepath.Join(dir, resultsFile), func(result *Result, line Line, text []byte) error {
		count++
		if !b.seen.Add(line.Key) {
			return nil
		}
		if _, err := out.Write(text); err != nil {
			return err
		}
		line.offset = b.size
		line.length = int32(len(text))
		b.lines = append(b.lines, line)
		b.size += int64(len(text))
		return added(result)
	})
	if err != nil {
		return 0, err
	}
	return count, out.Flush()
}

// Has reports whether a line's game is in the batch.
func (b *Batch) Has(line Line) bool {
	return b.seen.Has(line.Key)
}

// Commit makes the batch the folder's only results, in the order of the schedule.
func (b *Batch) Commit() error {
	SortByIndex(b.lines)
	return files.ReplaceWith(b.folder.path(resultsFile), func(out io.Writer) error {
		return copyLines(out, b.scratch.Name(), b.lines)
	})
}
