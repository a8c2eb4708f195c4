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

func (*questionScene) dialog() {}

func (s *questionScene) update(f *ui.Frame) {
	const widest, narrowestButton = 460, 100
	showKeyBar(f, menuKeys, "cancel")
	width := f.DialogWidth(widest)
	columns := min(len(s.answers), width/narrowestButton)
	rows := (len(s.answers) + columns - 1) / columns
	buttonsHeight := rows*(ui.RowHeight+ui.RowGap) - ui.RowGap
	textHeight := len(sprites.Wrap(s.text, width)) * sprites.LineHeight

	box := f.Dialog(s.title, width, textHeight+2*ui.RowGap+buttonsHeight)
	buttons := sprites.CutBottom(&box, buttonsHeight, 0)
	f.Paragraph(s.text, box, sprites.Style{Align: sprites.AlignCentre})
	s.form.Begin(f)
	for i, answer := range s.answers {
		row := i / columns
		inRow := min(columns, len(s.answers)-row*columns)
		if s.form.Button(answer.label, sprites.Column(ui.Row(buttons, row, rows), i%columns, inRow, ui.RowGap)) {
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
