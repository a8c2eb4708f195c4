package store

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/files"
)

const (
	resultsFile    = "results.jsonl"
	supersededFile = "superseded.jsonl"
)

// Result is one line of results.jsonl: a game's result, and where it belongs.
type Result struct {
	game.Result
	// ID comes from the players' names and hashes and the game's place in their series. It names the record.
	ID string `json:"id"`
	// Index is the game's place in the schedule.
	Index int    `json:"index"`
	Map   string `json:"map,omitempty"`
	// Causes holds each player's faults, if there were any.
	Causes  []faults.Tally `json:"causes,omitempty"`
	Retried bool           `json:"retried,omitempty"`
}

// RecordPath is where the game's record is, from the contest's folder.
func (e *Result) RecordPath() string { return "records/" + e.ID + ".json" }

var validID = regexp.MustCompile(`^[0-9a-f]{8,64}$`)

// Folder is a contest's folder, which one run holds at a time.
type Folder struct {
	Dir  string
	lock *flock.Flock
}

// Open takes the folder, and makes it if need be.
func Open(dir string) (*Folder, error) {
	if err := os.MkdirAll(filepath.Join(dir, "records"), 0o755); err != nil {
		return nil, err
	}
	s := &Folder{dir, flock.New(filepath.Join(dir, ".lock"))}
	if got, err := s.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	} else if !got {
		return nil, fmt.Errorf("another botcade is using %s; wait for it, or use another --out", dir)
	}
	return s, nil
}

// Close lets the folder go.
func (s *Folder) Close() error { return s.lock.Unlock() }

// Read returns a folder's results, each once. torn is set if anything else was there, such as half a last line.
func Read(dir string) (entries []Result, torn bool, err error) {
	path := filepath.Join(dir, resultsFile)
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, err
	}
	defer file.Close()
	seen := map[string]bool{}
	for in, number := bufio.NewReader(file), 1; ; number++ {
		line, err := in.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, false, err
		}
		line = bytes.TrimPrefix(line, []byte("\ufeff"))
		var e Result
		sound := json.Unmarshal(line, &e) == nil && validID.MatchString(e.ID) && len(e.Players) > 0 && len(e.Causes) <= len(e.Players) &&
			!slices.ContainsFunc(e.Players, func(p game.PlayerResult) bool { return p.Rank < 1 })
		if sound && !seen[e.ID] {
			entries, seen[e.ID] = append(entries, e), true
		} else {
			torn = torn || len(line) > 0
		}
		if _, more := in.Peek(1); more != nil {
			return entries, torn || err != nil && len(line) > 0, nil
		}
		if !sound && len(bytes.TrimSpace(line)) > 0 {
			return nil, false, fmt.Errorf("%s: line %d is damaged; delete that line, and its game will be played again", path, number)
		}
	}
}

// Keep writes a game's record, and returns its entry, which does not count until Add.
func (s *Folder) Keep(id string, index int, record *game.Record) (*Result, error) {
	e := &Result{Result: record.Result(), ID: id, Index: index, Map: record.Setup.MapName, Retried: record.Remark != ""}
	for i, p := range record.Players {
		if tally := faults.Of(record, p.Seat); len(tally) > 0 {
			for j := range tally {
				tally[j].Detail, tally[j].Record = "", e.RecordPath()
			}
			e.Causes = append(append(e.Causes, make([]faults.Tally, i-len(e.Causes))...), tally)
		}
	}
	data, err := record.Encode()
	if err != nil {
		return nil, err
	}
	return e, files.Replace(filepath.Join(s.Dir, e.RecordPath()), data)
}

// Add returns once a result is on the disk.
func (s *Folder) Add(e *Result) error {
	return files.Append(filepath.Join(s.Dir, resultsFile), encode([]Result{*e}))
}

// Rewrite replaces the results. Those that no longer count are moved to a file of their own.
func (s *Folder) Rewrite(entries, superseded []Result) error {
	if len(superseded) > 0 {
		if err := files.Append(filepath.Join(s.Dir, supersededFile), encode(superseded)); err != nil {
			return err
		}
	}
	return files.Replace(filepath.Join(s.Dir, resultsFile), encode(entries))
}

// Resume returns the earlier plan and results, or nil for a new folder, and mends a torn last line.
func (s *Folder) Resume() (*Plan, []Result, error) {
	plan, err := ReadPlan(s.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		if info, err := os.Stat(filepath.Join(s.Dir, resultsFile)); err == nil && info.Size() > 0 {
			return nil, nil, fmt.Errorf("%s has results but no %s; restore that, or use another --out", s.Dir, planFile)
		}
		return nil, nil, nil
	}
	if err != nil {
		return nil, nil, err
	}
	entries, torn, err := Read(s.Dir)
	if torn {
		err = s.Rewrite(entries, nil)
	}
	return &plan, entries, err
}

func encode(entries []Result) []byte {
	var text bytes.Buffer
	lines := json.NewEncoder(&text)
	for i := range entries {
		_ = lines.Encode(&entries[i]) // An Result always encodes.
	}
	return text.Bytes()
}
