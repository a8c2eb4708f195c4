package ladder

import (
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	// keyHeader is where a program brings a name's key. A browser has it in a cookie.
	keyHeader = "Botcade-Key"
	// cookieLife is long enough for a term.
	cookieLife = 200 * 24 * time.Hour

	classCookie   = "class"
	teacherCookie = "teacher"
)

// requireToken lets in only the class and the teacher. A browser that brings a token in its address gets it back as
// a cookie, so that a page's own requests and links need none.
func (s *Server) requireToken(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !s.brings(r, classCookie, s.Token) && !s.isTeacher(r) {
			// Connections are limited, so a stranger may not keep one.
			w.Header().Set("Connection", "close")
			const advice = "this server needs its token: add ?token=… to the address, or --token to join"
			http.Error(w, advice, http.StatusUnauthorized)
			return
		}
		if token := r.URL.Query().Get("token"); token != "" {
			s.rememberToken(w, r, token)
		}
		header := w.Header()
		header.Set("Cache-Control", "no-store")
		header.Set("X-Content-Type-Options", "nosniff")
		// Another site must not frame a page and have its buttons pressed, nor learn the token from a link.
		header.Set("X-Frame-Options", "SAMEORIGIN")
		header.Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}

func (s *Server) rememberToken(w http.ResponseWriter, r *http.Request, token string) {
	switch {
	case isSameSecret(token, s.Token):
		s.setCookie(w, r, classCookie, token)
	case isSameSecret(token, s.TeacherToken):
		s.setCookie(w, r, teacherCookie, token)
	}
}

// tokenOf looks in the address, where a link has the token, and then in the header, where a client has it.
func tokenOf(r *http.Request) string {
	if token := r.URL.Query().Get("token"); token != "" {
		return token
	}
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (s *Server) brings(r *http.Request, cookie, token string) bool {
	return isSameSecret(tokenOf(r), token) || isSameSecret(s.cookie(r, cookie), token)
}

func (s *Server) isTeacher(r *http.Request) bool {
	return s.TeacherToken != "" && s.brings(r, teacherCookie, s.TeacherToken)
}

// owns reports whether a request may see a name's code and debug text: it has that name's key, or is the teacher's.
func (s *Server) owns(r *http.Request, name string) bool {
	return s.isTeacher(r) || s.accounts.isOwner(name, s.keyOf(r, name))
}

// keyOf returns the key that a request brings for a name, or "".
func (s *Server) keyOf(r *http.Request, name string) string {
	if key := r.Header.Get(keyHeader); key != "" {
		return key
	}
	return s.cookie(r, keyCookie(name))
}

func keyCookie(name string) string {
	return "key_" + hashOf(strings.ToLower(name))[:16]
}

// cookieName differs from ladder to ladder, because a browser shares its cookies among all the ports of a host.
func (s *Server) cookieName(purpose string) string {
	return "botcade_" + hashOf(s.Dir)[:8] + "_" + purpose
}

// cookie returns "" for one that is missing or damaged.
func (s *Server) cookie(r *http.Request, purpose string) string {
	cookie, err := r.Cookie(s.cookieName(purpose))
	if err != nil {
		return ""
	}
	value, err := url.QueryUnescape(cookie.Value)
	if err != nil {
		return ""
	}
	return value
}

// setCookie removes the cookie if the value is empty.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, purpose, value string) {
	cookie := &http.Cookie{
		Name:     s.cookieName(purpose),
		Value:    url.QueryEscape(value),
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		Secure:   r.TLS != nil,
		SameSite: http.SameSiteLaxMode,
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}
