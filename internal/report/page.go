package report

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/sprites"
)

const (
	// maxFilms is how many games play in the page.
	maxFilms = 30
	// maxCrossTable is the most entrants that the cross-table shows.
	maxCrossTable = 100
)

var (
	//go:embed pages/*.html
	pageFiles embed.FS
	//go:embed pages/player.js
	playerScript string
)

// Pages returns the report's templates. Other pages add theirs, and share its "head" and "standings".
func Pages() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"number":  Number,
		"percent": func(part, whole float64) string { return Number(100 * part / max(whole, 1e-9)) },
		"hundred": func(share float64) float64 { return 100 * share },
		"minus":   func(a, b float64) float64 { return a - b },
	}).ParseFS(pageFiles, "pages/*"))
}

// WritePage fills a template into a file.
func WritePage[Data any](pages *template.Template, name, path string, data Data) error {
	var text bytes.Buffer
	if err := pages.ExecuteTemplate(&text, name, data); err != nil {
		return err
	}
	return files.Replace(path, text.Bytes())
}

type page struct {
	Title, Scoring   string
	Plan             *store.Plan
	Played, Retried  int
	Problems         []string
	Standings, Cross []Standing
	// Top is the right end of the chart.
	Top    float64
	Films  []pageFilm
	Script template.JS
}

type pageFilm struct{ Title, Record, Data string }

// Write writes standings.csv and index.html into a contest's folder, and returns the standings.
func Write(g *gamedef.Game, dir string, plan *store.Plan, entries []store.Result, problems []string, skin *sprites.Skin) ([]Standing, error) {
	p := page{Script: template.JS(playerScript), Title: g.Title, Plan: plan, Played: len(entries), Problems: problems, Standings: NewTable(g, plan, entries).Standings()}
	p.Scoring = "Each entrant's scores are added up."
	if places := g.Places[plan.Seats]; places != nil {
		p.Scoring = fmt.Sprintf("Points by place, from the first: %s. Tied players share theirs.", strings.ReplaceAll(strings.Trim(fmt.Sprint(places), "[]"), " ", ", "))
	}
	for _, s := range p.Standings {
		p.Top = max(p.Top, s.High, s.Mean.Value)
		if len(s.Ahead) > 0 && len(p.Cross) < maxCrossTable {
			p.Cross = append(p.Cross, s)
		}
	}
	for i := range entries {
		if entries[i].Retried {
			p.Retried++
		}
	}
	for _, e := range pickFilms(p.Standings, entries) {
		if film, err := filmOf(g, dir, e, skin); err == nil {
			p.Films = append(p.Films, film)
		} else {
			p.Problems = append(p.Problems, fmt.Sprintf("%s cannot be shown: %v", e.RecordPath(), err))
		}
	}
	return p.Standings, errors.Join(
		WriteCSV(filepath.Join(dir, "standings.csv"), standingRows(p.Standings)),
		WritePage(Pages(), "report.html", filepath.Join(dir, "index.html"), p),
	)
}

// pickFilms takes each entrant's most telling game: one with its own fault, else a loss, else any.
func pickFilms(standings []Standing, entries []store.Result) []*store.Result {
	best, interest := map[string]*store.Result{}, map[string]int{}
	for i := range entries {
		for _, p := range entries[i].Players {
			if value := p.Rank + 10*min(1, p.Faults); value > interest[p.Name] {
				best[p.Name], interest[p.Name] = &entries[i], value
			}
		}
	}
	var picked []*store.Result
	pick := func(e *store.Result) {
		if e != nil && len(picked) < maxFilms && !slices.Contains(picked, e) {
			picked = append(picked, e)
		}
	}
	for _, s := range standings {
		pick(best[s.Name])
	}
	for i := range min(len(entries), maxFilms) {
		pick(&entries[i])
	}
	return picked
}

func filmOf(g *gamedef.Game, dir string, e *store.Result, skin *sprites.Skin) (pageFilm, error) {
	data, err := os.ReadFile(filepath.Join(dir, e.RecordPath()))
	if err != nil {
		return pageFilm{}, errors.Unwrap(err)
	}
	playback, err := replay.Open(g, data)
	if err != nil {
		return pageFilm{}, err
	}
	var sides []string
	for _, p := range e.Players {
		sides = append(sides, fmt.Sprintf("%.30s %d", p.Name, p.Score))
	}
	film := pageFilm{Title: fmt.Sprintf("%s (seed %d)", strings.Join(sides, " · "), e.Seed), Record: e.RecordPath()}
	film.Data, err = shoot(playback, skin)
	return film, err
}
