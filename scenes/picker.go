package scenes

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// offer is a row of the picker. A value that ends in a separator is a folder to go into.
type offer struct{ label, detail, value string }

const separator = string(filepath.Separator)

// picker is Browse: built-in choices, and then the files of a folder.
type picker struct {
	app      *app
	title    string
	builtIn  []offer
	choose   func(string)
	dir      string
	rows     []offer
	selected int
	scroller ui.Scroller
}

func newPicker(a *app, title string, builtIn []offer, current string, choose func(string)) *picker {
	p := &picker{app: a, title: title, builtIn: builtIn, choose: choose}
	if _, err := os.Stat(current); err == nil {
		p.enter(filepath.Dir(current))
	} else {
		p.enter(".")
	}
	p.selected = max(0, slices.IndexFunc(builtIn, func(o offer) bool { return o.value == current }))
	return p
}

func (*picker) close() {}

func (p *picker) enter(dir string) {
	p.rows, p.selected = slices.Clone(p.builtIn), len(p.builtIn)
	dir, _ = filepath.Abs(dir)
	entries, err := os.ReadDir(dir)
	if err != nil && p.dir == "" {
		return // A browser has no files.
	}
	p.dir = dir
	p.app.report(err)
	var folders, files []offer
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || strings.HasPrefix(entry.Name(), "."):
		case info.IsDir():
			folders = append(folders, offer{entry.Name() + separator, "folder", path + separator})
		default:
			files = append(files, offer{entry.Name(), "file", relative(path)})
		}
	}
	p.rows = slices.Concat(p.rows, []offer{{".." + separator, "up from " + dir, filepath.Dir(dir) + separator}}, folders, files)
}

// relative shortens a path inside the working folder, but keeps it from reading as a bot's name.
func relative(path string) string {
	here, _ := os.Getwd()
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return "." + separator + short
	}
	return path
}

func (p *picker) update(f *ui.Frame) {
	const rowHeight = 22
	f.KeyBar(append([]ui.Key{{Name: "Up/Down", Does: "move"}, {Name: "A-Z", Does: "jump"}, {Name: "Enter", Does: "choose", Action: input.Confirm}}, windowKeys("cancel")...)...)
	box := f.Dialog(p.title, 640, 560)
	f.In.Pressed &^= f.In.Typed
	before := p.selected
	p.selected = min(len(p.rows)-1, max(0, p.selected+f.In.Pressed.Offset().Y))
	p.jumpTo(f.In.Text)
	if p.selected != before || f.Pressed(input.Confirm) {
		p.scroller.Reveal(p.selected, box.Dy()/rowHeight)
	}
	first, end := p.scroller.Scroll(f, &box, len(p.rows), rowHeight)
	p.selected = min(end-1, max(first, p.selected))
	chosen := f.Pressed(input.Confirm)
	for i := first; i < end; i++ {
		row := sprites.CutTop(&box, rowHeight, 0)
		if f.Hovers(row) && (f.In.Moved || f.In.Click) {
			p.selected, chosen = i, chosen || f.In.Click
		}
		if i == p.selected {
			f.Fill(row, f.Colors.Line)
		}
		style := sprites.Style{}
		if i < len(p.builtIn) {
			style.Color = f.Colors.Accent
		}
		row.Min.X += 6
		f.Label(p.rows[i].label, sprites.CutLeft(&row, max(180, min(400, sprites.TextWidth(p.rows[i].label))), 8), style)
		f.Label(p.rows[i].detail, row, sprites.Style{Color: f.Colors.Dim})
	}
	switch value := cmp.Or(f.In.Dropped, p.rows[p.selected].value); {
	case f.Pressed(input.Back):
		p.app.pop()
	case chosen && strings.HasSuffix(value, separator):
		p.enter(value)
		p.scroller.First = 0
	case chosen || f.In.Dropped != "":
		p.choose(value)
		p.app.pop()
	}
}

// jumpTo selects the next row that starts with what was typed.
func (p *picker) jumpTo(typed string) {
	for step := 1; typed != "" && step <= len(p.rows); step++ {
		if i := (p.selected + step) % len(p.rows); strings.HasPrefix(strings.ToLower(p.rows[i].label), strings.ToLower(typed)) {
			p.selected = i
			return
		}
	}
}
