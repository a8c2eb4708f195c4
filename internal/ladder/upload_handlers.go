package ladder

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/files"
)

const (
	// maxPacking is how many whole uploads may be in memory at once.
	maxPacking = 32
	// receiveTime is how long an upload may take to arrive.
	receiveTime = 2 * time.Minute
	// formOverhead is the room for a form's other fields, and for the names of its files.
	formOverhead = 1 << 20
	// formMemory is how much of a form is held in memory while it is read. The rest goes to temporary files.
	formMemory = 1 << 20

	noUploads = "this server takes no uploads; connect your bot with `botcade join`"
)

// uploadForm is what a browser or `submit` has sent.
type uploadForm struct {
	game, name, key string
	files           files.Tree
}

// receipt is how far an upload got before it had to wait.
type receipt struct {
	uploadForm
	// owner is set once the sender has proved that the name is theirs, and drewKey if the server chose its key.
	owner, drewKey bool
	job            *uploadJob
}

func (s *Server) addUploadRoutes(routes *http.ServeMux) {
	routes.HandleFunc("GET /upload", s.serveUploadPage)
	routes.HandleFunc("POST /upload", s.serveUpload)
	routes.HandleFunc("GET /code", s.serveCode)
	routes.HandleFunc("GET /signin", s.serveSignIn)
	routes.HandleFunc("POST /signin", s.serveSignIn)
	routes.HandleFunc("POST /signout", s.serveSignOut)
}

// serveUpload answers once the upload has its verdict: with a page for a browser, and otherwise with plain text.
func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	if s.uploader == nil {
		http.Error(w, noUploads, http.StatusNotFound)
		return
	}
	got, err := s.receiveUpload(w, r)
	if err == nil {
		select {
		case err = <-got.job.done:
		case <-r.Context().Done():
			http.Error(w, errStopping.Error(), statusOf(errStopping))
			return
		}
	}
	result := s.describeUpload(got, err)

	if !wantsPage(r) {
		serveText(w, result)
		return
	}
	view := s.uploadViewFor(r)
	view.Outcome = result
	view.Game = got.game
	view.Name = cmp.Or(got.name, view.Name)
	s.giveSpareKey(w, r, got.drewKey)
	if got.owner {
		s.signIn(w, r, got.name, got.key)
		view.setOwner(s, got.name)
	}
	serveForm(w, result.status, "upload.html", view)
}

func (s *Server) describeUpload(got receipt, err error) outcome {
	var result outcome
	if got.drewKey {
		result.NewKey = got.key
	}
	if err == nil {
		upload := got.job.upload
		result.Headline = fmt.Sprintf("Accepted: %q now plays %s, as version %d.",
			upload.Name, got.job.ladder.series.Game.Title, s.versionOf(upload))
		if upload.Note != "" {
			result.Detail = "It " + upload.Note
		}
		if got.job.ladder.snapshot().Entrants[upload.Name].Hidden {
			result.Headline = "Accepted, but your teacher has hidden this entry, so it does not play for now."
		}
		return result
	}

	result.status = statusOf(err)
	result.Headline = "The upload was not accepted."
	result.Detail = err.Error()
	if got.job != nil && isServersFault(err) {
		result.Headline = "The server could not try the upload, which is not your fault; tell your teacher. " +
			"It is kept with the time it arrived, to be tried again."
	} else if result.status == http.StatusInternalServerError {
		s.warn(fmt.Errorf("an upload of %q could not be stored: %w", got.name, err))
		result.Headline = "The server could not store the upload, which is not your fault; tell your teacher."
	}
	if playing := s.uploader.store.find(got.game, got.name); got.owner && playing != nil {
		result.Headline += fmt.Sprintf(" Your version %d plays on.", s.versionOf(playing))
	}
	return result
}

// receiveUpload reads an upload, and puts it in line.
func (s *Server) receiveUpload(w http.ResponseWriter, r *http.Request) (got receipt, err error) {
	body := &incomingBody{ReadCloser: r.Body, room: s.uploader.incoming}
	defer body.release()
	// The server looks at the request's own body to see whether the sender still waits for leave to send it.
	r = r.WithContext(r.Context())
	r.Body = body
	if err := receiveForm(w, r, s.uploader.config.MaxBytes); err != nil {
		return got, err
	}
	// From here on, any wait is the server's, and makes nobody miss the deadline.
	arrived := time.Now()
	s.uploader.packing <- struct{}{}
	defer func() { <-s.uploader.packing }()
	got.uploadForm, err = readUploadForm(w, r, s.uploader.config.MaxBytes)
	if err != nil {
		return got, err
	}
	l, err := s.findLadder(got.game)
	if err != nil {
		return got, refuse(http.StatusBadRequest, "%v", err)
	}
	if deadline := s.teacher.deadline(); !deadline.IsZero() && arrived.After(deadline) {
		return got, refuse(http.StatusForbidden, "the deadline was %s", timeText(deadline))
	}
	if err := checkUploadName(got.name); err != nil {
		return got, refuse(http.StatusBadRequest, "%v", err)
	}
	sent, err := packEntry(got.files)
	got.files = nil // The receipt is kept for as long as the upload waits.
	if err != nil {
		return got, refuse(http.StatusBadRequest, "%v", err)
	}
	// The key must not be reset, nor the name freed, between the claim and the store.
	s.uploader.changing.Lock()
	defer s.uploader.changing.Unlock()
	if err := s.claimForUpload(r, l, &got); err != nil {
		return got, err
	}
	got.job, err = s.uploader.enqueue(l, got.name, sent, arrived)
	return got, err
}

// claimForUpload gives a new name whose sender has named no key the browser's spare one, or else draws one.
func (s *Server) claimForUpload(r *http.Request, l *ladder, got *receipt) error {
	got.key = cmp.Or(got.key, s.keyOf(r, got.name))
	needsKey := got.key == ""
	if needsKey {
		got.key = cmp.Or(s.cookie(r, spareKeyCookie), rand.Text())
	}
	err := s.accounts.claim(got.name, got.key)
	if errors.Is(err, errNameTaken) {
		return refuse(http.StatusForbidden, "the name %q belongs to someone else; choose another, "+
			"or, if it is yours, give its key, which your teacher can reset. %s", got.name, caseAdvice)
	}
	if err != nil {
		return err
	}
	got.owner = true
	got.drewKey = needsKey
	// An owner who types "Ann" for "ann" must not get a second place on the ladder.
	for name := range l.snapshot().Entrants {
		if keyOfUpload(got.game, name) == keyOfUpload(got.game, got.name) {
			got.name = name
		}
	}
	for _, waiting := range s.uploader.store.listWaiting(got.game) {
		if waiting.Upload.isOf(got.game, got.name) {
			got.name = waiting.Upload.Name
		}
	}
	if earlier := s.uploader.store.find(got.game, got.name); earlier != nil {
		got.name = earlier.Name
	}
	return nil
}

func tooLarge(maxBytes int64) error {
	return refuse(http.StatusRequestEntityTooLarge,
		"an upload may have at most %s; leave out what it does not need", sizeText(maxBytes))
}

// receiveForm reads a form from the network. If it succeeds, readUploadForm must follow.
func receiveForm(w http.ResponseWriter, r *http.Request, maxBytes int64) error {
	if r.ContentLength > maxBytes+formOverhead {
		return tooLarge(maxBytes)
	}
	if err := http.NewResponseController(w).SetReadDeadline(time.Now().Add(receiveTime)); err != nil {
		return err
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBytes+formOverhead)
	err := r.ParseMultipartForm(formMemory)
	var overLimit *http.MaxBytesError
	var diskFailure *os.PathError
	switch {
	case errors.As(err, &overLimit):
		return tooLarge(maxBytes)
	case errors.As(err, &diskFailure), errors.Is(err, errCrowded):
		return err
	case errors.Is(err, multipart.ErrMessageTooLarge):
		return refuse(http.StatusRequestEntityTooLarge, "it has too many files; send a ZIP file of them")
	case err != nil:
		return refuse(http.StatusBadRequest, "the upload did not arrive whole (%v); send it again", err)
	}
	return nil
}

// readUploadForm moves a received form's files into memory.
func readUploadForm(w http.ResponseWriter, r *http.Request, maxBytes int64) (uploadForm, error) {
	var err error
	form := uploadForm{
		game: r.PostFormValue("game"),
		name: strings.TrimSpace(r.PostFormValue("name")),
		key:  r.PostFormValue("key"),
	}
	form.files, err = readFormFiles(r.MultipartForm.File["entry"])
	// The wait for a verdict may take longer than the upload was allowed to.
	err = cmp.Or(err, r.MultipartForm.RemoveAll(), http.NewResponseController(w).SetReadDeadline(time.Time{}))
	if err == nil && form.files.Size() > maxBytes {
		err = tooLarge(maxBytes)
	}
	return form, err
}

func readFormFiles(headers []*multipart.FileHeader) (files.Tree, error) {
	tree := files.Tree{}
	for _, header := range headers {
		// A browser sends a folder's files with their paths, which header.Filename leaves out.
		_, parameters, err := mime.ParseMediaType(header.Header.Get("Content-Disposition"))
		if err != nil {
			return nil, refuse(http.StatusBadRequest, "a file's name cannot be read: %v", err)
		}
		name := parameters["filename"]
		if _, taken := tree[name]; taken {
			return nil, refuse(http.StatusBadRequest, "two of the files are called %q", name)
		}
		file, err := header.Open()
		if err != nil {
			return nil, err
		}
		tree[name], err = io.ReadAll(file)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
	}
	return tree, nil
}

// serveCode gives a name's latest upload back to its owner.
func (s *Server) serveCode(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	if !s.owns(r, name) {
		http.Error(w, "only a name's owner may read its code; sign in with its key", http.StatusForbidden)
		return
	}
	upload := s.teacher.uploads.find(r.FormValue("game"), name)
	if upload == nil {
		http.Error(w, "this name has no upload in this game", http.StatusNotFound)
		return
	}
	setDownload(w, upload.Sent)
	http.ServeFile(w, r, upload.path())
}

// setDownload keeps a browser from showing a file, which could otherwise act as one of the ladder's pages.
func setDownload(w http.ResponseWriter, file string) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
}
