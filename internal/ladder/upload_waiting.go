package ladder

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"time"
)

var errWithdrawn = refuse(http.StatusConflict,
	"it was withdrawn while it waited: by your teacher, by a reset of the name's key, or by a newer upload")

// waitingUpload is how an upload without a verdict stood at one moment.
type waitingUpload struct {
	Upload *storedUpload
	// Failure is empty while it is in line.
	Failure string
}

// listWaiting returns a game's uploads that have no verdict, the oldest first.
func (s *uploadStore) listWaiting(gameName string) []waitingUpload {
	s.mu.Lock()
	defer s.mu.Unlock()
	var list []waitingUpload
	for _, upload := range s.onDisk {
		if upload.waiting && upload.Game == gameName {
			list = append(list, waitingUpload{Upload: upload, Failure: upload.failure})
		}
	}
	slices.SortFunc(list, func(a, b waitingUpload) int { return a.Upload.Time.Compare(b.Upload.Time) })
	return list
}

// names returns the name of each upload that plays or waits, in any game.
func (s *uploadStore) names() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	for _, upload := range s.onDisk {
		if upload.retiredAt.IsZero() {
			names = append(names, upload.Name)
		}
	}
	return names
}

func (s *uploadStore) isWaiting(upload *storedUpload) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return upload.waiting
}

// keep leaves an upload waiting after the machine has failed it, with no more on the disk than what was sent.
func (s *uploadStore) keep(upload *storedUpload, failure error) error {
	err := errors.Join(os.RemoveAll(filepath.Join(upload.dir, uploadFile)), removeFolder(upload.buildsDir()))
	size, sizeErr := folderSize(upload.dir)
	s.mu.Lock()
	defer s.mu.Unlock()
	upload.diskBytes = size
	upload.failure = failure.Error()
	return errors.Join(err, sizeErr)
}

// retryFailed offers each of a game's failed uploads to putInLine, and counts those that it took.
func (s *uploadStore) retryFailed(gameName string, putInLine func(*storedUpload) bool) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := 0
	for _, upload := range s.onDisk {
		if upload.waiting && upload.failure != "" && upload.Game == gameName && putInLine(upload) {
			upload.failure = ""
			count++
		}
	}
	return count
}

// withdraw retires the waiting uploads that match, so that they are never accepted, and counts them.
func (s *uploadStore) withdraw(matches func(*storedUpload) bool) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	count := 0
	for _, upload := range s.onDisk {
		if !upload.waiting || !matches(upload) {
			continue
		}
		if err := upload.unmark(); err != nil {
			return count, err
		}
		upload.waiting = false
		upload.retiredAt = time.Now()
		count++
	}
	return count, nil
}

func (u *storedUpload) isOf(gameName, name string) bool {
	return keyOfUpload(u.Game, u.Name) == keyOfUpload(gameName, name)
}

// isServersFault tells an upload that got no verdict from one that was refused.
func isServersFault(err error) bool {
	if err == nil {
		return false
	}
	return statusOf(err) == http.StatusInternalServerError || errors.Is(err, errStopping) || errors.Is(err, errDiskFull)
}
