// Package store keeps a contest on disk: its plan, a line for each game's result, and each game's record.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/repeats"
)

// These are the names inside a contest's folder.
const (
	planFile       = "tournament.json"
	resultsFile    = "results.jsonl"
	supersededFile = "superseded.jsonl"
	batchFile      = ".merging"
	recordsFolder  = "records"
	lockFile       = ".lock"
)

// Folder is a contest's folder, opened for writing. Only one program can have it open at a time.
type Folder struct {
	Dir  string
	lock *flock.Flock
}

// Open locks a folder, and makes it first if it does not exist.
func Open(dir string) (*Folder, error) {
	if err := os.MkdirAll(filepath.Join(dir, recordsFolder), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another botcade is using %s; wait for it, or use another --out", dir)
	}
	return &Folder{Dir: dir, lock: lock}, nil
}

// Close unlocks the folder.
func (f *Folder) Close() error {
	return f.lock.Unlock()
}

func (f *Folder) path(name string) string {
	return filepath.Join(f.Dir, name)
}

// Resume returns the plan and the results that an earlier run left. The plan is nil in a new folder.
// If that run was killed in the middle of a line, the line is removed, so that new results can be appended.
func (f *Folder) Resume() (*Plan, []Line, error) {
	plan, err := f.EarlierPlan()
	if err != nil || plan == nil {
		return nil, nil, err
	}
	lines, err := f.Lines()
	if err != nil {
		return nil, nil, err
	}
	return plan, lines, nil
}

// EarlierPlan returns nil in a new folder.
func (f *Folder) EarlierPlan() (*Plan, error) {
	plan, err := ReadPlan(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, f.checkHasNoResults()
	}
	if err != nil {
		return nil, err
	}
	return &plan, nil
}

// Lines returns a line for each of the folder's results. It first repairs the file, if that is needed.
func (f *Folder) Lines() ([]Line, error) {
	var lines []Line
	needsRepair, err := scan(f.path(resultsFile), func(_ *Result, line Line, _ []byte) error {
		lines = append(lines, line)
		return nil
	})
	if err != nil || !needsRepair {
		return lines, err
	}
	if err := f.ReplaceResults(lines); err != nil {
		return nil, err
	}
	// The repair may have moved the lines.
	return f.Lines()
}

// checkHasNoResults keeps a new contest from being mixed with results whose settings are unknown.
func (f *Folder) checkHasNoResults() error {
	if info, err := os.Stat(f.path(resultsFile)); err == nil && info.Size() > 0 {
		return fmt.Errorf("%s has results but no %s; restore that, or use another --out", f.Dir, planFile)
	}
	return nil
}

// SaveRecord writes a game's record, and returns its result. The game does not count until Add gets that result.
func (f *Folder) SaveRecord(g *gamedef.Game, id string, index int, record *game.Record) (*Result, error) {
	data, err := record.Encode()
	if err != nil {
		return nil, err
	}
	result := newResult(id, index, record)
	result.Fingerprint, err = repeats.FingerprintOf(g, record)
	if err != nil {
		return nil, err
	}
	if err := files.Replace(f.path(result.RecordPath()), data); err != nil {
		return nil, err
	}
	return result, nil
}

// Add appends a result, and returns once it is on the disk.
func (f *Folder) Add(result *Result) error {
	data, err := json.Marshal(result)
	if err != nil {
		return err
	}
	return files.Append(f.path(resultsFile), append(data, '\n'))
}

// ReplaceResults keeps only these of the folder's results, in this order.
func (f *Folder) ReplaceResults(lines []Line) error {
	return files.ReplaceWith(f.path(resultsFile), func(out io.Writer) error {
		return copyLines(out, f.path(resultsFile), lines)
	})
}

// AddSuperseded saves results that no longer count in a file of their own.
// Call it before ReplaceResults drops them, so that a crash in between loses nothing.
func (f *Folder) AddSuperseded(lines []Line) error {
	if len(lines) == 0 {
		return nil
	}
	return files.AppendWith(f.path(supersededFile), func(out io.Writer) error {
		return copyLines(out, f.path(resultsFile), lines)
	})
}
