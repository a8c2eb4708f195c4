package scenes

import (
	"strconv"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// helpScene is a game's "how to play".
type helpScene struct {
	app  *app
	game *gamedef.Game
}

func (*helpScene) close() {}

func (s *helpScene) update(f *ui.Frame) {
	const rowHeight = 52
	f.KeyBar(windowKeys("back")...)
	face := faceOf(s.game)
	box := f.Dialog("How to play "+s.game.Title, 660, 72+rowHeight*len(face.lessons))
	for i, lesson := range face.lessons {
		row := sprites.CutTop(&box, rowHeight, 0)
		face.drawIcon(f, lesson.icon, i, sprites.Around(sprites.Centre(sprites.CutLeft(&row, 48, 16)), 48, 48))
		f.Label(lesson.title, sprites.CutTop(&row, sprites.LineHeight+2, 0), sprites.Style{Color: f.Colors.Accent, Bold: true})
		f.Paragraph(lesson.text, row, sprites.Style{})
	}
	if f.Pressed(input.Back|input.Confirm) || f.Clicked(f.Area) {
		s.app.pop()
	}
}

type scoresScene struct{ app *app }

func (*scoresScene) close() {}

func (s *scoresScene) update(f *ui.Frame) {
	f.KeyBar(windowKeys("back")...)
	area := f.Heading("HIGH SCORES")
	for i, g := range catalog.All() {
		box := sprites.Column(area, i, len(catalog.All()), 8)
		f.Panel(box, f.Colors.Line)
		box = box.Inset(10)
		f.Label(g.Title, sprites.CutTop(&box, 32, 0), sprites.Style{Scale: 2, Bold: true})
		scores := s.app.Settings.Scores[g.Name]
		if len(scores) == 0 {
			f.Paragraph("Finish a game, and your score will stand here.", box, sprites.Style{Color: f.Colors.Dim})
		}
		for _, score := range scores[:min(len(scores), box.Dy()/36)] {
			row := sprites.CutTop(&box, 32, 4)
			f.Label(strconv.Itoa(score.Score), sprites.CutLeft(&row, 62, 8), sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignRight})
			f.Label(score.Where, sprites.CutTop(&row, sprites.LineHeight, 0), sprites.Style{})
			f.Label(score.Date, row, sprites.Style{Color: f.Colors.Dim})
		}
	}
	if f.Pressed(input.Back | input.Confirm) {
		s.app.pop()
	}
}

type settingsScene struct {
	app  *app
	form ui.Form
}

func (*settingsScene) close() {}

func (s *settingsScene) update(f *ui.Frame) {
	f.KeyBar(menuKeys("back")...)
	box, prefs := f.Dialog("Settings", 420, 330), s.app.Settings
	s.form.Begin(f)
	s.form.Number("Volume", &prefs.Volume, 0, settings.MaxVolume, nextRow(&box))
	s.app.skinStepper(&s.form, nextRow(&box))
	s.form.Toggle("Mute (F3)", &prefs.Muted, nextRow(&box))
	s.form.Toggle("Reduce motion: no particles, fades or bobbing", &prefs.ReduceMotion, nextRow(&box))
	s.form.Toggle("Animate moves in BallFight and Ataxx", &prefs.Animation, nextRow(&box))
	s.form.Toggle("Show what bots mark and say (T)", &prefs.Thoughts, nextRow(&box))
	if s.form.Button("Back", sprites.CutBottom(&box, ui.RowHeight, 0)) || f.Pressed(input.Back) {
		s.app.pop()
	}
}
