package scenes

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

var pickerKeys = append([]ui.Key{{Name: "A-Z", Does: "jump"}}, menuKeys...)

// pickerRowHeight is less for a mouse, so that more of a large folder shows.
func pickerRowHeight(f *ui.Frame) int {
	if f.ByTouch() || f.Small() {
		return ui.RowHeight
	}
	return 24
}

// pickerRow is one thing that can be picked.
type pickerRow struct {
	label, detail string
	// value is what picking the row gives. For a folder it is the path to go into.
	value    string
	isFolder bool
}

// pickerScene is what "Browse" opens: a list of built-in choices, and then the files of a folder.
type pickerScene struct {
	app     *app
	title   string
	builtIn []pickerRow
	onPick  func(value string)

	// dir is the folder that shows. It is empty where there are no files, as in a browser.
	dir      string
	rows     []pickerRow
	selected int
	scroller ui.Scroller
}

// newPickerScene starts at current, which is a file's path or the value of a built-in row.
func newPickerScene(a *app, title string, builtIn []pickerRow, current string, onPick func(string)) *pickerScene {
	s := &pickerScene{app: a, title: title, builtIn: builtIn, onPick: onPick, rows: builtIn}
	dir := "."
	if _, err := os.Stat(current); err == nil {
		dir = filepath.Dir(current)
	}
	// A browser has no folders, so there the built-in rows are all that there is.
	if a.chooseFile == nil {
		a.report(s.enter(dir))
	}
	if len(s.rows) == 0 {
		s.rows = []pickerRow{{label: separator, detail: "folder", value: separator, isFolder: true}}
	}
	s.selected = 0
	for i, row := range builtIn {
		if row.value == current {
			s.selected = i
		}
	}
	return s
}

// enter shows a folder. If that cannot be read, the user can still go up from it.
func (s *pickerScene) enter(dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	contents, err := listFolder(dir)
	up := pickerRow{label: ".." + separator, detail: "up from " + dir, value: filepath.Dir(dir), isFolder: true}
	s.dir = dir
	s.rows = slices.Concat(s.builtIn, []pickerRow{up}, contents)
	s.selected = len(s.builtIn)
	s.scroller.First = 0
	return err
}

func (s *pickerScene) update(f *ui.Frame) {
	showKeyBar(f, pickerKeys, "cancel")
	_, box := f.Screen(s.title, pageWidth)
	f.Panel(box, f.Colors.Line)
	box = box.Inset(4)
	s.followKeys(f, box.Dy()/pickerRowHeight(f))
	clicked := s.showRows(f, box)

	row := s.rows[s.selected]
	chosen := clicked || f.Pressed(input.Confirm)
	switch {
	case f.Pressed(input.Back):
		s.app.scenes.close(s)
	case f.In.Dropped != "":
		s.pick(f.In.Dropped)
	case chosen && row.isFolder:
		s.app.report(s.enter(row.value))
	case chosen:
		s.pick(row.value)
	}
}

func (s *pickerScene) pick(value string) {
	// Closing comes first, or it would also close a scene that onPick opens.
	s.app.scenes.close(s)
	s.onPick(value)
}

func (s *pickerScene) followKeys(f *ui.Frame, visibleRows int) {
	// A letter jumps to a row here, so it is no shortcut.
	f.Consume(f.In.Typed)
	before := s.selected
	s.selected = ui.Clamp(s.selected+f.In.Pressed.Offset().Y, 0, len(s.rows)-1)
	if f.In.Text != "" {
		s.jumpTo(f.In.Text)
	}
	if s.selected != before || f.Pressed(input.Confirm) {
		s.scroller.Reveal(s.selected, visibleRows)
	}
}

// jumpTo selects the next row that starts with what was typed.
func (s *pickerScene) jumpTo(typed string) {
	for step := 1; step <= len(s.rows); step++ {
		i := (s.selected + step) % len(s.rows)
		if strings.HasPrefix(strings.ToLower(s.rows[i].label), strings.ToLower(typed)) {
			s.selected = i
			return
		}
	}
}

// showRows draws the rows that fit, and reports whether one was clicked. That one is then the selected row.
func (s *pickerScene) showRows(f *ui.Frame, box image.Rectangle) (clicked bool) {
	first, end := s.scroller.Scroll(f, &box, len(s.rows), pickerRowHeight(f))
	s.selected = ui.Clamp(s.selected, first, end-1)
	for i := first; i < end; i++ {
		line := sprites.CutTop(&box, pickerRowHeight(f), 0)
		if f.PointsAt(line) {
			s.selected = i
		}
		if f.Clicked(line) {
			s.selected = i
			clicked = true
		}
		s.drawRow(f, i, line)
	}
	return clicked
}

func (s *pickerScene) drawRow(f *ui.Frame, i int, line image.Rectangle) {
	const narrowestLabel, widestLabel = 110, 300
	if i == s.selected {
		f.Fill(line, f.Colors.Line)
	}
	var style sprites.Style
	if i < len(s.builtIn) {
		style.Color = f.Colors.Accent
	}
	row := s.rows[i]
	line.Min.X += 6
	labelWidth := ui.Clamp(sprites.TextWidth(row.label), narrowestLabel, widestLabel)
	f.Label(row.label, sprites.CutLeft(&line, labelWidth, 8), style)
	f.Label(row.detail, line, sprites.Style{Color: f.Colors.Dim})
}
