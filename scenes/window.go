// Package scenes is the window: the Ebitengine loop, the scene switcher, and a
// scene for each screen.
package scenes

import (
	"context"
	"fmt"
	"image"
	"io"
	"io/fs"
	"math"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/scenes/internal/devices"
	"github.com/botcade/botcade/sprites"
)

// Window is what every scene shares.
type Window struct {
	// Library is not used.
	//
	// Deprecated: the window carries the built-in maps and skins itself.
	Library struct{ Shipped fs.FS }
	// Skin came from the folder SkinName. If it is nil, the settings choose.
	Skin     *sprites.Skin
	SkinName string
	Settings *settings.Settings
	// Entries says how the players that are chosen on a set-up screen are run.
	Entries entry.Config
	// Seed, unless it is nil, replaces the random seed of the games chosen on the title screen.
	Seed *int64
	// Notice, unless it is nil, is shown at the start.
	Notice error
	// Finished is told of each game that reaches its end.
	Finished func(*game.Record) error
	// Log takes messages for the terminal.
	Log io.Writer
}

// Play opens the window on a game, or with no entrants on its set-up screen,
// and returns when the window is closed.
func (w Window) Play(ctx context.Context, series schedule.Series, entrants []*referee.Entrant) error {
	return w.show(ctx, func(a *app) error { return a.open(series, entrants) })
}

// Replay opens the window on a record.
func (w Window) Replay(ctx context.Context, playback *replay.Playback) error {
	return w.show(ctx, func(a *app) error {
		a.push(&replayScene{app: a, playback: playback})
		return nil
	})
}

// Menu opens the window on the title screen.
func (w Window) Menu(ctx context.Context) error {
	return w.show(ctx, func(a *app) error {
		a.toMenu()
		return nil
	})
}

var (
	startSize = image.Pt(960, 640)
	// Scenes are laid out in at least smallest pixels, and magnified once there is room for roomy.
	smallest = image.Pt(720, 480)
	roomy    = image.Pt(960, 540)

	launched = time.Now()
)

func (w Window) show(ctx context.Context, begin func(*app) error) error {
	a, err := newApp(w)
	if err != nil {
		return err
	}
	defer a.close()
	if err := begin(a); err != nil {
		return err
	}
	ebiten.SetWindowClosingHandled(canQuit)
	icon := sprites.NewRaster(image.Pt(48, 48))
	sprites.Painter{Canvas: icon, Skin: a.Skin}.Icon("pacman1", icon.Image.Rect, sprites.Plain)
	ebiten.SetWindowIcon([]image.Image{icon.Image})
	ebiten.SetWindowTitle("botcade")
	ebiten.SetWindowSize(startSize.X, startSize.Y)
	ebiten.SetWindowSizeLimits(smallest.X*2/3, smallest.Y*2/3, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	l := &loop{ctx: ctx, app: a, size: startSize}
	err = ebiten.RunGame(l)
	if err != nil && l.firstFrame.IsZero() {
		return fmt.Errorf("cannot open a window (%w); with no display, `botcade match` plays games without one", err)
	}
	if os.Getenv("BOTCADE_STATS") != "" {
		seconds := l.latest.time.Sub(l.settled.time).Seconds()
		fmt.Fprintf(a.Log, "first frame after %v; then %.1f updates and %.1f frames a second\n", l.firstFrame.Sub(launched).Round(time.Millisecond),
			float64(l.latest.ticks-l.settled.ticks)/seconds, float64(l.latest.frames-l.settled.frames)/seconds)
	}
	return err
}

// loop is the ebiten.Game.
type loop struct {
	ctx        context.Context
	app        *app
	devices    devices.Devices
	screen     screen
	size       image.Point
	firstFrame time.Time
	// settled is the frame from which rates are measured, once the shaders are compiled.
	settled, latest frameCount
}

type frameCount struct {
	time          time.Time
	ticks, frames int
}

func (l *loop) Update() error {
	if ebiten.IsWindowBeingClosed() {
		l.app.quit()
	}
	if l.ctx.Err() != nil || len(l.app.stack) == 0 {
		return ebiten.Termination
	}
	if l.app.update(l.devices.Poll(), l.size).Has(input.Fullscreen) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	return nil
}

func (l *loop) Draw(target *ebiten.Image) {
	if l.firstFrame.IsZero() {
		l.firstFrame = time.Now()
		go l.app.speaker.Open()
	}
	if l.latest.ticks != l.app.tick {
		l.latest = frameCount{time.Now(), l.app.tick, l.latest.frames + 1}
		if l.latest.frames <= 5 {
			l.settled = l.latest
		}
		l.screen.draw(target, &l.app.drawing)
	}
}

func (l *loop) Layout(width, height int) (int, int) {
	l.size = layoutSize(image.Pt(width, height), ebiten.Monitor().DeviceScaleFactor())
	return l.size.X, l.size.Y
}

// layoutSize returns the size in which to lay out a window. It prefers a whole
// number of the display's pixels for each of ours; Ebitengine keeps edges hard otherwise.
func layoutSize(window image.Point, density float64) image.Point {
	width, height := float64(max(1, window.X)), float64(max(1, window.Y))
	fit := func(size image.Point) float64 { return min(width/float64(size.X), height/float64(size.Y)) }
	scale := max(fit(roomy), min(1, fit(smallest)))
	if whole := math.Floor(scale*density) / density; whole >= 0.85*scale {
		scale = whole
	}
	return image.Pt(int(width/scale), int(height/scale))
}
