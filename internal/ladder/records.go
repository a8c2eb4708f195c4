package ladder

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/store"
)

const (
	// sparedRecords is how many of each entrant's latest records are the last to be deleted.
	sparedRecords = 20
	// prunedShare is how much of the allowed space stays in use after pruning, so that pruning is rare.
	prunedShare = 0.9
)

// recordList keeps a ladder's records within a size. The results of their games always stay.
type recordList struct {
	dir string
	// maxBytes is 0 for no limit.
	maxBytes, bytes int64
	// files are those that may be deleted, the oldest first.
	files []recordFile
}

type recordFile struct {
	path    string
	bytes   int64
	players []string
}

// add leaves out the records of a released ladder, whose owner has not been told that they could be deleted.
func (r *recordList) add(result *store.Result) error {
	if r.maxBytes == 0 || result.Versions == nil {
		return nil
	}
	path := filepath.Join(r.dir, result.RecordPath())
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	file := recordFile{path: path, bytes: info.Size()}
	for _, player := range result.Players {
		file.players = append(file.players, player.Name)
	}
	r.files = append(r.files, file)
	r.bytes += file.bytes
	return nil
}

// prune deletes old records if there are too many bytes of them, and returns its first failure.
// A record that cannot be deleted is no longer counted, so that it is not tried again after every game.
func (r *recordList) prune() error {
	if r.bytes <= r.maxBytes {
		return nil
	}
	var failure error
	tried := map[string]bool{}
	for _, file := range r.inOrderOfDeleting() {
		if float64(r.bytes) <= prunedShare*float64(r.maxBytes) {
			break
		}
		if err := os.Remove(file.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			failure = cmp.Or(failure, err)
		}
		tried[file.path] = true
		r.bytes -= file.bytes
	}
	r.files = slices.DeleteFunc(r.files, func(file recordFile) bool { return tried[file.path] })
	return failure
}

// inOrderOfDeleting puts the oldest first, but each entrant's latest at the end: one that is away keeps some to watch.
func (r *recordList) inOrderOfDeleting() []recordFile {
	left := map[string]int{}
	for _, file := range r.files {
		for _, name := range file.players {
			left[name]++
		}
	}
	var old, spared []recordFile
	for _, file := range r.files {
		isSpared := false
		for _, name := range file.players {
			isSpared = isSpared || left[name] <= sparedRecords
			left[name]--
		}
		if isSpared {
			spared = append(spared, file)
		} else {
			old = append(old, file)
		}
	}
	return append(old, spared...)
}
