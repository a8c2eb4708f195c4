package ladder

import (
	"net/http"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/gamedef"
)

// nameCookie holds the name that a browser has last signed in with.
const nameCookie = "name"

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
	Uploads []*storedUpload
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
	if s.uploader == nil {
		return
	}
	for _, g := range v.Games {
		if upload := s.uploader.store.find(g.Name, name); upload != nil {
			v.Uploads = append(v.Uploads, upload)
		}
	}
}

func (s *Server) serveUploadPage(w http.ResponseWriter, r *http.Request) {
	serveForm(w, http.StatusOK, "upload.html", s.uploadViewFor(r))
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
