package ladder

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/gamedef"
)

// nameCookie holds the name that a browser has last signed in with.
const nameCookie = "name"

// spareKeyCookie holds the key for a browser's next new name. It comes with the form, since a verdict may never
// reach the browser.
const spareKeyCookie = "spare"

// uploadView is what the upload page shows.
type uploadView struct {
	Outcome outcome
	// Limits is nil if the server takes no uploads.
	Limits   *uploadLimits
	Games    []*gamedef.Game
	Deadline time.Time
	Closed   bool
	// Game and Name fill in the form.
	Game, Name string
	// Owner is the name that the browser has signed in with, and Uploads are that name's.
	Owner   string
	Uploads []ownUpload
}

type ownUpload struct {
	*storedUpload
	// Version is the ladder's, and zero for an upload that waits.
	Version int
}

type uploadLimits struct {
	Bytes, Unpacked, Disk int64
	Burst                 int
	Every                 time.Duration
}

func (s *Server) uploadViewFor(r *http.Request) uploadView {
	view := uploadView{Game: r.URL.Query().Get("game"), Deadline: s.teacher.deadline()}
	view.Closed = !view.Deadline.IsZero() && time.Now().After(view.Deadline)
	for _, l := range s.ladders {
		view.Games = append(view.Games, l.series.Game)
	}
	if s.uploader != nil {
		config := s.uploader.config
		view.Limits = &uploadLimits{
			Bytes:    config.MaxBytes,
			Unpacked: unpackFactor * config.MaxBytes,
			Disk:     config.MaxDisk / diskShares,
			Burst:    uploadBurst,
			Every:    config.Every,
		}
	}
	if name := s.cookie(r, nameCookie); s.accounts.isOwner(name, s.keyOf(r, name)) {
		view.setOwner(s, name)
	}
	return view
}

func (v *uploadView) setOwner(s *Server, name string) {
	v.Owner = name
	v.Name = name
	v.Uploads = nil
	for _, g := range v.Games {
		if upload := s.teacher.uploads.find(g.Name, name); upload != nil {
			v.Uploads = append(v.Uploads, ownUpload{storedUpload: upload, Version: s.versionOf(upload)})
		}
		for _, waiting := range s.teacher.uploads.listWaiting(g.Name) {
			if waiting.Upload.isOf(g.Name, name) {
				v.Uploads = append(v.Uploads, ownUpload{storedUpload: waiting.Upload})
			}
		}
	}
}

// versionOf returns the version that an accepted upload has on its ladder.
func (s *Server) versionOf(upload *storedUpload) int {
	for _, l := range s.ladders {
		if l.series.Game.Name == upload.Game {
			return l.snapshot().Entrants[upload.Name].Version
		}
	}
	return 0
}

// serveUploadPage also signs in a browser that has claimed a name, but has left before the verdict.
func (s *Server) serveUploadPage(w http.ResponseWriter, r *http.Request) {
	view := s.uploadViewFor(r)
	key := s.cookie(r, spareKeyCookie)
	name, used := s.accounts.nameWithKey(key)
	if used {
		for _, spelled := range s.teacher.uploads.names() {
			if strings.ToLower(spelled) == name {
				name = spelled
				break
			}
		}
		s.signIn(w, r, name, key)
		view.setOwner(s, name)
		view.Outcome = outcome{Headline: fmt.Sprintf("The name %q is yours.", name), NewKey: key}
	}
	s.giveSpareKey(w, r, used)
	serveForm(w, http.StatusOK, "upload.html", view)
}

// giveSpareKey sees that a browser has a key which no name has used.
func (s *Server) giveSpareKey(w http.ResponseWriter, r *http.Request, used bool) {
	if used || s.cookie(r, spareKeyCookie) == "" {
		s.setCookie(w, r, spareKeyCookie, rand.Text())
	}
}

// serveSignIn takes a name and its key from the form, or from the link that `submit` prints.
func (s *Server) serveSignIn(w http.ResponseWriter, r *http.Request) {
	err := readSmallForm(w, r)
	name := strings.TrimSpace(r.FormValue("name"))
	key := r.FormValue("key")
	if err == nil && !s.accounts.isOwner(name, key) {
		err = refuse(http.StatusForbidden, "that is not the key of %.40q; your teacher can reset a lost one", name)
	}
	if err != nil {
		view := s.uploadViewFor(r)
		view.Outcome = outcome{status: statusOf(err), Headline: "You were not signed in.", Detail: err.Error()}
		s.giveSpareKey(w, r, false)
		serveForm(w, view.Outcome.status, "upload.html", view)
		return
	}
	s.signIn(w, r, name, key)
	redirect(w, "upload")
}

func (s *Server) signIn(w http.ResponseWriter, r *http.Request, name, key string) {
	s.setCookie(w, r, nameCookie, name)
	s.setCookie(w, r, keyCookie(name), key)
}

// serveSignOut forgets all but the class's token, for a computer that others use too.
func (s *Server) serveSignOut(w http.ResponseWriter, r *http.Request) {
	for _, cookie := range r.Cookies() {
		purpose, isOurs := strings.CutPrefix(cookie.Name, s.cookieName(""))
		if isOurs && purpose != classCookie {
			s.setCookie(w, r, purpose, "")
		}
	}
	s.setCookie(w, r, classCookie, s.Token)
	redirect(w, "upload")
}
