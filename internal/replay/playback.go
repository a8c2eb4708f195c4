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

// maxNameWidth is how wide a player's name may be in a decision's title, in pixels of the font.
const maxNameWidth = 96

// Size is the size of the pictures that Draw and Image make.
var Size = image.Pt(896, 520)

// Playback is a recorded game, stopped after some number of steps.
// A step uses any number of decisions: one in a game of turns, but none or several in Pacman.
type Playback struct {
	Game    *gamedef.Game
	Record  *game.Record
	Cursor  *referee.Cursor
	Picture sprites.Picture
	// Steps is the number of steps in the whole game.
	Steps int
	// StepOf has, for each decision, the step that uses it. Both count from 0.
	StepOf []int

	seedHidden bool
}

// Open parses and verifies a record's file.
func Open(g *gamedef.Game, data []byte) (*Playback, error) {
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, err
	}
	if err := g.Verify(record); err != nil {
		return nil, err
	}
	return New(g, record), nil
}

// New returns a playback at the game's start. The record must be verified, or come straight from the referee.
func New(g *gamedef.Game, record *game.Record) *Playback {
	p := &Playback{Game: g, Record: record}
	p.rewind()
	p.countSteps()
	p.rewind()
	return p
}

func (p *Playback) countSteps() {
	for {
		decisions, ok := p.Cursor.Advance(p.Record.Decisions)
		if !ok {
			return
		}
		for range decisions {
			p.StepOf = append(p.StepOf, p.Steps)
		}
		p.Steps++
	}
}

func (p *Playback) rewind() {
	cursor, err := referee.NewCursor(p.Game.Rules, p.Record.Setup)
	if err != nil {
		// The game has been played from this very set-up, so only a bug can get here.
		panic(fmt.Errorf("a playback was made of a record that is not verified: %w", err))
	}
	p.Cursor = cursor
	cast := sprites.Cast{Setup: p.Record.Setup, Names: p.Record.Names(), SecretSeed: p.seedHidden}
	p.Picture = p.Game.Picture(cursor.State, cast)
}

// HideSeed goes back to the start, and keeps the seed out of the picture from then on.
// In a game that is still being played, the seed would tell what comes next.
func (p *Playback) HideSeed() {
	p.seedHidden = true
	p.rewind()
}

// Forward takes a step and starts its animation. It reports false at the end of the game.
func (p *Playback) Forward() bool {
	decisions, ok := p.Cursor.Advance(p.Record.Decisions)
	if ok {
		p.Picture.Stepped(decisions)
	}
	return ok
}

// Seek goes to just after a number of steps, with no animation running.
// To go back it plays the game again from the start, which takes only a millisecond or two.
func (p *Playback) Seek(steps int) {
	if steps < p.Cursor.Steps {
		p.rewind()
	}
	p.Picture.Animate(sprites.Forever)
	for p.Cursor.Steps < steps {
		if !p.Forward() {
			return
		}
		p.Picture.Animate(sprites.Forever)
	}
}

// Input seeks to decision n, counted from 0. It returns all that a newly started program must read to make it.
func (p *Playback) Input(n int) string {
	p.Seek(p.StepOf[n])
	seat := p.Record.Decisions[n].Seat
	view := p.Cursor.State.View(seat, p.Cursor.Time(seat))
	return view.Intro() + view.Prompt()
}

// Title describes decision n, counted from 0, in one line.
func (p *Playback) Title(n int) string {
	decision := p.Record.Decisions[n]
	name := sprites.Shorten(p.Record.Names()[decision.Seat], maxNameWidth)
	move := decision.Move
	if decision.Fault != nil {
		move = "fault"
	}
	if decision.Silent {
		move = "silent"
	}
	milliseconds := decision.Took.Seconds() * 1000
	return fmt.Sprintf("%d. %s: %s, %.1f ms", n+1, name, move, milliseconds)
}

// Details returns the fault, the warning and the debug text of decision n. It is empty if there are none.
func (p *Playback) Details(n int) string {
	decision := p.Record.Decisions[n]
	details := strings.TrimSpace(decision.Warning + "\n" + decision.Debug)
	if decision.Fault != nil {
		details = strings.TrimSpace(decision.Fault.Message + "\n" + details)
	}
	return details
}

// Draw paints the game as it stands.
func (p *Playback) Draw(canvas sprites.Canvas, skin *sprites.Skin) {
	area := image.Rectangle{Max: Size}
	canvas.Fill(area, skin.Colors.Background)
	p.Picture.Draw(sprites.Painter{Canvas: canvas, Skin: skin}, area)
}

// Image returns a picture of the game as it stands.
func (p *Playback) Image(skin *sprites.Skin) *image.RGBA {
	raster := sprites.NewRaster(Size)
	p.Draw(raster, skin)
	return raster.Image
}
