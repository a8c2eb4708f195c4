package scenes

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// fileTimeFormat is how the date and time are written in the name of a file.
const fileTimeFormat = "20060102-150405"

var (
	chooseKey  = ui.Key{Name: "Enter", Does: "choose", Action: input.Confirm}
	restartKey = ui.Key{Name: "R", Does: "restart", Action: input.Restart}

	// menuKeys are for a screen of widgets.
	menuKeys = []ui.Key{{Name: "Arrows", Does: "move"}, chooseKey}
	// windowKeys work on every screen.
	windowKeys = []ui.Key{
		{Name: "F2", Does: "skin", Action: input.Skin},
		{Name: "F3", Does: "sound", Action: input.Mute},
		{Name: "F11", Does: "full screen", Action: input.Fullscreen},
		{Name: "F12", Does: "photo", Action: input.Screenshot},
	}
)

// showKeyBar shows a scene's own keys, and then those of the window. escapeDoes is empty if Escape does nothing.
func showKeyBar(f *ui.Frame, own []ui.Key, escapeDoes string) {
	keys := slices.Concat(own, windowKeys)
	if escapeDoes != "" {
		keys = append(keys, ui.Key{Name: "Esc", Does: escapeDoes, Action: input.Back})
	}
	f.KeyBar(keys...)
}

// obeyWindowKeys handles the keys that work on every screen. Only full screen is left to the loop.
func (a *app) obeyWindowKeys(f *ui.Frame, size image.Point) {
	switch {
	case f.Pressed(input.Screenshot):
		a.report(a.saveScreenshot(size))
	case f.Pressed(input.Skin):
		a.switchSkin(1)
	case f.Pressed(input.Mute):
		a.toggleSound()
	case f.Pressed(input.Thoughts):
		a.toggleThoughts()
	}
}

func (a *app) toggleSound() {
	a.prefs.Muted = !a.prefs.Muted
	if a.prefs.Muted {
		a.notify("Sound off")
	} else {
		a.notify("Sound on")
	}
}

func (a *app) toggleThoughts() {
	a.prefs.Thoughts = !a.prefs.Thoughts
	if a.prefs.Thoughts {
		a.notify("Bots' marks and words are shown")
	} else {
		a.notify("Bots' marks and words are hidden")
	}
}

func (a *app) saveScreenshot(size image.Point) error {
	raster := sprites.NewRaster(size)
	a.drawing.Replay(raster)
	var data bytes.Buffer
	if err := png.Encode(&data, raster.Image); err != nil {
		return err
	}
	// The tick tells apart two screenshots of the same second.
	name := fmt.Sprintf("botcade-%s-%d.png", time.Now().Format(fileTimeFormat), a.tick)
	if err := createFile(name, data.Bytes()); err != nil {
		return err
	}
	a.notify("Saved " + name)
	return nil
}
