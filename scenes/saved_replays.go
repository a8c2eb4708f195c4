package scenes

import (
	"image"
	"strings"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// savedReplaysScene lists the user's latest games, and those that are kept for good.
type savedReplaysScene struct {
	savedList
	app *app
}

func (s *savedReplaysScene) update(f *ui.Frame) {
	a := s.app
	showKeyBar(f, menuKeys, "back")
	s.refresh(a, f, saves.Recent, saves.Replays)
	_, area := f.Screen("Replays", pageWidth)
	s.page.Begin(f, area)
	for _, item := range s.items {
		detail := "kept"
		if item.Kind == saves.Recent {
			detail = "recent"
		}
		if s.showItem(f, item, detail, func(box image.Rectangle) { s.drawIcon(f, item, box) }) {
			s.askAbout(item)
		}
	}
	if s.page.Button("Import a replay", s.page.Row()) {
		a.askForImport([]string{recordExtension})
	}
	s.page.Text("Your latest games show here. Keep one, and it stays for good.",
		sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	s.page.End(f)

	if f.In.Dropped != "" {
		a.importPath(f.In.Dropped)
	}
	if f.Pressed(input.Back) {
		a.scenes.close(s)
	}
}

// drawIcon knows the game by the replay's name, because reading every record would be slow.
func (s *savedReplaysScene) drawIcon(f *ui.Frame, item saves.Item, box image.Rectangle) {
	icon := drawPromptIcon
	for _, g := range s.app.games {
		if strings.Contains(strings.ToLower(item.Name), g.Name) {
			icon = g.Window.Icons[0]
		}
	}
	icon(f.Painter, sprites.Around(sprites.Centre(box), iconSize, iconSize))
}

func (s *savedReplaysScene) askAbout(item saves.Item) {
	a := s.app
	answers := []answer{{label: "Watch", do: func() { a.report(s.watch(item)) }}}
	if item.Kind == saves.Recent {
		answers = append(answers, answer{label: "Keep", do: func() { a.report(s.keep(item)) }})
	}
	a.ask("Replay", stemOf(item.Name), append(answers, a.exportAndDelete(item)...)...)
}

func (s *savedReplaysScene) watch(item saves.Item) error {
	data, err := s.app.saves.Read(item.Kind, item.Name)
	if err != nil {
		return err
	}
	playback, err := openRecord(data)
	if err != nil {
		return err
	}
	s.app.scenes.open(newReplayScene(s.app, playback))
	return nil
}

func (s *savedReplaysScene) keep(item saves.Item) error {
	store := s.app.saves
	data, err := store.Read(item.Kind, item.Name)
	if err != nil {
		return err
	}
	if _, err := store.Add(saves.Replays, item.Name, data); err != nil {
		return err
	}
	return store.Delete(item.Kind, item.Name)
}
