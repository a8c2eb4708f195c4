package scenes

import (
	"image"

	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// savedList is what the screens of saved maps and of replays share.
type savedList struct {
	page  ui.Page
	items []saves.Item
	// lastTick is the tick in which the list was last on top. It is cleared to have the items listed again.
	lastTick int
}

// refresh lists the items of some kinds again if another screen may have changed them, and reports whether it did.
func (l *savedList) refresh(a *app, f *ui.Frame, kinds ...saves.Kind) bool {
	if f.Covered {
		return false
	}
	isFresh := l.lastTick > 0 && f.Tick == l.lastTick+1
	l.lastTick = f.Tick
	if isFresh {
		return false
	}
	l.items = nil
	for _, kind := range kinds {
		items, err := a.saves.List(kind)
		a.report(err)
		l.items = append(l.items, items...)
	}
	return true
}

func (l *savedList) imported(saves.Item) {
	l.lastTick = 0
}

// showItem shows a row, whose picture drawIcon paints. It reports whether the row was pressed.
func (l *savedList) showItem(f *ui.Frame, item saves.Item, detail string, drawIcon func(image.Rectangle)) bool {
	const height, iconWidth = 60, 96
	row := l.page.Take(height)
	pressed, focused := l.page.Area(row)
	if !l.page.Shows(row) {
		return pressed
	}
	f.Card(row, false, focused)
	row = row.Inset(6)
	drawIcon(sprites.CutLeft(&row, iconWidth, 10))
	row = sprites.Around(sprites.Centre(row), row.Dx(), 2*sprites.LineHeight)
	f.Label(stemOf(item.Name), sprites.CutTop(&row, sprites.LineHeight, 0), sprites.Style{Bold: true})
	f.Label(detail+" · "+item.Saved.Local().Format("2 Jan 2006, 15:04"), row, sprites.Style{Color: f.Colors.Dim})
	return pressed
}

// exportAndDelete returns the answers that every saved item has.
func (a *app) exportAndDelete(item saves.Item) []answer {
	remove := func() { a.report(a.saves.Delete(item.Kind, item.Name)) }
	askToRemove := func() {
		a.ask("Delete it?", stemOf(item.Name)+" will be gone for good.",
			answer{label: "Keep it"}, answer{label: "Delete", do: remove})
	}
	return []answer{
		{label: "Export", do: func() { a.exportItem(item) }},
		{label: "Delete", do: askToRemove},
		{label: "Cancel"},
	}
}
