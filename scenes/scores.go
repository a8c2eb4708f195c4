package scenes

import (
	"image"
	"strconv"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// scoresScene shows the high scores, in a column for each game.
type scoresScene struct {
	app *app
}

func (s *scoresScene) update(f *ui.Frame) {
	showKeyBar(f, nil, "back")
	area := f.Heading("HIGH SCORES")
	for i, g := range s.app.games {
		drawScores(f, g.Title, s.app.prefs.Scores[g.Name], sprites.Column(area, i, len(s.app.games), 8))
	}
	if f.Pressed(input.Back | input.Confirm) {
		s.app.scenes.close(s)
	}
}

func drawScores(f *ui.Frame, title string, scores []settings.Score, box image.Rectangle) {
	const rowHeight, scoreWidth = 2 * sprites.LineHeight, 62
	dim := sprites.Style{Color: f.Colors.Dim}
	f.Panel(box, f.Colors.Line)
	box = box.Inset(10)
	f.Label(title, sprites.CutTop(&box, ui.TitleHeight, 0), sprites.Style{Scale: 2, Bold: true})
	if len(scores) == 0 {
		f.Paragraph("Finish a game, and your score will stand here.", box, dim)
	}
	scoreStyle := sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignRight}
	for _, score := range scores {
		if box.Dy() < rowHeight+ui.RowGap {
			break
		}
		row := sprites.CutTop(&box, rowHeight, ui.RowGap)
		f.Label(strconv.Itoa(score.Score), sprites.CutLeft(&row, scoreWidth, 8), scoreStyle)
		f.Label(score.Where, sprites.CutTop(&row, sprites.LineHeight, 0), sprites.Style{})
		f.Label(score.Date, row, dim)
	}
}
