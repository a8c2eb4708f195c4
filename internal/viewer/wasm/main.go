//go:build js && botcade_site

// Wasm is the program that the viewer's page runs. It gives the page the object "botcade", whose functions referee
// a record and paint it. All else is in the page's scripts, where a change needs no new build.
package main

import (
	"context"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"syscall/js"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/sitefile"
	"github.com/botcade/botcade/internal/viewer/games"
	"github.com/botcade/botcade/internal/viewer/player"
	"github.com/botcade/botcade/sprites"
)

var (
	// current is the game that was last opened.
	current *player.Player
	// screen is kept from frame to frame, to spare the garbage collector.
	screen = sprites.NewRaster(image.Point{})
)

func main() {
	functions := map[string]func(args []js.Value) (js.Value, error){
		"open":     open,
		"seek":     seek,
		"play":     play,
		"status":   status,
		"paint":    paint,
		"badge":    badge,
		"takeFile": takeFile,
	}
	exported := js.Global().Get("Object").New()
	for name, function := range functions {
		// Go cannot throw an exception, so an error is returned as one.
		exported.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			result, err := function(args)
			if err != nil {
				return js.Global().Get("Error").New(err.Error())
			}
			return result
		}))
	}
	js.Global().Set("botcade", exported)
	select {}
}

// open takes the bytes of a record's file, and returns a player.Summary.
func open(args []js.Value) (js.Value, error) {
	data := make([]byte, args[0].Length())
	js.CopyBytesToGo(data, args[0])
	record, err := game.ParseRecord(data)
	if err != nil {
		return js.Undefined(), err
	}
	g, err := games.Find(record.Setup.Game)
	if err != nil {
		return js.Undefined(), err
	}
	opened, err := player.New(g, record)
	if err != nil {
		return js.Undefined(), err
	}
	current = opened
	return toObject(current.Summarize())
}

// seek takes a position.
func seek(args []js.Value) (js.Value, error) {
	current.Seek(args[0].Int())
	return js.Undefined(), nil
}

// play takes a number of ticks, and returns the position that they reach.
func play(args []js.Value) (js.Value, error) {
	return js.ValueOf(current.Play(args[0].Int())), nil
}

// status returns a player.Status.
func status([]js.Value) (js.Value, error) {
	return toObject(current.Status())
}

// paint takes an ImageData to paint on, and {position, boardOnly, camera, seat}. Seat is -1 to follow nobody.
func paint(args []js.Value) (js.Value, error) {
	target := args[0]
	options := args[1]
	size := sizeOf(target)
	if screen.Image.Rect.Size() != size {
		screen = sprites.NewRaster(size)
	}
	var followed []int
	if seat := options.Get("seat").Int(); seat >= 0 {
		followed = []int{seat}
	}
	current.Follow(options.Get("camera").Bool(), followed)

	painter := current.Painter(screen)
	wipe(screen.Image, painter.Colors.Background)
	position := options.Get("position").Int()
	if options.Get("boardOnly").Bool() {
		current.DrawBoard(painter, screen.Image.Rect, position)
	} else {
		current.Draw(painter, screen.Image.Rect, position)
	}
	js.CopyBytesToJS(target.Get("data"), screen.Image.Pix)
	return js.Undefined(), nil
}

// wipe gives a whole picture one colour. Unlike Fill it blends nothing, which makes it several times as fast.
func wipe(picture *image.RGBA, background color.NRGBA) {
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
}

// badge takes an ImageData to paint on, and a seat.
func badge(args []js.Value) (js.Value, error) {
	raster := sprites.NewRaster(sizeOf(args[0]))
	current.Playback.Picture.Badge(current.Painter(raster), args[1].Int(), raster.Image.Rect)
	js.CopyBytesToJS(args[0].Get("data"), raster.Image.Pix)
	return js.Undefined(), nil
}

// takeFile takes the name of a font's file that has just come, so that the very next picture can use it.
func takeFile(args []js.Value) (js.Value, error) {
	return js.Undefined(), sitefile.Load(context.Background(), args[0].String())
}

func sizeOf(imageData js.Value) image.Point {
	return image.Pt(imageData.Get("width").Int(), imageData.Get("height").Int())
}

func toObject[T player.Summary | player.Status](value T) (js.Value, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return js.Undefined(), err
	}
	return js.Global().Get("JSON").Call("parse", string(text)), nil
}
