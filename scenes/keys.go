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

// pageWidth is the most that a page of text or settings takes of a wide window.
const pageWidth = 600

var (
	// menuKeys are for a screen of widgets, and scrollKeys for one that is only read.
	menuKeys   = []ui.Key{{Action: input.Directions, Does: "move"}, {Action: input.Confirm, Does: "choose"}}
	scrollKeys = []ui.Key{{Action: input.Directions, Does: "scroll"}}
	// windowKeys work on every screen.
	windowKeys = []ui.Key{
		{Action: input.Skin, Does: "skin"},
		{Action: input.Mute, Does: "sound"},
		{Action: input.Fullscreen, Does: "full screen"},
		{Action: input.Screenshot, Does: "photo"},
	}
)

// showKeyBar shows a scene's own keys, and then those of the window. backDoes is empty if Escape does nothing.
func showKeyBar(f *ui.Frame, own []ui.Key, backDoes string) {
	var back []ui.Key
	if backDoes != "" {
		back = []ui.Key{{Action: input.Back, Does: backDoes}}
	}
	f.KeyBar(slices.Concat(own, back, windowKeys)...)
}

// obeyWindowKeys handles the keys that work on every screen. Only full screen is left to the loop.
func (a *app) obeyWindowKeys(f *ui.Frame, size image.Point) {
	switch {
	case f.Pressed(input.Screenshot):
		a.report(a.saveScreenshot(size))
	case f.Pressed(input.Skin):
		a.nextSkin()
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
