package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
)

// The usual limits on uploads.
const (
	DefaultUploadBytes = 16 << 20
	DefaultUploadDisk  = 8 << 30
	DefaultUploadEvery = 30 * time.Second
)

const (
	// unpackFactor is how many times the size of the largest upload an entry may be once it is unpacked.
	unpackFactor = 4
	// diskShares is how many names it takes to fill the disk, so that one alone cannot lock the others out.
	diskShares = 16
	// maxWaitingUploads is how many uploads may wait to be built.
	maxWaitingUploads = 512
)

// UploadConfig says how a server takes uploaded entries. Its zero value has the usual limits.
type UploadConfig struct {
	// MaxBytes is the size of the largest upload, and MaxDisk the room for all uploads and their builds.
	MaxBytes, MaxDisk int64
	// Every is how often a name may upload, after its first few times.
	Every time.Duration
	// FindRecipe returns the way to build an entry that has rules of its own, and nil for any other. It may be nil.
	FindRecipe func(g *gamedef.Game, path string) entry.Recipe
}

// uploader builds and tries uploads, keeps the good ones, and hands them to their ladders.
type uploader struct {
	config UploadConfig
	server *Server
	store  *uploadStore
	turns  *uploadTurns
	// incoming is the room, in bytes, for uploads that are being read from the network.
	incoming *semaphore.Weighted
	// packing holds one value for each upload that has arrived, and is in memory on its way to the store.
	packing chan struct{}
	queue   chan *uploadJob
	// leftOver has the uploads that were waiting when the server last stopped.
	leftOver []*uploadJob

	// changing is held while the store and a ladder, or the store and the accounts, are changed together.
	changing sync.Mutex
}

// uploadJob is an upload that is on the disk, and waits for its verdict.
type uploadJob struct {
	ladder *ladder
	upload *storedUpload
	// done gets nil if the upload was accepted. It is nil for a later try, which no sender waits for.
	done chan error
}

// refusal is an error that is told to the user as it is.
type refusal struct {
	status int
	text   string
}

func (r *refusal) Error() string { return r.text }

func refuse(status int, format string, args ...any) error {
	return &refusal{status: status, text: fmt.Sprintf(format, args...)}
}

var errStopping = refuse(http.StatusServiceUnavailable, "the server is stopping, and tries the upload when it is back")

// warnOfIdleUploads is for a server that has been started again without --uploads.
func (s *Server) warnOfIdleUploads() {
	for _, l := range s.ladders {
		gameName := l.series.Game.Name
		if count := len(s.teacher.uploads.list(gameName)); count > 0 {
			s.warn(fmt.Errorf("the uploads for %s (%d) are kept, but do not play without --uploads", gameName, count))
		}
	}
}

func (s *Server) openUploads() error {
	if s.Uploads != nil && !s.Entries.Confinement.Sandbox {
		return errors.New("uploads are strangers' code, so they need the sandbox")
	}
	var config UploadConfig
	if s.Uploads != nil {
		config = *s.Uploads
	}
	config.MaxBytes = cmp.Or(config.MaxBytes, DefaultUploadBytes)
	config.MaxDisk = cmp.Or(config.MaxDisk, DefaultUploadDisk)
	config.Every = cmp.Or(config.Every, DefaultUploadEvery)
	store, err := openUploadStore(filepath.Join(s.Dir, "uploads"), config.MaxDisk)
	if err != nil {
		return err
	}
	s.teacher.uploads = store
	if err := s.lockKeylessNames(); err != nil {
		return err
	}
	if s.Uploads == nil {
		s.warnOfIdleUploads()
		return nil
	}
	s.uploader = &uploader{
		config:   config,
		server:   s,
		store:    store,
		turns:    newUploadTurns(config.Every),
		incoming: semaphore.NewWeighted(incomingUploads * (config.MaxBytes + formOverhead)),
		packing:  make(chan struct{}, maxPacking),
		queue:    make(chan *uploadJob, maxWaitingUploads),
	}
	for _, l := range s.ladders {
		for _, waiting := range store.listWaiting(l.series.Game.Name) {
			s.uploader.leftOver = append(s.uploader.leftOver, &uploadJob{ladder: l, upload: waiting.Upload})
		}
	}
	return os.MkdirAll(store.dir, 0o700)
}

// run puts the stored uploads back in play, and then judges new ones until the context ends.
func (u *uploader) run(ctx context.Context) {
	// The other half of the machine is left to the games.
	builders := max(1, runtime.NumCPU()/2)

	var restoring errgroup.Group
	restoring.SetLimit(builders)
	for _, l := range u.server.ladders {
		for _, upload := range u.store.list(l.series.Game.Name) {
			restoring.Go(func() error {
				u.restore(ctx, l, upload)
				return nil
			})
		}
	}
	_ = restoring.Wait() // None of them returns an error.

	var working sync.WaitGroup
	for range builders {
		working.Go(func() { u.work(ctx) })
	}
	for _, job := range u.leftOver {
		// A build that was cut short may have left anything.
		u.warnOf(removeFolder(job.upload.buildsDir()))
		select {
		case u.queue <- job:
		case <-ctx.Done():
		}
	}
	working.Wait()
}

// restore only warns of a failure, since one entry's missing compiler must not stop the whole ladder.
func (u *uploader) restore(ctx context.Context, l *ladder, upload *storedUpload) {
	if ctx.Err() != nil {
		return
	}
	entrant, err := u.build(ctx, l, upload)
	if err == nil {
		u.changing.Lock()
		// The teacher may have removed it during the build.
		if u.store.find(upload.Game, upload.Name) == upload {
			err = l.setResident(entrant)
		}
		u.changing.Unlock()
	}
	if err != nil && ctx.Err() == nil {
		u.server.warn(fmt.Errorf("the upload of %q is kept, but cannot play: %w", upload.Name, err))
	}
}

func (u *uploader) work(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case job := <-u.queue:
			u.settle(job, u.judge(ctx, job.ladder, job.upload))
		}
	}
}

// settle deletes an upload only if it is to blame, since after the deadline it cannot be sent again.
func (u *uploader) settle(job *uploadJob, err error) {
	upload := job.upload
	if err != nil && !u.store.isWaiting(upload) {
		err = errWithdrawn
	}
	switch {
	case isServersFault(err):
		u.warnOf(u.store.keep(upload, err))
		u.server.warn(fmt.Errorf("an upload of %q could not be tried; it is kept for the next start, "+
			"or for \"Try again\" on the teacher's page: %w", upload.Name, err))
	case err != nil:
		u.warnOf(u.store.discard(upload))
		if job.done == nil {
			u.server.warn(fmt.Errorf("a kept upload of %q was not accepted: %w", upload.Name, err))
		}
	default:
		_, withdrawErr := u.store.withdraw(func(other *storedUpload) bool {
			return other.isOf(upload.Game, upload.Name) && other.Time.Before(upload.Time)
		})
		u.warnOf(withdrawErr)
	}
	if job.done != nil {
		u.turns.finish(upload.Name)
		job.done <- err
	}
}

// offer reports whether the line had room for a job.
func (u *uploader) offer(job *uploadJob) bool {
	select {
	case u.queue <- job:
		return true
	default:
		return false
	}
}

func (u *uploader) warnOf(err error) {
	if err != nil {
		u.server.warn(err)
	}
}

// enqueue stores an upload for now, and puts it in line. It is judged even if its sender stops waiting.
func (u *uploader) enqueue(l *ladder, name string, sent sentEntry, arrived time.Time) (*uploadJob, error) {
	if err := u.turns.start(name); err != nil {
		return nil, err
	}
	u.warnOf(u.store.removeRetired(retiredLife))
	upload, err := u.store.add(l.series.Game.Name, name, sent, arrived)
	if err != nil {
		u.turns.finish(name)
		return nil, err
	}
	job := &uploadJob{ladder: l, upload: upload, done: make(chan error, 1)}
	if !u.offer(job) {
		u.warnOf(u.store.discard(upload))
		u.turns.finish(name)
		return nil, refuse(http.StatusServiceUnavailable, "too many uploads are waiting; try again in a minute")
	}
	return job, nil
}

// judge returns a refusal if the entry is to blame. Any other error is the machine's.
func (u *uploader) judge(ctx context.Context, l *ladder, upload *storedUpload) error {
	if !u.store.isWaiting(upload) {
		return errWithdrawn
	}
	if err := upload.checkUnpacked(unpackFactor * u.config.MaxBytes); err != nil {
		return blameEntry(ctx, upload, err)
	}
	entrant, err := u.build(ctx, l, upload)
	if err != nil {
		return blameEntry(ctx, upload, err)
	}
	series := l.series
	series.Limits = l.residentLimits
	err = tryEntrant(ctx, series, entrant)
	// A machine that is busy with the ladder's games may have a quieter moment next.
	if machine.Failed(err) {
		err = tryEntrant(ctx, series, entrant)
	}
	if err != nil {
		return blameEntry(ctx, upload, err)
	}
	upload.Note = entrant.Note

	u.changing.Lock()
	defer u.changing.Unlock()
	return u.store.accept(upload, func() error { return l.setResident(entrant) })
}

// blameEntry words an error by the file that was sent, unless it is the machine's.
func blameEntry(ctx context.Context, upload *storedUpload, err error) error {
	if ctx.Err() != nil {
		return errStopping
	}
	if machine.Failed(err) {
		return err
	}
	text := strings.ReplaceAll(err.Error(), upload.path(), upload.Item)
	text = strings.ReplaceAll(text, upload.dir+string(filepath.Separator), "")
	if upload.Item != upload.Name {
		text = strings.ReplaceAll(text, upload.Item, upload.Sent)
	}
	return refuse(http.StatusUnprocessableEntity, "%s", text)
}

// build confines an upload as a tournament would, and keeps what it makes in the upload's own folder.
func (u *uploader) build(ctx context.Context, l *ladder, upload *storedUpload) (*referee.Entrant, error) {
	config := u.server.Entries
	config.FindRecipe = u.config.FindRecipe
	config.Confinement.Scratch = true
	config.Confinement.Hidden = slices.Concat(config.Confinement.Hidden, []string{u.server.Dir})
	config.Confinement.Builds = upload.buildsDir()

	building, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	go func() { stop(watchDisk(building, upload.dir, u.config.MaxDisk/diskShares)) }()
	entrant, err := entry.Resolve(building, l.series.Game, upload.Name, upload.path(), config)
	if err != nil && building.Err() != nil {
		return nil, context.Cause(building)
	}
	return entrant, err
}
