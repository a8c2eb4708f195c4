package ladder

import (
	_ "embed" // For the page.
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/internal/store"
)

const (
	gamesOnPage = 30
	// timedGames is how many of a version's latest games its time is taken from, as each record must be read for it.
	timedGames = 20
)

//go:embed live/entrant.html
var entrantHTML string

var entrantTemplate = report.LazyTemplate(entrantHTML)

// entrantQuery is all that an entrant's page depends on, apart from the ladder's state.
type entrantQuery struct {
	ladder *ladder
	name   string
	// version is the one whose games are listed. Both it and page count from 1.
	version, page int
	isOwner       bool
}

// entrantView is what fills in entrant.html.
type entrantView struct {
	Game, Title, Name, Status string
	IsOwner, TakesUploads     bool

	Chart    *chart
	Versions []versionRow

	Version   int
	Described report.EntrantPage
	Pages     []report.Link
	Notes     []string
}

type versionRow struct {
	Number        report.Link
	Since, Rating string
	Games         int
}

func (p *pages) serveEntrant(w http.ResponseWriter, r *http.Request) {
	values := r.URL.Query()
	l, err := p.server.findLadder(values.Get("game"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	now := l.snapshot()
	query := entrantQuery{ladder: l, name: values.Get("name"), page: 1}
	query.isOwner = p.server.owns(r, query.name)
	status, known := now.Entrants[query.name]
	if !known || (status.Hidden && !query.isOwner) {
		http.Error(w, fmt.Sprintf("this ladder has no entry named %.50q", query.name), http.StatusNotFound)
		return
	}
	query.version = status.Version
	if values.Has("version") {
		query.version, err = strconv.Atoi(values.Get("version"))
	}
	if err == nil && values.Has("page") {
		query.page, err = strconv.Atoi(values.Get("page"))
	}
	hasVersion := slices.ContainsFunc(status.History, func(v versionHistory) bool { return v.Version == query.version })
	if err != nil || !hasVersion || query.page < 1 {
		http.Error(w, "this entry has no such version or page", http.StatusNotFound)
		return
	}

	page, err := p.entrants.at(query).get(strconv.Itoa(now.Serial), func() (*response, error) {
		return renderPage(entrantTemplate(), p.entrantView(query, now))
	})
	p.send(w, r, page, err)
}

func (p *pages) entrantView(query entrantQuery, now *snapshot) entrantView {
	g := query.ladder.series.Game
	status := now.Entrants[query.name]
	links := linksOf(query.ladder, now)
	address := links.Entrant(query.name)
	view := entrantView{
		Game: g.Name, Title: g.Title, Name: query.name, Status: status.describe(),
		IsOwner: query.isOwner, TakesUploads: p.server.Uploads != nil,
		Chart:    chartOf(status.History),
		Versions: versionRows(status.History, query.version, address),
		Version:  query.version,
	}

	games := query.listedGames(now)
	standing := query.standing(now, games)
	if len(games) < standing.Games {
		view.Notes = append(view.Notes, fmt.Sprintf("Rivals and games are shown for %d of this version's %d games. "+
			"The others are not among the entry's latest %d, or are in a set that is still being played, "+
			"or were against an entry that is hidden or removed.", len(games), standing.Games, maxOwnResults))
	}
	pageCount := max(1, (len(games)+gamesOnPage-1)/gamesOnPage)
	page := min(query.page, pageCount)
	view.Pages = pageLinks(fmt.Sprintf("%s&version=%d", address, query.version), page, pageCount)

	for i := range min(timedGames, len(games)) {
		games[i].Details = p.detailsOf(query.ladder, games[i].Result)
	}
	view.Described = report.NewEntrantPage(standing, now.Standings, games, links)
	rows := view.Described.Games[(page-1)*gamesOnPage:]
	rows = rows[:min(gamesOnPage, len(rows))]
	p.explain(query.ladder, rows, games)
	view.Described.Games = rows
	return view
}

// explain says why each game on a page ended, or that it can no longer be watched.
func (p *pages) explain(l *ladder, rows []report.GameRow, games []report.Game) {
	byNumber := map[int]*store.Result{}
	for _, g := range games {
		byNumber[g.Index+1] = g.Result
	}
	for i, row := range rows {
		if details := p.detailsOf(l, byNumber[row.Number]); details != nil {
			rows[i].Why = details.Ending
		} else {
			rows[i].Why = "Its record is no longer kept."
			rows[i].Watch.Address = ""
		}
	}
}

// listedGames returns the games of the version, the newest first, with only the causes that the reader may see.
func (q entrantQuery) listedGames(now *snapshot) []report.Game {
	owned := ""
	if q.isOwner {
		owned = q.name
	}
	var games []report.Game
	for _, result := range q.ladder.resultsOf(q.name) {
		rivals := slices.DeleteFunc(playerNames(result), func(name string) bool { return name == q.name })
		if versionIn(result, q.name) == q.version && now.mayName(rivals) {
			games = append(games, report.Game{Result: withCausesOf(result, owned)})
		}
	}
	return games
}

// standing returns the entrant's line in the standings. For a version that has none it adds up the games.
func (q entrantQuery) standing(now *snapshot, games []report.Game) report.Standing {
	status := now.Entrants[q.name]
	standing := report.Standing{Entrant: status.Entrant}
	at := slices.IndexFunc(now.Standings, func(s report.Standing) bool { return s.Name == q.name })
	isRanked := at >= 0 && q.version == status.Version
	if isRanked {
		standing = now.Standings[at]
	}

	// The standings' own causes may come from a set that is still being played, and so lead nowhere yet.
	standing.Causes = nil
	for _, g := range games {
		i := slices.Index(playerNames(g.Result), q.name)
		if i < len(g.Causes) {
			standing.Causes.Merge(g.Causes[i])
		}
		if !isRanked {
			standing.Games++
			standing.Points += q.ladder.series.Game.Points(g.Result.Result, i)
			standing.Firsts += g.PlacePoints(i, 1)
			standing.Faults += g.Players[i].Faults
		}
	}
	if !q.isOwner {
		standing.Note = "" // It may name the entry's files.
	}
	return standing
}

func (s entrantStatus) describe() string {
	switch {
	case s.Hidden:
		return "The teacher has hidden this entry, so it has no rank and gets no games."
	case s.House:
		return "This is one of the house's bots, which have no rank."
	case s.Uploaded && !s.Resident:
		return "This entry was uploaded, but is not playing: the server has not built it since it restarted. " +
			"If that lasts, tell your teacher."
	case s.Uploaded:
		return "This entry was uploaded, and the server plays it."
	case s.Connected:
		return "This entry plays from its author's machine, which is connected."
	default:
		return "This entry plays from its author's machine, which is away."
	}
}

// versionRows has the newest first. The version that is on show has no link.
func versionRows(versions []versionHistory, shown int, address string) []versionRow {
	var rows []versionRow
	for _, v := range slices.Backward(versions) {
		row := versionRow{Number: report.Link{Text: strconv.Itoa(v.Version)}}
		if v.Version != shown {
			row.Number.Address = fmt.Sprintf("%s&version=%d", address, v.Version)
		}
		if !v.Since.IsZero() {
			row.Since = v.Since.Local().Format(timeLayout)
		}
		if len(v.Ratings) > 0 {
			last := v.Ratings[len(v.Ratings)-1]
			row.Games = last.Games
			row.Rating = rating.Rating{Elo: last.Elo, Low: last.Low, High: last.High}.String()
		}
		rows = append(rows, row)
	}
	return rows
}

func pageLinks(address string, current, count int) []report.Link {
	if count == 1 {
		return nil
	}
	var links []report.Link
	for number := 1; number <= count; number++ {
		link := report.Link{Text: strconv.Itoa(number)}
		if number != current {
			link.Address = fmt.Sprintf("%s&page=%d#games", address, number)
		}
		links = append(links, link)
	}
	return links
}
