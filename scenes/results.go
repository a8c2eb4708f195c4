package scenes

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// results is the dialog at the end of any game.
type results struct {
	form ui.Form
	age  int
}

func (r *results) update(f *ui.Frame, t *table, restart func()) {
	const rowHeight = 44
	players := t.record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })
	why := t.picture.Ending()
	box := f.Dialog(headline(players), 480, 120+rowHeight*len(players)+sprites.LineHeight*min(3, len(sprites.Wrap(why, 448))))
	buttons := sprites.CutBottom(&box, ui.RowHeight, 0)
	if r.age++; r.age == 1 {
		f.Sound(sprites.Fanfare)
	}
	for i, x := range [...]int{box.Min.X + 20, box.Max.X - 20} {
		f.Sparks(image.Pt(x, box.Min.Y-24), 72, float64(r.age+20*i)/50, f.Colors.Seats[i])
	}
	for _, p := range players {
		row := sprites.CutTop(&box, rowHeight-4, 4)
		f.Fill(row, f.Colors.Background)
		row = row.Inset(4)
		if len(players) > 1 {
			f.Label(sprites.Ordinal(p.Rank), sprites.CutLeft(&row, 48, 4), sprites.Style{Scale: 2, Align: sprites.AlignCentre, Color: f.Colors.Dim})
		}
		ink := t.picture.Badge(f.Painter, p.Seat, sprites.CutLeft(&row, 32, 12))
		f.Label(strconv.Itoa(p.Score), sprites.CutRight(&row, 84, 8), sprites.Style{Scale: 2, Align: sprites.AlignRight, Bold: true})
		if p.Faults > 0 {
			f.Label(sprites.Count(p.Faults, "fault"), sprites.CutRight(&row, 60, 4), sprites.Style{Color: f.Colors.Bad, Align: sprites.AlignRight})
		}
		f.Label(p.Name, row, sprites.Style{Color: ink, Scale: 2})
	}
	f.Paragraph(why, box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	r.form.Begin(f)
	if r.form.Button("Rematch", sprites.Column(buttons, 0, 3, 8)) {
		t.series = t.series.Next()
		restart()
		return
	}
	if r.form.Button("Watch the replay", sprites.Column(buttons, 1, 3, 8)) {
		t.app.push(&replayScene{app: t.app, playback: replay.New(t.series.Game, t.record)})
	}
	if r.form.Button("Menu", sprites.Column(buttons, 2, 3, 8)) {
		t.app.toMenu()
	}
}

// headline takes the players by rank.
func headline(players []game.PlayerResult) string {
	switch {
	case len(players) == 1:
		return "Time's up!"
	case players[1].Rank == 1:
		return "A draw!"
	default:
		return sprites.Shorten(players[0].Name, 170) + " wins!"
	}
}
