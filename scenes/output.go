package scenes

import (
	"cmp"
	"fmt"
	"image"

	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// outputPanes show the players' standard output above their standard error.
type outputPanes struct {
	out, errs ui.Pane
	// logged counts the decisions that are in the panes.
	logged int
}

func (o *outputPanes) update(f *ui.Frame, t *table, area image.Rectangle) {
	for ; o.logged < len(t.shown); o.logged++ {
		d, player := t.shown[o.logged], t.fixture.Seated(t.shown[o.logged].Seat)
		if player.IsHuman() {
			continue
		}
		ink := t.picture.Badge(f.Painter, d.Seat, image.Rectangle{})
		title := fmt.Sprintf("%d. %s, %.0f ms", o.logged+1, player.Name, d.Took.Seconds()*1000)
		o.out.Add(title, ink)
		o.out.Add(cmp.Or(d.Output, d.Move), f.Colors.Text)
		o.out.Add(d.Warning, f.Colors.Accent)
		if d.Fault != nil {
			o.out.Add(d.Fault.Message, f.Colors.Bad)
		}
		if d.Debug != "" {
			o.errs.Add(title, ink)
			o.errs.Add(d.Debug, f.Colors.Text)
		}
	}
	area = area.Inset(8)
	area.Min.X -= 8
	o.out.Show(f, "Standard output", sprites.CutTop(&area, area.Dy()/2-2, 4))
	o.errs.Show(f, "Standard error", area)
}
