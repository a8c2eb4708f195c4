package scenes

// This file draws what stands on a career's map: the stages and the player's figure.

import (
	"fmt"
	"image"
	"strconv"

	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

// portraitSide is the size of a portrait in its own pixels.
const portraitSide = 16

func stopBox(world *worldmap.Map, stop image.Point) image.Rectangle {
	side := portraitSide*world.Zoom + 12
	return sprites.Around(stop, side, side)
}

func (s *careerScene) drawStop(f *ui.Frame, i int, stop image.Point) {
	const sparkTicks, sparkRadius = 40, 72
	stage := s.stages[i]
	zoom := s.world.Zoom
	box := stopBox(s.world, stop)
	stars := s.app.prefs.Stars(stage.ID)

	edge := f.Colors.Line
	switch {
	case stars >= len(stage.Goals):
		edge = f.Colors.Accent
	case stars > 0:
		edge = f.Colors.Good
	case s.isOpen(i):
		edge = f.Colors.Text
	}
	f.Fill(box.Add(image.Pt(0, 4)).Inset(1), sprites.Fade(f.Colors.Background, 0.5))
	f.Panel(box, edge)
	rivalOf(stage).icon(f.Painter, sprites.Around(stop, portraitSide*zoom, portraitSide*zoom))
	foot := image.Pt(stop.X, box.Max.Y+2*zoom)
	if s.isOpen(i) {
		drawStarRow(f, stars, len(stage.Goals), foot, zoom-1)
	} else {
		f.Fill(box.Inset(2), sprites.Fade(f.Colors.Background, 0.72))
		drawPicture(f, worldmap.Lock, image.Pt(stop.X, box.Max.Y-2), zoom-1)
	}
	if i == s.chosen && !f.ByTouch() {
		drawBrackets(f, box.Inset(-5+hop(f, true).Y))
	}

	number := sprites.Around(box.Min.Add(image.Pt(2, 2)), 20, 18)
	f.Panel(number, edge)
	f.Label(strconv.Itoa(i+1), number, sprites.Style{Align: sprites.AlignCentre})
	if tick, seen := s.openedAt[i]; seen {
		f.Sparks(stop, sparkRadius, float64(f.Tick-tick)/sparkTicks, f.Colors.Accent)
	}
}

// drawBrackets marks the four corners of a box.
func drawBrackets(f *ui.Frame, box image.Rectangle) {
	const length, thickness = 12, 3
	for _, x := range []int{box.Min.X, box.Max.X - length} {
		for _, y := range []int{box.Min.Y, box.Max.Y - length} {
			corner := f.Within(sprites.Box(x, y, length, length))
			corner.Frame(box.Inset(1), thickness+1, f.Colors.Background)
			corner.Frame(box, thickness, f.Colors.Text)
		}
	}
	f.Clip(sprites.Everywhere)
}

// drawStarRow draws some stars around a point, of which the first are won.
func drawStarRow(f *ui.Frame, won, all int, centre image.Point, scale int) {
	width := worldmap.Star.Rect.Dx() * scale
	for i := range all {
		at := centre.Add(image.Pt((2*i+1-all)*width/2, 0))
		drawPicture(f, starPicture(i < won), at, scale)
	}
}

func starPicture(won bool) *image.RGBA {
	if won {
		return worldmap.Star
	}
	return worldmap.EmptyStar
}

// drawFigure draws the player on the road, just short of a stage, and the name of the chosen stage.
func (s *careerScene) drawFigure(f *ui.Frame) {
	const side = 32
	at := s.world.Along(s.way - float64(s.first))
	box := stopBox(s.world, at)
	beside := image.Pt(box.Min.X-side/2-4, at.Y-side/4)
	shadow := sprites.Around(beside.Add(image.Pt(0, side/2)), side*3/4, 6)
	f.Fill(shadow, sprites.Fade(f.Colors.Background, 0.4))
	s.stages[0].Game.Window.Icons[0](f.Painter, sprites.Around(beside.Add(hop(f, true)), side, side))

	stop := s.world.Stops[s.chosen-s.first]
	title := s.stages[s.chosen].Title
	if !s.isOpen(s.chosen) {
		title = fmt.Sprintf("%s (needs a star in stage %d)", title, s.chosen)
	}
	width := min(sprites.TextWidth(title)+20, f.Area.Dx()-2*ui.Margin)
	x := ui.Clamp(stop.X, ui.Margin+width/2, f.Area.Max.X-ui.Margin-width/2)
	sign := sprites.Around(image.Pt(x, stopBox(s.world, stop).Min.Y-23), width, 24)
	f.Panel(sign, f.Colors.Accent)
	f.Label(title, sign, sprites.Style{Align: sprites.AlignCentre, Bold: true})
}
