// Package replay moves through a recorded game, and turns it into pictures.
package replay

import (
	"fmt"
	"image"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// Playback is a verified record, at some step.
type Playback struct {
	Game    *gamedef.Game
	Record  *game.Record
	Cursor  *referee.Cursor
	Picture sprites.Picture
	// Steps is the game's length, and StepOf the step, from 0, that uses each decision.
	Steps  int
	StepOf []int
	secret bool
}

// Open parses and verifies a record's file.
func Open(g *gamedef.Game, data []byte) (*Playback, error) {
	record, err := game.ParseRecord(data)
	if err == nil {
		err = g.Verify(record)
	}
	if err != nil {
		return nil, err
	}
	return New(g, record), nil
}

// New returns a sound record at its start.
func New(g *gamedef.Game, record *game.Record) *Playback {
	r := &Playback{Game: g, Record: record}
	r.rewind()
	for step, ok := r.Cursor.Advance(record.Decisions); ok; step, ok = r.Cursor.Advance(record.Decisions) {
		for range step {
			r.StepOf = append(r.StepOf, r.Steps)
		}
		r.Steps++
	}
	r.rewind()
	return r
}

func (r *Playback) rewind() {
	r.Cursor, _ = referee.NewCursor(r.Game.Rules, r.Record.Setup) // The game was played from this set-up.
	r.Picture = r.Game.Picture(r.Cursor.State, sprites.Cast{Setup: r.Record.Setup, Names: r.Record.Names(), SecretSeed: r.secret})
}

// HideSeed goes back to the start, and keeps the seed out of the picture: it foretells a game that is still on.
func (r *Playback) HideSeed() {
	r.secret = true
	r.rewind()
}

// Forward takes a step and starts its animation. It reports false at the end.
func (r *Playback) Forward() bool {
	step, ok := r.Cursor.Advance(r.Record.Decisions)
	if ok {
		r.Picture.Stepped(step)
	}
	return ok
}

// Seek goes to just after a number of steps. Going back plays the game again, which takes a millisecond or two.
func (r *Playback) Seek(steps int) {
	if steps < r.Cursor.Steps {
		r.rewind()
	}
	for r.Picture.Animate(sprites.Forever); r.Cursor.Steps < steps && r.Forward(); {
		r.Picture.Animate(sprites.Forever)
	}
}

// Input returns all that a fresh program needs to face decision n, from 0.
func (r *Playback) Input(n int) string {
	r.Seek(r.StepOf[n])
	seat := r.Record.Decisions[n].Seat
	view := r.Cursor.State.View(seat, r.Cursor.Time(seat))
	return view.Intro() + view.Prompt()
}

// Title words decision n, from 0, in a line.
func (r *Playback) Title(n int) string {
	d := r.Record.Decisions[n]
	if d.Fault != nil {
		d.Move = "fault"
	}
	return fmt.Sprintf("%d. %s: %s, %.1f ms", n+1, sprites.Shorten(r.Record.Names()[d.Seat], 96), d.Move, d.Took.Seconds()*1000)
}

// Details is what else decision n has to say: its fault, warning and debug text.
func (r *Playback) Details(n int) string {
	d, text := r.Record.Decisions[n], ""
	if d.Fault != nil {
		text = d.Fault.Message + "\n"
	}
	return strings.TrimSpace(text + strings.TrimSpace(d.Warning+"\n"+d.Debug))
}

// Size is that of a picture that is made without a window.
var Size = image.Pt(896, 520)

// Draw paints the game as it stands.
func (r *Playback) Draw(canvas sprites.Canvas, skin *sprites.Skin) {
	area := image.Rectangle{Max: Size}
	canvas.Fill(area, skin.Colors.Background)
	r.Picture.Draw(sprites.Painter{Canvas: canvas, Skin: skin}, area)
}

// Image returns the game as it stands.
func (r *Playback) Image(skin *sprites.Skin) *image.RGBA {
	raster := sprites.NewRaster(Size)
	r.Draw(raster, skin)
	return raster.Image
}
