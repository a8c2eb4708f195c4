package scenes

import (
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// helpScene is a game's "How to play".
type helpScene struct {
	app  *app
	game *gamedef.Game
	page ui.Page
}

func (s *helpScene) update(f *ui.Frame) {
	showKeyBar(f, scrollKeys, "back")
	_, area := f.Screen("How to play "+s.game.Title, pageWidth)
	s.page.Begin(f, area)
	for _, lesson := range s.game.Window.Lessons {
		s.showLesson(f, lesson)
	}
	s.page.End(f)
	if f.Pressed(input.Back | input.Confirm) {
		s.app.scenes.close(s)
	}
}

func (s *helpScene) showLesson(f *ui.Frame, lesson gamedef.Lesson) {
	const padding, iconGap = 10, 14
	textWidth := s.page.Rest.Dx() - 2*padding - iconSize - iconGap
	textHeight := (1 + len(sprites.Wrap(lesson.Text, textWidth))) * sprites.LineHeight
	box := s.page.Take(max(iconSize, textHeight) + 2*padding)
	f.Panel(box, f.Colors.Line)
	box = box.Inset(padding)
	iconColumn := sprites.CutLeft(&box, iconSize, iconGap)
	lesson.Icon(f.Painter, sprites.Around(sprites.Centre(iconColumn), iconSize, iconSize))
	box.Min.Y += (box.Dy() - textHeight) / 2
	titleLine := sprites.CutTop(&box, sprites.LineHeight, 0)
	f.Label(lesson.Title, titleLine, sprites.Style{Color: f.Colors.Accent, Bold: true})
	f.Paragraph(lesson.Text, box, sprites.Style{})
}
