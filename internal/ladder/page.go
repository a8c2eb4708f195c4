package ladder

import (
	_ "embed" // For the page.
	"html/template"
	"image/png"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/report"
)

// shownLive is how many of each ladder's games the page shows.
const shownLive = 4

//go:embed ladder.html
var ladderPage string

var pages = sync.OnceValue(func() *template.Template { return template.Must(report.Pages().New("ladder").Parse(ladderPage)) })

type ladderView struct {
	Title          string
	Played, Online int
	Standings      []report.Standing
	Live           []*liveGame
}

func (s *Server) page(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		var views []ladderView
		for _, l := range s.ladders {
			l.mu.Lock()
			online := slices.DeleteFunc(slices.Clone(l.clients), func(c *client) bool { return c.ctx.Err() != nil })
			views = append(views, ladderView{l.series.Game.Title, l.played, len(online), l.table.Standings(), slices.Clone(l.live[:min(shownLive, len(l.live))])})
			l.mu.Unlock()
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = pages().ExecuteTemplate(w, name, views) // It fails only if the reader has gone.
	}
}

// picture draws a game in progress.
func (s *Server) picture(w http.ResponseWriter, r *http.Request) {
	for _, l := range s.ladders {
		l.mu.Lock()
		live := slices.Clone(l.live)
		l.mu.Unlock()
		if i := slices.IndexFunc(live, func(g *liveGame) bool { return g.ID == r.PathValue("id") }); i >= 0 {
			record := &game.Record{Setup: live[i].fixture.Setup, Decisions: live[i].Decisions(0, time.Time{})}
			for seat, name := range live[i].fixture.Names() {
				record.Players = append(record.Players, game.Participant{PlayerResult: game.PlayerResult{Name: name, Seat: seat}})
			}
			playback := replay.New(l.series.Game, record)
			playback.HideSeed()
			playback.Seek(playback.Steps)
			w.Header().Set("Content-Type", "image/png")
			_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, playback.Image(s.Skin))
			return
		}
	}
	http.NotFound(w, r)
}
