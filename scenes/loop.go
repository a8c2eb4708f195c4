package scenes

import (
	"context"
	"fmt"
	"image"
	"math"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/scenes/internal/devices"
	"github.com/botcade/botcade/scenes/internal/gpu"
	"github.com/botcade/botcade/sprites"
)

// canQuit is false in a browser, where there is nothing to go back to.
const canQuit = !devices.InBrowser

// loop connects the app to Ebitengine. It implements ebiten.Game.
type loop struct {
	ctx     context.Context
	app     *app
	devices devices.Devices
	canvas  *gpu.Canvas
	size    image.Point
	// drawnTick is the tick that is on the screen.
	drawnTick int
	stats     frameStats
}

// runLoop opens the window, and returns when it is closed.
func runLoop(ctx context.Context, a *app) error {
	ebiten.SetWindowClosingHandled(canQuit)
	ebiten.SetWindowIcon([]image.Image{windowIcon(a)})
	ebiten.SetWindowTitle("botcade")
	size := courseSize
	// With no display there is no monitor, and RunGame says so.
	if monitor := ebiten.Monitor(); monitor != nil {
		size = startSize(image.Pt(monitor.Size()))
	}
	ebiten.SetWindowSize(size.X, size.Y)
	const noLimit = -1
	ebiten.SetWindowSizeLimits(smallestWindow.X, smallestWindow.Y, noLimit, noLimit)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// A frame with no new tick keeps the old picture, which saves drawing it again.
	ebiten.SetScreenClearedEveryFrame(false)

	l := &loop{ctx: ctx, app: a, canvas: gpu.NewCanvas(), size: layoutSize(size, 1)}
	if devices.InBrowser {
		a.chooseFile = l.devices.ChooseFile
		a.frame.AskText = devices.AskText
	}
	err := ebiten.RunGame(l)
	if err != nil && !l.stats.started() {
		return fmt.Errorf("cannot open a window (%w); with no display, `botcade match` plays games without one", err)
	}
	if os.Getenv("BOTCADE_STATS") != "" {
		fmt.Fprintln(a.log, l.stats.summary())
	}
	return err
}

// windowIcon is the first icon of the first game.
func windowIcon(a *app) image.Image {
	raster := sprites.NewRaster(image.Pt(iconSize, iconSize))
	drawIcon := a.games[0].Window.Icons[0]
	drawIcon(sprites.Painter{Canvas: raster, Skin: a.skins.skin}, raster.Image.Rect)
	return raster.Image
}

func (l *loop) Update() error {
	if ebiten.IsWindowBeingClosed() {
		l.app.quit()
		l.app.switchScenes()
	}
	if l.ctx.Err() != nil || l.app.scenes.empty() {
		return ebiten.Termination
	}
	l.app.inBackground = !ebiten.IsFocused()
	l.app.update(l.devices.Poll(l.app.prefs.Keys), l.size)
	l.devices.GuardPage(l.app.hasGameAtStake())
	if l.app.frame.Pressed(input.Fullscreen) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	return nil
}

func (l *loop) Draw(screen *ebiten.Image) {
	if !l.stats.started() {
		l.stats.start()
		// Looking for a sound device is slow, so it waits until the window is up.
		go l.app.speaker.Open()
	}
	if l.drawnTick != l.app.tick {
		l.drawnTick = l.app.tick
		l.stats.countFrame(l.app.tick)
		l.canvas.Draw(screen, &l.app.drawing)
	}
}

// DrawFinalScreen implements ebiten.FinalScreenDrawer. The picture is opaque, and copying it is faster than blending.
func (*loop) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, placement ebiten.GeoM) {
	scale := placement.Element(0, 0)
	if scale != math.Floor(scale) {
		ebiten.DefaultDrawFinalScreen(screen, picture, placement)
		return
	}
	screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: placement, Blend: ebiten.BlendCopy})
}

func (l *loop) Layout(width, height int) (int, int) {
	l.size = layoutSize(image.Pt(width, height), ebiten.Monitor().DeviceScaleFactor())
	return l.size.X, l.size.Y
}
