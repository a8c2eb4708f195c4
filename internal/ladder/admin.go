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
	LockedNames   int
	// MaxDisk is zero if the server takes no uploads.
	DiskUsed, MaxDisk int64
}

type teacherLadder struct {
	Game       *gamedef.Game
	Entrants   []teacherEntrant
	HasUploads bool
	Waiting    []waitingUpload
	// JoinOnly names the entrants that are not hidden, and that an export still leaves out.
	JoinOnly []string
}

type teacherEntrant struct {
	Name    string
	Hidden  bool
	Version int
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
	view := teacherView{Now: time.Now(), Deadline: s.teacher.deadline(), LockedNames: s.teacher.lockedNames}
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
	view := teacherLadder{Game: l.series.Game, Waiting: s.teacher.uploads.listWaiting(l.series.Game.Name)}
	entrants := l.snapshot().Entrants
	for _, name := range slices.Sorted(maps.Keys(entrants)) {
		if entrants[name].House {
			continue
		}
		entrant := teacherEntrant{Name: name, Hidden: entrants[name].Hidden, Version: entrants[name].Version}
		if upload := s.teacher.uploads.find(l.series.Game.Name, name); upload != nil && upload.Name == name {
			entrant.Upload = upload
		} else if !entrant.Hidden {
			view.JoinOnly = append(view.JoinOnly, name)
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
	case "free-names":
		return s.freeNames()
	case "hide", "show", "remove", "export", "retry", "withdraw":
		l, err := s.findLadder(r.PostFormValue("game"))
		if err != nil {
			return outcome{}, refuse(http.StatusBadRequest, "%v", err)
		}
		switch action {
		case "export":
			return s.exportFolder(l)
		case "retry":
			return s.retryUploads(l)
		case "withdraw":
			count, err := s.withdrawUploads(l, name)
			return outcome{Headline: fmt.Sprintf("The waiting uploads of %q (%d) are withdrawn.", name, count)}, err
		default:
			return s.changeEntrant(l, action, name)
		}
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

// resetKey also throws out the name's clients and waiting uploads, which may be from someone who found the old key.
func (s *Server) resetKey(name string) (outcome, error) {
	release := s.holdUploads()
	defer release()
	key, err := s.accounts.resetKey(name)
	if err != nil {
		return outcome{}, err
	}
	for _, l := range s.ladders {
		l.dismissClients(name, "the teacher has reset this name's key")
	}
	result := outcome{Headline: fmt.Sprintf("%q has a new key.", name), NewKey: key}
	count, err := s.teacher.uploads.withdraw(func(upload *storedUpload) bool { return upload.isOf(upload.Game, name) })
	if count > 0 {
		result.Headline += fmt.Sprintf(" Its waiting uploads (%d) are withdrawn.", count)
	}
	return result, err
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
	release := s.holdUploads()
	defer release()
	withdrawn := 0
	if action == "remove" {
		var err error
		if withdrawn, err = s.withdrawUploads(l, name); err != nil {
			return outcome{}, err
		}
	}
	if entrant, found := l.snapshot().Entrants[name]; !found || entrant.House {
		if withdrawn > 0 {
			return outcome{Headline: fmt.Sprintf("The waiting upload of %q is removed.", name)}, nil
		}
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
	// The upload goes first. If the server were killed in between, a stored upload would put the entrant back.
	if upload := s.teacher.uploads.find(l.series.Game.Name, name); upload != nil && upload.Name == name {
		if err := s.teacher.uploads.remove(upload.Game, name); err != nil {
			return err
		}
	}
	return l.removeEntrant(name)
}

// holdUploads keeps uploads from being stored or accepted, until release is called.
func (s *Server) holdUploads() (release func()) {
	if s.uploader == nil {
		return func() {}
	}
	s.uploader.changing.Lock()
	return s.uploader.changing.Unlock
}

func (s *Server) withdrawUploads(l *ladder, name string) (int, error) {
	return s.teacher.uploads.withdraw(func(upload *storedUpload) bool { return upload.isOf(l.series.Game.Name, name) })
}

func (s *Server) retryUploads(l *ladder) (outcome, error) {
	if s.uploader == nil {
		return outcome{}, refuse(http.StatusConflict, "to try uploads, start the server with --uploads")
	}
	count := s.uploader.store.retryFailed(l.series.Game.Name, func(upload *storedUpload) bool {
		return s.uploader.offer(&uploadJob{ladder: l, upload: upload})
	})
	return outcome{Headline: fmt.Sprintf("The kept uploads (%d) are in line again.", count)}, nil
}

// namesInUse returns, in lower case, each name that has an upload or an entrant.
func (s *Server) namesInUse() map[string]bool {
	names := map[string]bool{}
	for _, name := range s.teacher.uploads.names() {
		names[strings.ToLower(name)] = true
	}
	for _, l := range s.ladders {
		for name := range l.snapshot().Entrants {
			// The house's names are not valid, and need no key.
			if isValidName(name) {
				names[strings.ToLower(name)] = true
			}
		}
	}
	return names
}

// lockKeylessNames keeps a stranger from claiming an entry, and reading its code, after names.json was lost.
func (s *Server) lockKeylessNames() error {
	count, err := s.accounts.lock(s.namesInUse())
	s.teacher.lockedNames = count
	return err
}

func (s *Server) freeNames() (outcome, error) {
	release := s.holdUploads()
	defer release()
	count, err := s.accounts.freeAllBut(s.namesInUse())
	return outcome{Headline: fmt.Sprintf("The names without an entry (%d) are free again.", count)}, err
}
