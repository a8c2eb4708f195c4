package ladder

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/docker/go-units"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
)

const (
	uploadVersion = 1
	// uploadFile is written last, so a folder that has it holds a whole upload that was accepted.
	uploadFile = "upload.json"
	// arrivalFile is written before an upload is tried. A folder that has only this one still waits for its verdict.
	arrivalFile = "arrival.json"
	// retiredLife is how long a replaced upload's build stays, for the games that it is still playing.
	retiredLife = time.Hour
)

var errDiskFull = refuse(http.StatusInsufficientStorage, "are used up; ask your teacher to raise --upload-disk")

// storedUpload is one upload, in a folder of its own. Once it is accepted, its exported fields no longer change.
type storedUpload struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Name    string `json:"name"`
	// Number counts a name's accepted uploads. The highest is the one that plays.
	Number int       `json:"number"`
	Time   time.Time `json:"time"`
	// Item is its file, named as a tournament needs it, and Sent is what its author calls that.
	Item string `json:"item"`
	Sent string `json:"sent"`
	// Note says what was chosen on its author's behalf.
	Note string `json:"note,omitempty"`

	dir string
	// The store's lock guards these. retiredAt is zero until it is replaced or removed.
	diskBytes int64
	retiredAt time.Time
	// waiting is set until it has a verdict, and failure says why the machine could not give one.
	waiting bool
	failure string
}

func (u *storedUpload) path() string      { return filepath.Join(u.dir, "entry", u.Item) }
func (u *storedUpload) buildsDir() string { return filepath.Join(u.dir, "builds") }

func (u *storedUpload) checkUnpacked(limit int64) error {
	if !archive.IsArchive(u.Item) {
		return nil
	}
	size, err := build.UnpackedSize(u.path())
	if err != nil {
		return fmt.Errorf("%s: %w", u.Item, err)
	}
	if size > limit {
		return fmt.Errorf("%s unpacks to more than %s; leave out what it does not need", u.Item, sizeText(limit))
	}
	return nil
}

func sizeText(size int64) string {
	return units.CustomSize("%.4g %s", float64(size), 1024, []string{"bytes", "KB", "MB", "GB", "TB"})
}

// uploadStore keeps each name's latest accepted upload, within a limit on the disk.
type uploadStore struct {
	dir     string
	maxDisk int64

	mu sync.Mutex
	// onDisk also has the uploads that wait for a verdict, and the retired ones.
	onDisk  []*storedUpload
	current map[uploadKey]*storedUpload
}

type uploadKey struct{ game, lowerName string }

func keyOfUpload(gameName, name string) uploadKey {
	return uploadKey{game: gameName, lowerName: strings.ToLower(name)}
}

// openUploadStore removes what a server that was killed has left half done.
func openUploadStore(dir string, maxDisk int64) (*uploadStore, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	items, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	s := &uploadStore{dir: dir, maxDisk: maxDisk, current: map[uploadKey]*storedUpload{}}
	for _, item := range items {
		// Anything else was put there by a person.
		if !item.IsDir() || !strings.HasPrefix(item.Name(), "upload-") {
			continue
		}
		if err := s.load(filepath.Join(dir, item.Name())); err != nil {
			return nil, err
		}
	}
	// No game is being played yet, so none needs a retired upload.
	return s, s.removeRetired(0)
}

func (s *uploadStore) load(dir string) error {
	file := filepath.Join(dir, uploadFile)
	data, err := os.ReadFile(file)
	waiting := errors.Is(err, fs.ErrNotExist)
	if waiting {
		file = filepath.Join(dir, arrivalFile)
		data, err = os.ReadFile(file)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return removeFolder(dir)
	}
	if err != nil {
		return err
	}
	upload := &storedUpload{dir: dir, waiting: waiting}
	err = json.Unmarshal(data, upload)
	if err != nil || upload.Version != uploadVersion || upload.Name == "" || !filepath.IsLocal(upload.Item) {
		return fmt.Errorf("%s is damaged, or from a newer botcade; restore it, or move its folder away", file)
	}
	if upload.diskBytes, err = folderSize(dir); err != nil {
		return err
	}
	s.onDisk = append(s.onDisk, upload)
	if waiting {
		return nil
	}

	key := keyOfUpload(upload.Game, upload.Name)
	other := s.current[key]
	if other != nil && other.Number > upload.Number {
		upload.retiredAt = time.Now()
		return nil
	}
	if other != nil {
		other.retiredAt = time.Now()
	}
	s.current[key] = upload
	return nil
}

// find returns nil if a name has no accepted upload.
func (s *uploadStore) find(gameName, name string) *storedUpload {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.current[keyOfUpload(gameName, name)]
}

// list returns a game's accepted uploads, by name.
func (s *uploadStore) list(gameName string) []*storedUpload {
	s.mu.Lock()
	defer s.mu.Unlock()
	var uploads []*storedUpload
	for key, upload := range s.current {
		if key.game == gameName {
			uploads = append(uploads, upload)
		}
	}
	slices.SortFunc(uploads, func(a, b *storedUpload) int { return cmp.Compare(a.Name, b.Name) })
	return uploads
}

// add writes an upload that has no verdict yet. It must be followed by accept, keep or discard.
func (s *uploadStore) add(gameName, name string, sent sentEntry, arrived time.Time) (*storedUpload, error) {
	upload := &storedUpload{
		Version: uploadVersion,
		Game:    gameName,
		Name:    name,
		Time:    arrived,
		Item:    name + sent.extension,
		Sent:    sent.name,
		dir:     filepath.Join(s.dir, "upload-"+rand.Text()),
		waiting: true,
	}
	s.mu.Lock()
	err := s.reserve(upload, int64(len(sent.data)))
	if err == nil {
		s.onDisk = append(s.onDisk, upload)
	}
	s.mu.Unlock()
	if err != nil {
		return nil, err
	}

	err = os.MkdirAll(filepath.Dir(upload.path()), 0o700)
	if err == nil {
		err = files.Replace(upload.path(), sent.data)
	}
	if err == nil {
		err = upload.mark(arrivalFile)
	}
	if err != nil {
		return nil, errors.Join(err, s.discard(upload))
	}
	return upload, nil
}

// reserve sets how much of the disk an upload takes, if there is room. The caller holds the lock.
func (s *uploadStore) reserve(upload *storedUpload, size int64) error {
	all, own := size, size
	for _, other := range s.onDisk {
		if other == upload {
			continue
		}
		all += other.diskBytes
		if other.Name == upload.Name {
			own += other.diskBytes
		}
	}
	if share := s.maxDisk / diskShares; own > share {
		return refuse(http.StatusInsufficientStorage, "a name's uploads and their builds may take %s, and a replaced "+
			"one counts for another hour; send less, or wait", sizeText(share))
	}
	if all > s.maxDisk {
		return fmt.Errorf("the server's %s for uploads %w", sizeText(s.maxDisk), errDiskFull)
	}
	upload.diskBytes = size
	return nil
}

func (s *uploadStore) diskUsed() int64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	var used int64
	for _, upload := range s.onDisk {
		used += upload.diskBytes
	}
	return used
}

// accept makes a built upload the one that plays. It calls startPlaying once that is on the disk.
func (s *uploadStore) accept(upload *storedUpload, startPlaying func() error) error {
	size, err := folderSize(upload.dir)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	key := keyOfUpload(upload.Game, upload.Name)
	older := s.current[key]
	if !upload.waiting || (older != nil && older.Time.After(upload.Time)) {
		return errWithdrawn
	}
	if err := s.reserve(upload, size); err != nil {
		return err
	}
	upload.Number = 1
	if older != nil {
		upload.Number = older.Number + 1
	}
	if err := upload.mark(uploadFile); err != nil {
		return err
	}
	if err := startPlaying(); err != nil {
		return err
	}
	if older != nil {
		older.retiredAt = time.Now()
	}
	upload.waiting = false
	s.current[key] = upload
	return nil
}

// remove retires a name's upload, if it has one.
func (s *uploadStore) remove(gameName, name string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	key := keyOfUpload(gameName, name)
	// After a restart, an older upload would take the place of the latest. So they all go, and the oldest first.
	for _, upload := range s.onDisk {
		if keyOfUpload(upload.Game, upload.Name) == key && !upload.retiredAt.IsZero() {
			if err := upload.unmark(); err != nil {
				return err
			}
		}
	}
	upload := s.current[key]
	if upload == nil {
		return nil
	}
	if err := upload.unmark(); err != nil {
		return err
	}
	upload.retiredAt = time.Now()
	delete(s.current, key)
	return nil
}

func (u *storedUpload) mark(file string) error {
	data, err := json.MarshalIndent(u, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(filepath.Join(u.dir, file), data)
}

// unmark makes an upload's folder one that the next start deletes.
func (u *storedUpload) unmark() error {
	// In the other order, a kill in between would make it wait again.
	if err := os.RemoveAll(filepath.Join(u.dir, arrivalFile)); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(u.dir, uploadFile))
}

// discard takes an upload off the disk.
func (s *uploadStore) discard(upload *storedUpload) error {
	s.mu.Lock()
	s.onDisk = slices.DeleteFunc(s.onDisk, func(other *storedUpload) bool { return other == upload })
	err := upload.unmark()
	s.mu.Unlock()
	return errors.Join(err, removeFolder(upload.dir))
}

// removeRetired discards the uploads that have been retired for at least so long.
func (s *uploadStore) removeRetired(age time.Duration) error {
	var expired []*storedUpload
	s.mu.Lock()
	for _, upload := range s.onDisk {
		if !upload.retiredAt.IsZero() && time.Since(upload.retiredAt) >= age {
			expired = append(expired, upload)
		}
	}
	s.mu.Unlock()

	var err error
	for _, upload := range expired {
		err = errors.Join(err, s.discard(upload))
	}
	return err
}
