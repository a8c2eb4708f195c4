package ladder

import (
	"bytes"
	_ "embed" // For the page.
	"html/template"
	"image/png"
	"net/http"
	"slices"

	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
)

// maxShownGames is how many of each ladder's live games the page shows.
const maxShownGames = 4

//go:embed ladder.html
var pageHTML string

var pageTemplate = report.LazyTemplate(pageHTML)

// ladderView is what the page shows of one ladder.
type ladderView struct {
	Title     string
	Played    int
	Connected int
	Standings []report.Standing
	Notes     []string
	LiveGames []*liveGame
}

func (l *ladder) view() ladderView {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetClosedConnections()
	shown := min(maxShownGames, len(l.liveGames))
	return ladderView{
		Title:     l.series.Game.Title,
		Played:    l.played,
		Connected: len(l.connections),
		Standings: l.table.Standings(),
		Notes:     l.table.Notes(),
		LiveGames: slices.Clone(l.liveGames[:shown]),
	}
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	s.serveTemplate(w, pageTemplate())
}

// serveStandings serves the part of the page that changes, which the page's script fetches every second.
func (s *Server) serveStandings(w http.ResponseWriter, _ *http.Request) {
	s.serveTemplate(w, pageTemplate().Lookup("ladders"))
}

func (s *Server) serveTemplate(w http.ResponseWriter, page *template.Template) {
	var views []ladderView
	for _, l := range s.ladders {
		views = append(views, l.view())
	}
	var body bytes.Buffer
	if err := page.Execute(&body, views); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	respond(w, "text/html; charset=utf-8", body.Bytes())
}

func (s *Server) serveLivePicture(w http.ResponseWriter, r *http.Request) {
	for _, l := range s.ladders {
		if g := l.findLiveGame(r.PathValue("id")); g != nil {
			s.servePicture(w, replay.New(l.series.Game, g.recordSoFar()))
			return
		}
	}
	http.NotFound(w, r)
}

func (s *Server) servePicture(w http.ResponseWriter, playback *replay.Playback) {
	playback.HideSeed()
	playback.Seek(playback.Steps)

	var body bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&body, playback.Image(s.Skin)); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	respond(w, "image/png", body.Bytes())
}

func respond(w http.ResponseWriter, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(body) // This fails only if the browser has gone, and then there is nobody to tell.
}

func (s *Server) addPageRoutes(routes *http.ServeMux) {
	routes.HandleFunc("GET /{$}", s.servePage)
	routes.HandleFunc("GET /standings", s.serveStandings)
	routes.HandleFunc("GET /live/{id}", s.serveLivePicture)
}
