package ladder

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/gamedef"
)

// fieldLayout is how a browser's field for a date and time writes them.
const fieldLayout = "2006-01-02T15:04"

// teacherView is what the teacher's page shows.
type teacherView struct {
	Outcome       outcome
	Now, Deadline time.Time
	Ladders       []teacherLadder
	// MaxDisk is zero if the server takes no uploads.
	DiskUsed, MaxDisk int64
}

type teacherLadder struct {
	Game       *gamedef.Game
	Entrants   []teacherEntrant
	HasUploads bool
}

type teacherEntrant struct {
	Name   string
	Hidden bool
	// Upload is nil for a bot that joins.
	Upload *storedUpload
}

// DeadlineField returns the deadline as the form's field needs it.
func (v teacherView) DeadlineField() string {
	if v.Deadline.IsZero() {
		return ""
	}
	return v.Deadline.Local().Format(fieldLayout)
}

func (s *Server) addTeacherRoutes(routes *http.ServeMux) {
	routes.HandleFunc("GET /teacher", s.onlyTeacher(s.serveTeacherPage))
	routes.HandleFunc("POST /teacher", s.onlyTeacher(s.serveTeacherForm))
	routes.HandleFunc("GET /export", s.onlyTeacher(s.serveExport))
}

func (s *Server) onlyTeacher(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !s.isTeacher(r) {
			const advice = "this takes the teacher's token: open the teacher's address, which `botcade serve` prints"
			http.Error(w, advice, http.StatusForbidden)
			return
		}
		next(w, r)
	}
}

func (s *Server) serveTeacherPage(w http.ResponseWriter, r *http.Request) {
	// The token is in a cookie by now, and must not stay in the address bar of a browser that is on a projector.
	if r.URL.Query().Has("token") {
		redirect(w, "teacher")
		return
	}
	serveForm(w, http.StatusOK, "teacher.html", s.teacherView())
}

func (s *Server) teacherView() teacherView {
	view := teacherView{Now: time.Now(), Deadline: s.teacher.deadline()}
	if s.uploader != nil {
		view.DiskUsed = s.uploader.store.diskUsed()
		view.MaxDisk = s.uploader.config.MaxDisk
	}
	for _, l := range s.ladders {
		view.Ladders = append(view.Ladders, s.teacherLadder(l))
	}
	return view
}

func (s *Server) teacherLadder(l *ladder) teacherLadder {
	view := teacherLadder{Game: l.series.Game}
	entrants := l.snapshot().Entrants
	for _, name := range slices.Sorted(maps.Keys(entrants)) {
		if entrants[name].House {
			continue
		}
		entrant := teacherEntrant{Name: name, Hidden: entrants[name].Hidden}
		if s.uploader != nil && entrants[name].Uploaded {
			entrant.Upload = s.uploader.store.find(l.series.Game.Name, name)
		}
		view.HasUploads = view.HasUploads || entrant.Upload != nil
		view.Entrants = append(view.Entrants, entrant)
	}
	return view
}

func (s *Server) serveTeacherForm(w http.ResponseWriter, r *http.Request) {
	result, err := s.doTeachersAction(w, r)
	if err != nil {
		result = outcome{status: statusOf(err), Headline: "That was not done.", Detail: err.Error()}
	}
	if !wantsPage(r) {
		serveText(w, result)
		return
	}
	view := s.teacherView()
	view.Outcome = result
	serveForm(w, result.status, "teacher.html", view)
}

func (s *Server) doTeachersAction(w http.ResponseWriter, r *http.Request) (outcome, error) {
	if err := readSmallForm(w, r); err != nil {
		return outcome{}, err
	}
	name := strings.TrimSpace(r.PostFormValue("name"))
	switch action := r.PostFormValue("action"); action {
	case "deadline":
		return s.changeDeadline(r.PostFormValue("deadline"))
	case "no-deadline":
		return outcome{Headline: "There is no deadline now."}, s.teacher.setDeadline(time.Time{})
	case "reset-key":
		return s.resetKey(name)
	case "hide", "show", "remove", "export":
		l, err := s.findLadder(r.PostFormValue("game"))
		if err != nil {
			return outcome{}, refuse(http.StatusBadRequest, "%v", err)
		}
		if action == "export" {
			return s.exportFolder(l)
		}
		return s.changeEntrant(l, action, name)
	default:
		return outcome{}, refuse(http.StatusBadRequest, "there is no action %.20q", action)
	}
}

func (s *Server) changeDeadline(text string) (outcome, error) {
	deadline, err := time.ParseInLocation(fieldLayout, text, time.Local)
	if err != nil || deadline.IsZero() {
		return outcome{}, refuse(http.StatusBadRequest, "%.40q is not a time such as 2030-06-30T23:59", text)
	}
	result := outcome{Headline: "The deadline is " + timeText(deadline) + "."}
	if deadline.Before(time.Now()) {
		result.Headline += " That has passed, so no new version counts from now on."
	}
	return result, s.teacher.setDeadline(deadline)
}

// resetKey also throws out any client under the name, since that may be someone who has found the old key.
func (s *Server) resetKey(name string) (outcome, error) {
	key, err := s.accounts.resetKey(name)
	if err != nil {
		return outcome{}, err
	}
	for _, l := range s.ladders {
		l.dismissClients(name, "the teacher has reset this name's key")
	}
	return outcome{Headline: fmt.Sprintf("%q has a new key.", name), NewKey: key}, nil
}

// dismissClients takes a name in upper or lower case, as the accounts do.
func (l *ladder) dismissClients(name, reason string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.connections {
		if strings.EqualFold(conn.name, name) && l.connectionOf(conn.name) == conn {
			l.dismiss(conn.name, reason)
		}
	}
}

func (s *Server) changeEntrant(l *ladder, action, name string) (outcome, error) {
	if entrant, found := l.snapshot().Entrants[name]; !found || entrant.House {
		return outcome{}, refuse(http.StatusNotFound, "%s has no entry named %.40q", l.series.Game.Title, name)
	}
	switch action {
	case "hide":
		return outcome{Headline: fmt.Sprintf("%q is hidden, and plays no more.", name)}, l.setHidden(name, true)
	case "show":
		return outcome{Headline: fmt.Sprintf("%q is back on the ladder.", name)}, l.setHidden(name, false)
	default:
		headline := fmt.Sprintf("%q is removed. Its owner keeps the name, and may enter afresh.", name)
		return outcome{Headline: headline}, s.removeEntrant(l, name)
	}
}

func (s *Server) removeEntrant(l *ladder, name string) error {
	if s.uploader == nil {
		return l.removeEntrant(name)
	}
	s.uploader.changing.Lock()
	defer s.uploader.changing.Unlock()
	// The upload goes first. If the server were killed in between, a stored upload would put the entrant back.
	if upload := s.uploader.store.find(l.series.Game.Name, name); upload != nil && upload.Name == name {
		if err := s.uploader.store.remove(upload.Game, name); err != nil {
			return err
		}
	}
	return l.removeEntrant(name)
}
