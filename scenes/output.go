package scenes

import (
	"fmt"
	"image"
	"image/color"

	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// outputPanes show the bots' standard output above their standard error.
type outputPanes struct {
	stdout, stderr ui.Pane
	// logged counts the decisions that have been added to the panes.
	logged int
}

func (o *outputPanes) show(f *ui.Frame, live *liveGame, area image.Rectangle) {
	for o.logged < len(live.shown) {
		o.add(f, live, o.logged)
		o.logged++
	}
	// The game on the left has a margin of its own.
	const margin = 8
	area = area.Inset(margin)
	area.Min.X -= margin
	upper := sprites.CutTop(&area, (area.Dy()-ui.RowGap)/2, ui.RowGap)
	o.stdout.Show(f, "Standard output", upper)
	o.stderr.Show(f, "Standard error", area)
}

// add logs the decision that has some index.
func (o *outputPanes) add(f *ui.Frame, live *liveGame, index int) {
	d := live.shown[index]
	player := live.fixture.Seated(d.Seat)
	if player.IsHuman() {
		return
	}
	title := fmt.Sprintf("%d. %s, %.0f ms", index+1, player.Name, d.Took.Seconds()*1000)
	titleColor := seatColor(f, live.picture, d.Seat)
	o.stdout.Add(title, titleColor)
	if d.Output != "" {
		o.stdout.Add(d.Output, f.Colors.Text)
	} else {
		o.stdout.Add(d.Move, f.Colors.Text)
	}
	o.stdout.Add(d.Warning, f.Colors.Accent)
	if d.Fault != nil {
		o.stdout.Add(d.Fault.Message, f.Colors.Bad)
	}
	if d.Debug != "" {
		o.stderr.Add(title, titleColor)
		o.stderr.Add(d.Debug, f.Colors.Text)
	}
}

// seatColor returns the colour for a player's name. A badge in an empty rectangle draws nothing.
func seatColor(f *ui.Frame, picture sprites.Picture, seat int) color.NRGBA {
	return picture.Badge(f.Painter, seat, image.Rectangle{})
}
