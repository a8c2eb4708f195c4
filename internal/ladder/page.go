package ladder

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/viewer"
)

const (
	// These are how many of a ladder's live and finished games the page lists.
	maxShownGames  = 4
	maxShownRecent = 10
)

var (
	//go:embed live/ladder.html
	pageHTML string
	//go:embed live/*.js live/*.css
	staticFiles embed.FS
)

var pageTemplate = report.LazyTemplate(pageHTML)

// pages serves what people watch. Whatever takes work is made once, and shared by all who ask for it.
type pages struct {
	server *Server

	front cachedResponse
	// standings are by the game's name, or under "" for all games.
	standings boundedMap[string, cachedResponse]
	entrants  boundedMap[entrantQuery, cachedResponse]
	pictures  boundedMap[string, cachedResponse]
	// records and details are by the record's file.
	records boundedMap[string, publicRecord]
	details boundedMap[string, gameDetails]

	// working is held while a record is read or a picture drawn, so that watchers take at most one core for that.
	working sync.Mutex
}

func newPages(s *Server) *pages {
	p := &pages{server: s}
	p.standings.limit = len(s.ladders) + 1
	p.entrants.limit = 256
	p.pictures.limit = 16
	p.records.limit = 64
	p.details.limit = 50_000
	return p
}

func (s *Server) addPageRoutes(routes *http.ServeMux) {
	p := newPages(s)
	routes.HandleFunc("GET /{$}", p.serveFront)
	routes.HandleFunc("GET /standings", p.serveStandings)
	routes.HandleFunc("GET /entrant", p.serveEntrant)
	routes.HandleFunc("GET /live/{id}", p.serveLivePicture)
	routes.HandleFunc("GET /games/{game}/records/{file}", p.serveRecord)
	routes.Handle("GET /viewer/", viewer.Handler())
	routes.HandleFunc("GET /static/{file}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, staticFiles, path.Join("live", path.Base(r.PathValue("file"))))
	})
}

// frontView is what fills in ladder.html.
type frontView struct {
	Ladders      []ladderView
	TakesUploads bool
}

// ladderView is what the page shows of one ladder.
type ladderView struct {
	Game, Title       string
	Played, Connected int
	Deadline          string
	Rows              []standingRow
	Notes             []string
	LiveGames         []*liveGame
	Recent            []report.GameRow
	// Replays names the players of each recent game, for the page's script.
	Replays []report.Link
}

// standingRow has plain values, because a template is slow to call methods for a thousand rows.
type standingRow struct {
	Name, Address, Place, Rating string
	// Margin is half the width of the rating's interval.
	Margin, Games, Faults int
	// Away is set for a bot that plays only while its author is connected, and who is not.
	Away bool
	// NotPlaying is set for a bot that only the server could play, and which it does not have ready.
	NotPlaying bool
}

func (p *pages) serveFront(w http.ResponseWriter, r *http.Request) {
	ladders := p.server.ladders
	page, err := p.front.get(serialsOf(ladders), func() (*response, error) {
		return renderPage(pageTemplate(), frontView{Ladders: p.views(ladders), TakesUploads: p.server.Uploads != nil})
	})
	p.send(w, r, page, err)
}

// serveStandings serves the part of the page that changes, for the game that the address names or for all.
func (p *pages) serveStandings(w http.ResponseWriter, r *http.Request) {
	ladders := p.server.ladders
	gameName := r.URL.Query().Get("game")
	if gameName != "" {
		l, err := p.server.findLadder(gameName)
		if err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		ladders = []*ladder{l}
	}
	page, err := p.standings.at(gameName).get(serialsOf(ladders), func() (*response, error) {
		return renderPage(pageTemplate().Lookup("ladders"), p.views(ladders))
	})
	p.send(w, r, page, err)
}

// send keeps an error from the browser, since it may name the server's files.
func (p *pages) send(w http.ResponseWriter, r *http.Request, page *response, err error) {
	if err != nil {
		p.server.warn(fmt.Errorf("cannot serve %.100q: %w", r.URL.Path, err))
		http.Error(w, "the server cannot make this page; its terminal says why", http.StatusInternalServerError)
		return
	}
	page.send(w, r)
}

// serialsOf returns a text that changes whenever one of the ladders does.
func serialsOf(ladders []*ladder) string {
	var serials []int
	for _, l := range ladders {
		serials = append(serials, l.snapshot().Serial)
	}
	return fmt.Sprint(serials)
}

func renderPage[View any](page *template.Template, view View) (*response, error) {
	var body bytes.Buffer
	if err := page.Execute(&body, view); err != nil {
		return nil, err
	}
	return newResponse(htmlType, body.Bytes())
}

func (p *pages) views(ladders []*ladder) []ladderView {
	var views []ladderView
	for _, l := range ladders {
		views = append(views, p.view(l, l.snapshot()))
	}
	return views
}

func (p *pages) view(l *ladder, now *snapshot) ladderView {
	g := l.series.Game
	view := ladderView{Game: g.Name, Title: g.Title, Played: now.Played, Connected: now.Connected, Notes: now.Notes}
	if !now.Deadline.IsZero() {
		view.Deadline = now.Deadline.Local().Format(timeLayout)
	}
	links := linksOf(l, now)
	for _, standing := range now.Standings {
		view.Rows = append(view.Rows, rowOf(standing, now.Entrants[standing.Name], links))
	}
	for _, live := range now.LiveGames {
		if len(view.LiveGames) < maxShownGames && now.mayName(live.fixture.Names()) {
			view.LiveGames = append(view.LiveGames, live)
		}
	}

	var games []report.Game
	for _, result := range now.Recent {
		if len(games) == maxShownRecent {
			break
		}
		names := playerNames(result)
		if !now.mayName(names) {
			continue
		}
		details := p.detailsOf(l, result)
		if details == nil {
			continue
		}
		games = append(games, report.Game{Result: withCausesOf(result, ""), Details: details})
		replay := report.Link{Text: strings.Join(names, " · "), Address: links.Game(result.RecordPath())}
		view.Replays = append(view.Replays, replay)
	}
	view.Recent = report.ListGames(games, links)
	return view
}

func rowOf(standing report.Standing, status entrantStatus, links report.Links) standingRow {
	row := standingRow{
		Name:       standing.Name,
		Address:    links.Entrant(standing.Name),
		Place:      standing.Place(),
		Games:      standing.Games,
		Faults:     standing.Faults,
		Away:       !status.Connected && !status.Uploaded && !status.House,
		NotPlaying: (status.Uploaded || status.House) && !status.Resident,
	}
	if r := standing.Rating; r != nil {
		row.Rating = fmt.Sprintf("%+d", r.Elo)
		row.Margin = (r.High - r.Low) / 2
	}
	return row
}

// linksOf gives addresses for a page at the top of the server, where all of them are.
func linksOf(l *ladder, now *snapshot) report.Links {
	gameName := l.series.Game.Name
	return report.Links{
		Entrant: func(name string) string {
			if _, hasPage := now.Entrants[name]; !hasPage {
				return ""
			}
			// A name such as ".." could not be part of a path.
			return "entrant?" + url.Values{"game": {gameName}, "name": {name}}.Encode()
		},
		Game: func(recordPath string) string {
			return viewer.Link(path.Join("games", gameName, recordPath), 0)
		},
	}
}

// mayName is false if the teacher has hidden or removed one of some players, perhaps because of its name.
func (s *snapshot) mayName(names []string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		if entrant, known := s.Entrants[name]; known {
			return entrant.Hidden
		}
		return !strings.HasPrefix(name, housePrefix)
	})
}

func playerNames(result *store.Result) []string {
	var names []string
	for _, player := range result.Players {
		names = append(names, player.Name)
	}
	return names
}
