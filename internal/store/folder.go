// Package store keeps a contest on disk: its plan, a line for each game's result, and each game's record.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
)

// These are the names inside a contest's folder.
const (
	planFile       = "tournament.json"
	resultsFile    = "results.jsonl"
	supersededFile = "superseded.jsonl"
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
func (f *Folder) Resume() (*Plan, []Result, error) {
	plan, err := ReadPlan(f.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, f.checkHasNoResults()
	}
	if err != nil {
		return nil, nil, err
	}
	results, needsRepair, err := readResults(f.path(resultsFile))
	if err != nil {
		return nil, nil, err
	}
	if needsRepair {
		if err := f.ReplaceResults(results); err != nil {
			return nil, nil, err
		}
	}
	return &plan, results, nil
}

// checkHasNoResults keeps a new contest from being mixed with results whose settings are unknown.
func (f *Folder) checkHasNoResults() error {
	if info, err := os.Stat(f.path(resultsFile)); err == nil && info.Size() > 0 {
		return fmt.Errorf("%s has results but no %s; restore that, or use another --out", f.Dir, planFile)
	}
	return nil
}

// SaveRecord writes a game's record, and returns its result. The game does not count until Add gets that result.
func (f *Folder) SaveRecord(id string, index int, record *game.Record) (*Result, error) {
	data, err := record.Encode()
	if err != nil {
		return nil, err
	}
	result := newResult(id, index, record)
	if err := files.Replace(f.path(result.RecordPath()), data); err != nil {
		return nil, err
	}
	return result, nil
}

// Add appends a result, and returns once it is on the disk.
func (f *Folder) Add(result *Result) error {
	data, err := encodeResults([]Result{*result})
	if err != nil {
		return err
	}
	return files.Append(f.path(resultsFile), data)
}

// ReplaceResults makes these the folder's only results.
func (f *Folder) ReplaceResults(results []Result) error {
	data, err := encodeResults(results)
	if err != nil {
		return err
	}
	return files.Replace(f.path(resultsFile), data)
}

// AddSuperseded saves results that no longer count in a file of their own.
// Call it before ReplaceResults drops them, so that a crash in between loses nothing.
func (f *Folder) AddSuperseded(results []Result) error {
	if len(results) == 0 {
		return nil
	}
	data, err := encodeResults(results)
	if err != nil {
		return err
	}
	return files.Append(f.path(supersededFile), data)
}
