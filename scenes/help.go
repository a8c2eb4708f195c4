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
}

func (s *helpScene) update(f *ui.Frame) {
	const width, heightWithoutRows, rowHeight = 660, 72, 52
	showKeyBar(f, nil, "back")
	lessons := s.game.Window.Lessons
	box := f.Dialog("How to play "+s.game.Title, width, heightWithoutRows+rowHeight*len(lessons))
	for _, lesson := range lessons {
		row := sprites.CutTop(&box, rowHeight, 0)
		iconColumn := sprites.CutLeft(&row, iconSize, 16)
		lesson.Icon(f.Painter, sprites.Around(sprites.Centre(iconColumn), iconSize, iconSize))
		titleLine := sprites.CutTop(&row, sprites.LineHeight+2, 0)
		f.Label(lesson.Title, titleLine, sprites.Style{Color: f.Colors.Accent, Bold: true})
		f.Paragraph(lesson.Text, row, sprites.Style{})
	}
	if f.Pressed(input.Back|input.Confirm) || f.Clicked(f.Area) {
		s.app.scenes.close(s)
	}
}
