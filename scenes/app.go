package scenes

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/sound"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// scene is one screen.
type scene interface {
	// update runs one tick, and draws it.
	update(f *ui.Frame)
	// close ends what the scene started.
	close()
}

// app is the scene switcher. It knows nothing of Ebitengine.
type app struct {
	Window
	skins   wardrobe
	speaker sound.Speaker
	// switched is the tick at which the scene last changed.
	switched int
	stack    []scene
	drawing  sprites.List
	tick     int

	notice      string
	noticeUntil int
	// leaving counts the games whose programs are still being ended.
	leaving sync.WaitGroup
}

func newApp(w Window) (*app, error) {
	a := &app{Window: w}
	if a.Skin == nil {
		// A remembered skin that has gone is no reason not to start.
		if _, err := assets.Dir(a.Settings.Skin); err == nil {
			a.SkinName = a.Settings.Skin
		}
		var err error
		if a.Skin, _, err = assets.Skin(""); err != nil {
			return nil, err
		}
	}
	a.openWardrobe()
	if w.Skin == nil && a.SkinName != "" {
		a.wearSkin()
	}
	a.report(w.Notice)
	return a, nil
}

// open puts a game's set-up screen under it, for Stop to go back to. Pacman from the command line has none.
func (a *app) open(series schedule.Series, entrants []*referee.Entrant) error {
	if len(entrants) == 0 || faceOf(series.Game).hand != nil {
		a.push(newSetupScene(a, series, entrants))
	}
	if len(entrants) == 0 {
		return nil
	}
	return a.play(series, entrants)
}

func (a *app) push(s scene) { a.stack, a.switched = append(a.stack, s), a.tick }

// pop leaves the top scene. The window closes with the last.
func (a *app) pop() {
	top := len(a.stack) - 1
	a.stack[top].close()
	a.stack[top], a.stack, a.switched = nil, a.stack[:top], a.tick
}

// toMenu goes back to the title, or to an editor on the way, whose work it must not drop.
func (a *app) toMenu() {
	for ; len(a.stack) > 0; a.pop() {
		switch a.stack[len(a.stack)-1].(type) {
		case *titleScene, *editor:
			return
		}
	}
	a.push(newTitleScene(a))
}

// quit closes the window, unless an editor has work to ask about first.
func (a *app) quit() {
	for ; len(a.stack) > 0; a.pop() {
		if e, editing := a.stack[len(a.stack)-1].(*editor); editing && e.unsaved() {
			e.leave(a.quit)
			return
		}
	}
}

func (a *app) close() {
	for len(a.stack) > 0 {
		a.pop()
	}
	a.report(a.Settings.Save())
	a.leaving.Wait()
}

// update runs one tick, and returns the actions asked for by key or click.
func (a *app) update(in input.Input, size image.Point) input.Action {
	a.tick++
	a.drawing.Reset()
	f := &ui.Frame{Painter: sprites.Painter{Canvas: &a.drawing, Skin: a.Skin, Calm: a.Settings.ReduceMotion}, In: in, Area: image.Rectangle{Max: size}, Tick: a.tick}
	f.Fill(f.Area, f.Colors.Background)
	a.stack[len(a.stack)-1].update(f)
	a.obeyWindowKeys(f, size)
	if !a.Settings.Muted {
		a.speaker.Play(f.Cue, float64(a.Settings.Volume)/settings.MaxVolume)
	}
	if a.tick%30 == 0 {
		a.followSkin()
		a.report(a.Settings.Save())
	}
	if age := a.tick - a.switched; age < fadeTicks && a.switched > 0 && !f.Calm {
		f.Fill(f.Area, sprites.Fade(f.Colors.Background, 1-float64(age)/fadeTicks))
	}
	if a.tick < a.noticeUntil {
		f.Banner(a.notice, image.Pt(size.X/2, 24), 1)
	}
	return f.In.Pressed
}

const fadeTicks = 8

func (a *app) obeyWindowKeys(f *ui.Frame, size image.Point) {
	toggle := func(on *bool, what string, words map[bool]string) {
		*on = !*on
		a.notify(what + " " + words[*on])
	}
	switch {
	case f.Pressed(input.Screenshot):
		a.screenshot(size)
	case f.Pressed(input.Skin):
		a.switchSkin(1)
	case f.Pressed(input.Mute):
		toggle(&a.Settings.Muted, "Sound", map[bool]string{true: "off", false: "on"})
	case f.Pressed(input.Thoughts):
		toggle(&a.Settings.Thoughts, "Bots' marks and words are", map[bool]string{true: "shown", false: "hidden"})
	}
}

// notify shows a line for a few seconds.
func (a *app) notify(text string) { a.notice, a.noticeUntil = text, a.tick+180+2*len(text) }

// report shows an error, if there is one, and keeps it on the terminal.
func (a *app) report(err error) {
	if err != nil {
		a.notify(err.Error())
		fmt.Fprintln(a.Log, "botcade:", err)
	}
}

func (a *app) screenshot(size image.Point) {
	raster := sprites.NewRaster(size)
	a.drawing.Replay(raster)
	name := fmt.Sprintf("botcade-%s-%d.png", time.Now().Format("20060102-150405"), a.tick)
	var file bytes.Buffer
	err := png.Encode(&file, raster.Image)
	if err == nil {
		err = saveFile(name, file.Bytes(), false)
	}
	a.notify("Saved " + name)
	a.report(err)
}

// windowKeys are in every key bar. back words what Escape does, if anything.
func windowKeys(back string) []ui.Key {
	keys := []ui.Key{
		{Name: "F2", Does: "skin", Action: input.Skin}, {Name: "F3", Does: "sound", Action: input.Mute},
		{Name: "F11", Does: "full screen", Action: input.Fullscreen}, {Name: "F12", Does: "photo", Action: input.Screenshot},
	}
	if back != "" {
		keys = append(keys, ui.Key{Name: "Esc", Does: back, Action: input.Back})
	}
	return keys
}

// menuKeys are the key bar of a screen of widgets.
func menuKeys(back string) []ui.Key {
	return append([]ui.Key{{Name: "Arrows", Does: "move"}, {Name: "Enter", Does: "choose", Action: input.Confirm}}, windowKeys(back)...)
}
