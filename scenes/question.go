package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// answer is a button of a question.
type answer struct {
	label string
	// do is nil if the answer only closes the question.
	do func()
}

// questionScene asks the user to choose an answer. Escape closes it with none.
type questionScene struct {
	app         *app
	title, text string
	answers     []answer
	form        ui.Form
}

func (a *app) ask(title, text string, answers ...answer) {
	a.scenes.open(&questionScene{app: a, title: title, text: text, answers: answers})
}

func (s *questionScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "cancel")
	box := f.Dialog(s.title, 460, 164)
	buttons := sprites.CutBottom(&box, ui.RowHeight, 8)
	f.Paragraph(s.text, box, sprites.Style{Align: sprites.AlignCentre})
	s.form.Begin(f)
	for i, answer := range s.answers {
		if s.form.Button(answer.label, sprites.Column(buttons, i, len(s.answers), 8)) {
			s.app.scenes.close(s)
			if answer.do != nil {
				answer.do()
			}
			return
		}
	}
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}
