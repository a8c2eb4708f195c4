package scenes

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/scenes/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// results is the dialog at the end of any game.
type results struct {
	form ui.Form
}

func (r *results) update(f *ui.Frame, t *table, restart func()) {
	const rowHeight = 44
	players := t.record.Result().Players
	slices.SortStableFunc(players, func(a, b game.PlayerResult) int { return cmp.Compare(a.Rank, b.Rank) })
	why := t.picture.Ending()
	box := f.Dialog(headline(players), 480, 120+rowHeight*len(players)+sprites.LineHeight*min(3, len(sprites.Wrap(why, 448))))
	buttons := sprites.CutBottom(&box, ui.RowHeight, 0)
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
	if r.form.Button("Rematch", sprites.Column(buttons, 0, 2, 8)) {
		t.series = t.series.Next()
		restart()
	} else if r.form.Button("Leave", sprites.Column(buttons, 1, 2, 8)) {
		t.app.pop()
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
