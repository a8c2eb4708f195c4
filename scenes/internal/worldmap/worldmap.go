// Package worldmap draws a career as a road over islands, and has the small pictures that go with a career.
package worldmap

import (
	"image"
	"math/rand/v2"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/sprites"
)

// MostStops is how many stops fit into the smallest window.
const MostStops = 15

// Map is a road with some stops on it, and the land around it.
type Map struct {
	// Area is where the map goes on the screen, and Stops are places in it, in the order of the road.
	Area  image.Rectangle
	Stops []image.Point
	// Zoom is how many of the screen's pixels one of the map's covers, and Spacing how far apart two stops are.
	Zoom, Spacing int

	// roads[i] leads from stop i to the next, pixel by pixel. Like waves, it counts in the map's own pixels.
	roads [][]image.Point
	waves []image.Point
	image *image.RGBA
}

// New lays out a map whose road leaves some room at the top. The same seed gives the same islands.
func New(area image.Rectangle, topRoom, stops int, seed int64) *Map {
	const roomyHeight = 440
	m := &Map{Area: area, Zoom: 2}
	if area.Dx() > area.Dy() && area.Dy() >= roomyHeight {
		m.Zoom = 3
	}
	random := game.NewRand(seed)
	size := area.Size().Div(m.Zoom).Add(image.Pt(1, 1))
	plan := planStops(image.Rect(0, topRoom/m.Zoom, size.X, size.Y), stops, m.Zoom, random)
	m.Spacing = plan.cell.X * m.Zoom
	for i, stop := range plan.stops {
		m.Stops = append(m.Stops, m.onScreen(stop))
		if i > 0 {
			m.roads = append(m.roads, plan.roadTo(i))
		}
	}
	land := newLandscape(size, random)
	land.paint(plan, m.roads, seed)
	m.image = land.image
	m.waves = land.placesForWaves()
	return m
}

func (m *Map) onScreen(point image.Point) image.Point {
	return m.Area.Min.Add(point.Mul(m.Zoom))
}

// Draw paints the map, whose waves move with the tick.
func (m *Map) Draw(p sprites.Painter, tick int) {
	const ticksPerFrame, frames = 24, 4
	inside := p.Within(m.Area)
	whole := image.Rectangle{Min: m.Area.Min, Max: m.onScreen(m.image.Rect.Max)}
	inside.Sprite(m.image, whole, sprites.Plain)
	if p.Calm {
		tick = 0
	}
	for i, wave := range m.waves {
		frame := (tick/ticksPerFrame + i) % frames
		corner := m.onScreen(wave.Add(image.Pt(frame, 0)))
		length := 2 + min(frame, frames-frame)
		inside.Fill(sprites.Box(corner.X, corner.Y, length*m.Zoom, m.Zoom), foam)
	}
	p.Clip(sprites.Everywhere)
}

// Along returns a place on the road. It is stop 2 for 2, and half of the way on to stop 3 for 2.5.
func (m *Map) Along(way float64) image.Point {
	stop := int(way)
	if stop >= len(m.roads) {
		return m.Stops[len(m.Stops)-1]
	}
	road := m.roads[stop]
	step := int((way - float64(stop)) * float64(len(road)))
	return m.onScreen(road[step])
}

// plan is where the stops are, in the map's own pixels.
type plan struct {
	stops   []image.Point
	columns int
	// cell is the room of one stop.
	cell image.Point
}

// planStops winds the road to and fro, from the bottom left up to the top.
func planStops(room image.Rectangle, count, zoom int, random *rand.Rand) plan {
	const widestCell, highestCell, lowRoom = 80, 76, 340
	rows := 3
	switch {
	case room.Dy() > room.Dx():
		rows = (count + 2) / 3
	case room.Dy()*zoom < lowRoom:
		rows = 2
	}
	columns := max((count+rows-1)/rows, min(count, 3))
	rows = (count + columns - 1) / columns

	// The margins are for the bends of the road, and for the castle.
	room.Min = room.Min.Add(image.Pt(10, 6))
	room.Max = room.Max.Sub(image.Pt(10, 2))
	cell := image.Pt(min(widestCell, room.Dx()/columns), min(highestCell, room.Dy()/rows))
	grid := sprites.Around(sprites.Centre(room), columns*cell.X, rows*cell.Y)
	p := plan{columns: columns, cell: cell}
	for i := range count {
		row := i / columns
		column := i % columns
		if row%2 == 1 {
			column = columns - 1 - column
		}
		x := grid.Min.X + column*cell.X + cell.X/2 + random.IntN(5) - 2
		y := grid.Max.Y - row*cell.Y - cell.Y/2 + cell.Y/14*(1-2*(column%2))
		p.stops = append(p.stops, image.Pt(x, y))
	}
	return p
}

// roadTo returns the road to a stop from the one before. It runs straight, with two corners.
func (p plan) roadTo(stop int) []image.Point {
	from := p.stops[stop-1]
	to := p.stops[stop]
	bendX := (from.X + to.X) / 2
	if stop%p.columns == 0 {
		// Between two rows it swings out to the side, clear of the stars under a stop.
		swing := p.cell.X * 9 / 20
		if stop/p.columns%2 == 0 {
			swing = -swing
		}
		bendX += swing
	}
	road := []image.Point{from}
	for _, corner := range []image.Point{{bendX, from.Y}, {bendX, to.Y}, to} {
		road = extend(road, corner)
	}
	return road
}

func extend(road []image.Point, to image.Point) []image.Point {
	at := road[len(road)-1]
	for at != to {
		at.X += min(1, max(-1, to.X-at.X))
		at.Y += min(1, max(-1, to.Y-at.Y))
		road = append(road, at)
	}
	return road
}
