package scenes

import (
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

type answer struct {
	label string
	do    func()
}

// question is a dialog. Escape takes no answer at all.
type question struct {
	app         *app
	title, text string
	answers     []answer
	form        ui.Form
}

func (a *app) ask(title, text string, answers ...answer) {
	a.push(&question{app: a, title: title, text: text, answers: answers})
}

func (*question) close() {}

func (q *question) update(f *ui.Frame) {
	f.KeyBar(menuKeys("cancel")...)
	box := f.Dialog(q.title, 460, 164)
	buttons := sprites.CutBottom(&box, ui.RowHeight, 8)
	f.Paragraph(q.text, box, sprites.Style{Align: sprites.AlignCentre})
	q.form.Begin(f)
	for i, a := range q.answers {
		if q.form.Button(a.label, sprites.Column(buttons, i, len(q.answers), 8)) {
			q.app.pop()
			a.do()
			return
		}
	}
	if f.Pressed(input.Back) {
		q.app.pop()
	}
}
