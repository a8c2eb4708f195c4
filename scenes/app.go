package scenes

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/scenes/internal/input"
	"github.com/botcade/botcade/scenes/internal/ui"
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
	prefs   preferences
	stack   []scene
	drawing sprites.List
	tick    int

	notice      string
	noticeUntil int
	// leaving counts the games whose programs are still being ended.
	leaving sync.WaitGroup
}

func newApp(w Window) *app { return &app{Window: w, prefs: preferences{Fancy: true, Animation: true}} }

// preferences are the switches that outlast a game.
type preferences struct{ Fancy, Animation, Output, Evaluation bool }

// open puts a game's set-up screen under it, for Stop to go back to. Pacman from the command line has none.
func (a *app) open(series games.Series, entrants []*referee.Entrant) error {
	if len(entrants) == 0 || faceOf(series.Game).hand != nil {
		a.push(newSetupScene(a, series, entrants))
	}
	if len(entrants) == 0 {
		return nil
	}
	return a.play(series, entrants)
}

func (a *app) push(s scene) { a.stack = append(a.stack, s) }

// pop leaves the top scene. The window closes with the last.
func (a *app) pop() {
	top := len(a.stack) - 1
	a.stack[top].close()
	a.stack[top], a.stack = nil, a.stack[:top]
}

func (a *app) close() {
	for len(a.stack) > 0 {
		a.pop()
	}
	a.leaving.Wait()
}

// update runs one tick, and returns the actions asked for by key or click.
func (a *app) update(in input.Input, size image.Point) input.Action {
	a.tick++
	a.drawing.Reset()
	f := &ui.Frame{Painter: sprites.Painter{Canvas: &a.drawing, Skin: a.Skin}, In: in, Area: image.Rectangle{Max: size}, Tick: a.tick}
	f.Fill(f.Area, f.Colors.Background)
	a.stack[len(a.stack)-1].update(f)
	if f.Pressed(input.Screenshot) {
		a.screenshot(size)
	}
	if a.tick < a.noticeUntil {
		f.Banner(a.notice, image.Pt(size.X/2, 24), 1)
	}
	return f.In.Pressed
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
		err = os.WriteFile(name, file.Bytes(), 0o644)
	}
	a.notify("Saved " + name)
	a.report(err)
}

// windowKeys are in every key bar.
func windowKeys(back string) []ui.Key {
	return []ui.Key{{Name: "F11", Does: "full screen", Action: input.Fullscreen}, {Name: "F12", Does: "screenshot", Action: input.Screenshot}, {Name: "Esc", Does: back, Action: input.Back}}
}
