package scenes

import (
	"image"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// scoresScene shows the best score for each map and rival.
type scoresScene struct {
	app  *app
	page ui.Page
}

func (a *app) openScores() {
	// Another tab or window may have added some.
	a.report(a.prefs.Refresh())
	a.scenes.open(&scoresScene{app: a})
}

func (s *scoresScene) update(f *ui.Frame) {
	showKeyBar(f, scrollKeys, "back")
	_, area := f.Screen("Best scores", pageWidth)
	s.page.Begin(f, area)
	for _, g := range s.app.games {
		s.page.Section(g.Title)
		bests := s.app.prefs.Bests(g.Name)
		if len(bests) == 0 {
			s.page.Text("Finish a game, and your score will stand here.", sprites.Style{Color: f.Colors.Dim})
		}
		for _, score := range bests {
			if row := s.page.Row(); s.page.Shows(row) {
				drawScore(f, g, score, row)
			}
		}
	}
	s.page.End(f)
	if f.Pressed(input.Back | input.Confirm) {
		s.app.scenes.close(s)
	}
}

func drawScore(f *ui.Frame, g *gamedef.Game, score settings.Score, row image.Rectangle) {
	const scoreWidth = 66
	f.Panel(row, f.Colors.Line)
	row = row.Inset(6)
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignRight}
	f.Label(strconv.Itoa(score.Score), sprites.CutLeft(&row, scoreWidth, 12), style)
	where := strings.Replace(score.Where, g.Maps.Extension, "", 1)
	for _, level := range g.Window.Levels {
		if rest, found := strings.CutPrefix(where, "against "+level.Bot+","); found {
			where = "against " + level.Name + "," + rest
			f.Icon(level.Image, sprites.CutRight(&row, row.Dy(), ui.RowGap), sprites.Plain)
		}
	}
	f.Label(where, sprites.CutTop(&row, sprites.LineHeight, 0), sprites.Style{})
	f.Label(strings.TrimSpace(score.Name+"  "+score.Date), row, sprites.Style{Color: f.Colors.Dim})
}
