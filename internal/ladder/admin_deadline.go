package ladder

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/files"
)

const teacherVersion = 1

// teacherSettings are what the teacher has set for all of a server's ladders.
type teacherSettings struct {
	// uploads are the teacher's to export and remove, even while the server takes no new ones.
	uploads *uploadStore
	// lockedNames counts the names that had an entry but no key when the server started.
	lockedNames int

	path    string
	ladders []*ladder

	mu     sync.Mutex
	stored teacherFile
}

// teacherFile is the form of the settings on disk.
type teacherFile struct {
	Version  int       `json:"version"`
	Deadline time.Time `json:"deadline,omitzero"`
}

func openTeacherSettings(dir string, ladders []*ladder) (*teacherSettings, error) {
	t := &teacherSettings{path: filepath.Join(dir, "teacher.json"), ladders: ladders}
	data, err := os.ReadFile(t.path)
	if errors.Is(err, fs.ErrNotExist) {
		return t, nil
	}
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &t.stored); err != nil || t.stored.Version != teacherVersion {
		return nil, fmt.Errorf("%s is damaged, or from a newer botcade; restore it, or delete it to have no deadline",
			t.path)
	}
	t.tellLadders()
	return t, nil
}

// deadline is zero if there is none.
func (t *teacherSettings) deadline() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.stored.Deadline
}

func (t *teacherSettings) setDeadline(deadline time.Time) error {
	changed := teacherFile{Version: teacherVersion, Deadline: deadline}
	data, err := json.MarshalIndent(changed, "", "  ")
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := files.Replace(t.path, data); err != nil {
		return err
	}
	t.stored = changed
	t.tellLadders()
	return nil
}

func (t *teacherSettings) tellLadders() {
	for _, l := range t.ladders {
		l.setDeadline(t.stored.Deadline)
	}
}
