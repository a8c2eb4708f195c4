package tune

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/lines"
)

// These are the names inside a tuning's folder. The first two are all that a run needs to go on.
const (
	settingsFile = "tune.json"
	pairsFile    = "pairs.jsonl"
	valuesFile   = "values.csv"
	plotFile     = "plot.png"
	resultFile   = "result.json"
	lockFile     = ".lock"
)

// These sizes are more than any run can reach.
const (
	maxSettingsFile = 1 << 20
	maxPairsFile    = 1 << 30
)

// folder is a tuning's folder, opened for writing. Only one program can have it open at a time.
type folder struct {
	dir  string
	lock *flock.Flock
}

// hasBegun reports whether a folder holds a run. It fails if that has other settings, or if other files are there.
func hasBegun(dir string, want settings) (bool, error) {
	path := filepath.Join(dir, settingsFile)
	data, err := readFile(path, maxSettingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return false, checkUnused(dir)
	}
	if err != nil {
		return false, err
	}
	var found settings
	err = json.Unmarshal(data, &found)
	if found.Version > formatVersion {
		return false, fmt.Errorf("%s is from a newer botcade; use that one, or another --out", path)
	}
	if err != nil || found.Version != formatVersion {
		return false, fmt.Errorf("%s is damaged; use another --out", path)
	}
	// A run that was stopped before its first pair has nothing to lose.
	if isEmpty(filepath.Join(dir, pairsFile)) && isEmpty(filepath.Join(dir, resultFile)) {
		return false, nil
	}
	if names := found.differences(want); len(names) > 0 {
		return false, fmt.Errorf("%s holds a run that differs in %s; give its command again, or use another --out",
			dir, strings.Join(names, " and "))
	}
	return true, nil
}

// isEmpty reports whether a file is missing, or has nothing in it.
func isEmpty(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || (err == nil && info.Size() == 0)
}

// checkUnused keeps a new run from overwriting files that are not its own.
func checkUnused(dir string) error {
	for _, name := range []string{pairsFile, valuesFile, plotFile, resultFile} {
		if _, err := os.Stat(filepath.Join(dir, name)); err == nil {
			return fmt.Errorf("%s has a %s but no %s; use another --out", dir, name, settingsFile)
		}
	}
	return nil
}

// readFile returns UTF-8, however an editor has saved the file.
func readFile(path string, maxSize int64) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxSize {
		return nil, fmt.Errorf("%s is not a file of at most %d MB; use another --out", path, maxSize>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return lines.Decode(data)
}

// openFolder locks a folder, and writes the settings into it if it is new.
func openFolder(dir string, s settings) (*folder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	f := &folder{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
	locked, err := f.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another botcade is using %s; wait for it, or use another --out", dir)
	}
	// Only now can no other run begin here.
	begun, err := hasBegun(dir, s)
	if err == nil && !begun {
		err = f.saveSettings(s)
	}
	if err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

func (f *folder) close() error {
	return f.lock.Unlock()
}

func (f *folder) path(name string) string {
	return filepath.Join(f.dir, name)
}

func (f *folder) saveSettings(s settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(f.path(settingsFile), append(data, '\n'))
}

// readPairs returns the pairs that earlier runs played. It writes the file anew, so that more can be appended even
// after half a line, or after an editor has changed the encoding.
func (f *folder) readPairs(most int) ([]*pair, error) {
	path := f.path(pairsFile)
	data, err := readFile(path, maxPairsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	pairs, err := parsePairs(data, most)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; remove the lines from there on, and those pairs are played again", path, err)
	}
	return pairs, files.ReplaceWith(path, writerOf(pairs))
}

// parsePairs leaves out a last line that was cut off, as it is when a run is killed while it writes.
func parsePairs(data []byte, most int) ([]*pair, error) {
	reader, err := lines.New(data)
	if err != nil {
		return nil, err
	}
	var pairs []*pair
	for line, more := reader.Next(); more; line, more = reader.Next() {
		p := &pair{}
		err := json.Unmarshal([]byte(line), p)
		if err != nil && strings.TrimSpace(reader.Rest()) == "" {
			break
		}
		isWhole := err == nil && p.Games[0] != 0 && p.Games[1] != 0 && math.Abs(p.Lead) <= maxMagnitude
		if !isWhole || p.Number != len(pairs) || p.Number >= most {
			return nil, fmt.Errorf("line %d is not the run's next pair", reader.Line())
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func (f *folder) addPairs(pairs []*pair) error {
	return files.AppendWith(f.path(pairsFile), writerOf(pairs))
}

func writerOf(pairs []*pair) func(io.Writer) error {
	return func(out io.Writer) error {
		jsonLines := json.NewEncoder(out)
		for _, p := range pairs {
			if err := jsonLines.Encode(p); err != nil {
				return err
			}
		}
		return nil
	}
}
