package scenes

import (
	"fmt"
	"image"
	"io"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/sound"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/devices"
	"github.com/botcade/botcade/sprites"
)

const (
	ticksPerSecond = 60
	// fadeTicks is how long a new scene takes to appear.
	fadeTicks = 8
	// Every diskTicks the skin's folder is looked at.
	diskTicks = ticksPerSecond / 2
	// drawnSeeds keeps a drawn seed short enough to type again.
	drawnSeeds = 1_000_000
)

// app is what the scenes share. It runs one tick at a time, and knows nothing of Ebitengine.
type app struct {
	games    []*gamedef.Game
	prefs    *settings.Settings
	saves    saves.Store
	entries  entry.Config
	seed     *int64
	finished func(*game.Record) error
	log      io.Writer

	// savesInMemory is set if there is no place for saves that outlasts the window.
	savesInMemory bool
	// chooseFile opens a browser's file chooser. It is nil where files have paths, and a picker lists them.
	chooseFile func(accept string)
	// copyText and now are the clipboard and the calendar, for the daily challenge.
	copyText func(text string) <-chan error
	now      func() time.Time

	// watch is nil unless the players are built again after each save.
	watch *watchScene

	scenes  switcher
	skins   skinList
	speaker sound.Speaker
	// inBackground is set while the user is in another window.
	inBackground bool
	// countingDown is set if the last tick showed the countdown of a real-time game.
	countingDown bool

	tick int
	// switchedAt is the tick in which the scene last changed. It is 0 if that scene does not fade in.
	switchedAt int
	// frame is the latest tick's input, and drawing what was drawn in it.
	frame   ui.Frame
	drawing sprites.List

	notice                   string
	noticeSince, noticeUntil int
	// stopping counts the games whose programs are still being ended.
	stopping sync.WaitGroup
}

func newApp(w Window) (*app, error) {
	a := &app{
		games:    catalog.All(),
		prefs:    w.Settings,
		saves:    w.Saves,
		entries:  w.Entries,
		seed:     w.Seed,
		finished: w.Finished,
		log:      w.Log,
		copyText: devices.Copy,
		now:      time.Now,
	}
	if a.prefs == nil {
		a.prefs = settings.Default()
	}
	if a.saves == nil {
		a.saves = saves.InMemory()
		a.savesInMemory = true
	}
	if a.log == nil {
		a.log = io.Discard
	}
	for _, g := range a.games {
		if err := g.Window.Check(g); err != nil {
			return nil, err
		}
	}
	if err := a.chooseFirstSkin(w.Skin, w.SkinName); err != nil {
		return nil, err
	}
	a.report(w.Notice)
	return a, nil
}

func (a *app) inBrowser() bool {
	return a.chooseFile != nil
}

// close ends every scene, and waits until the bots' programs have gone.
func (a *app) close() {
	a.scenes.closeAll()
	a.scenes.apply()
	a.report(a.prefs.SaveAgain())
	a.stopping.Wait()
}

// update runs one tick.
func (a *app) update(in input.Input, size image.Point) {
	a.tick++
	a.drawing.Reset()
	f := &a.frame
	f.Begin(sprites.Painter{Canvas: &a.drawing, Skin: a.skins.skin, Calm: a.prefs.ReduceMotion}, in, size)
	f.Fill(f.Window, f.Colors.Background)
	if behind := a.scenes.behindDialog(); behind != nil {
		behind.update(f.Behind())
	}
	a.scenes.top().update(f)
	if in.Opened != nil {
		a.report(a.importOpened(in.Opened))
	}
	a.report(in.Err)
	a.switchScenes()
	if a.watch != nil && !a.scenes.empty() {
		a.watch.takeEvent()
		a.switchScenes()
	}

	a.obeyWindowKeys(f, size)
	a.playSounds(f)
	// A browser's tab may be gone in the next tick, so a change is saved at once.
	if in.MayEdit() {
		a.report(a.prefs.Save())
	}
	if a.tick%diskTicks == 0 {
		a.reloadSkinIfChanged()
	}
	if a.fading() && !f.Calm {
		progress := float64(a.tick-a.switchedAt) / fadeTicks
		f.Fill(f.Area, sprites.Fade(f.Colors.Background, 1-progress))
	}
	if a.tick < a.noticeUntil {
		f.Banner(a.notice, image.Pt(size.X/2, ui.Margin), 1)
	}
}

// switchScenes makes the changes of scene that were asked for. It is never called during a scene's update.
func (a *app) switchScenes() {
	hadDialog := !a.scenes.empty() && isDialog(a.scenes.top())
	screenBefore := a.scenes.screen()
	if a.scenes.apply() {
		a.frame.ForgetPress()
		a.switchedAt = a.tick
		// A dialog comes and goes over a scene that stays, so nothing fades.
		if a.scenes.empty() || hadDialog || isDialog(a.scenes.top()) {
			a.switchedAt = 0
		}
		if screenBefore != nil && a.scenes.screen() != screenBefore && a.tick > a.noticeSince {
			// An older notice was about the screen that has just been left.
			a.noticeUntil = 0
		}
	}
}

func (a *app) fading() bool {
	return a.switchedAt > 0 && a.tick-a.switchedAt < fadeTicks
}

// bannerPlace is where a banner hangs over a game. That is below the middle, where a camera keeps its subject.
func bannerPlace(area image.Rectangle) image.Point {
	return image.Pt(sprites.Centre(area).X, area.Min.Y+area.Dy()*2/3)
}

// notify shows a line for three seconds, and a long one for longer.
func (a *app) notify(text string) {
	const ticksPerLetter = 2
	a.frame.Sound(sprites.Notice)
	a.notice = text
	a.noticeSince = a.tick
	a.noticeUntil = a.tick + 3*ticksPerSecond + ticksPerLetter*len(text)
}

// report shows an error, if there is one, and also prints it on the terminal, where it stays.
func (a *app) report(err error) {
	if err != nil {
		a.notify(err.Error())
		a.frame.Sound(sprites.Refuse)
		a.logError(err)
	}
}

func (a *app) logError(err error) {
	fmt.Fprintln(a.log, "botcade:", err)
}

func (a *app) drawSeed() int64 {
	if a.seed != nil {
		return *a.seed
	}
	return rand.Int64N(drawnSeeds)
}
