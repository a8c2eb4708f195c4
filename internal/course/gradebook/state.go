package gradebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/files"
)

const (
	stateFile    = "gradebook.json"
	stateVersion = 1
	// maxVersions bounds how many forms of a row are remembered for each file.
	maxVersions = 20
)

// sheetFiles are the files that the teacher may type in.
var sheetFiles = []string{SheetFile, ExcelFile}

// state is the content of gradebook.json.
type state struct {
	Version int      `json:"version"`
	Entries []*entry `json:"rows"`
	// OwnColumns are those that the teacher added.
	OwnColumns []string `json:"own_columns,omitempty"`
	// OwnOrder is set if the teacher has put the rows in another order than by name.
	OwnOrder bool `json:"own_order,omitempty"`
	// Semicolons is set if the teacher's spreadsheet last saved with semicolons.
	Semicolons bool `json:"semicolons,omitempty"`
	// Roster holds the rows of the roster's file, from its header on.
	Roster [][]string `json:"roster,omitempty"`
	// Files describes each of the sheetFiles as it was last read or written.
	Files map[string]fileState `json:"files"`
}

type fileState struct {
	Hash   string   `json:"hash,omitempty"`
	Header []string `json:"header,omitempty"`
	// PendingHash is set while the file is being replaced. After a kill, the file may or may not have this hash.
	PendingHash string `json:"pending_hash,omitempty"`
}

// entry is all that is known about one row of the sheet.
type entry struct {
	Row Row `json:"botcade"`
	// Absent is set, to the student's key in the roster, if the row is there only because a hand-in is missing.
	Absent string `json:"absent,omitempty"`
	Typed  cells  `json:"typed"`
	// Versions lists, by file and oldest first, the forms of this row that a spreadsheet may still have open.
	Versions map[string][]cells `json:"versions"`
	// Pending is the row as it is being written to the files that have a PendingHash.
	Pending cells `json:"pending,omitempty"`
}

func newEntry(row Row) *entry {
	return &entry{Row: row, Typed: cells{}, Versions: map[string][]cells{}}
}

// isAdded reports whether the row is one that the teacher added.
func (e *entry) isAdded() bool {
	return e.Row.Page == "" && e.Absent == ""
}

func (e *entry) addVersion(file string, version cells) {
	versions := e.Versions[file]
	if len(versions) > 0 && maps.Equal(versions[len(versions)-1], version) {
		return
	}
	if len(versions) >= maxVersions {
		versions = versions[1:]
	}
	e.Versions[file] = append(versions, version)
}

// confirmWritten notes that a file's pending content has reached the disk.
func (s *state) confirmWritten(file string, header []string) {
	s.Files[file] = fileState{Hash: s.Files[file].PendingHash, Header: header}
	for _, e := range s.Entries {
		if e.Pending != nil {
			e.addVersion(file, e.Pending)
		}
	}
}

func (b *Book) loadState() error {
	path := filepath.Join(b.out, stateFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		b.state = &state{Version: stateVersion, Files: map[string]fileState{}}
		return nil
	}
	if err != nil {
		return err
	}
	b.state, err = parseState(data)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", path, err)
	}
	b.savedState = data
	if len(b.state.Roster) > 0 {
		b.roster = newRoster(b.state.Roster, b.fixedHeader())
	}
	return nil
}

func parseState(data []byte) (*state, error) {
	const advice = "restore it, or remove it to start again from " + SheetFile +
		"; marks that you typed over botcade's must then be typed again"
	var s state
	err := json.Unmarshal(data, &s)
	if s.Version > stateVersion {
		return nil, fmt.Errorf("it has version %d, which needs a newer botcade", s.Version)
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w); %s", err, advice)
	}
	isIncomplete := func(e *entry) bool { return e == nil || e.Typed == nil || e.Versions == nil }
	if s.Version != stateVersion || s.Files == nil || slices.ContainsFunc(s.Entries, isIncomplete) {
		return nil, errors.New("a part of it is missing; " + advice)
	}
	return &s, nil
}

func (b *Book) saveState() error {
	data, err := json.Marshal(b.state)
	if err != nil {
		return err
	}
	if bytes.Equal(data, b.savedState) {
		return nil
	}
	if err := files.Replace(filepath.Join(b.out, stateFile), data); err != nil {
		return err
	}
	b.savedState = data
	return nil
}
