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

// show takes its room from the side or the bottom of an area.
func (o *outputPanes) show(f *ui.Frame, live *liveGame, area *image.Rectangle) {
	for o.logged < len(live.shown) {
		o.add(f, live, o.logged)
		o.logged++
	}
	var stdout, stderr image.Rectangle
	if f.Upright() {
		stdout, stderr = ui.Halves(sprites.CutBottom(area, area.Dy()/5, 0).Inset(ui.RowGap))
	} else {
		side := sprites.CutRight(area, area.Dx()*2/7, 0).Inset(ui.RowGap)
		stdout = ui.Row(side, 0, 2)
		stderr = ui.Row(side, 1, 2)
	}
	o.stdout.Show(f, "Standard output", stdout)
	o.stderr.Show(f, "Standard error", stderr)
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
