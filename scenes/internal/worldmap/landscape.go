package worldmap

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/sprites"
)

const cliffHeight = 5

// landscape is a map's picture while it is being painted.
type landscape struct {
	image  *image.RGBA
	random *rand.Rand
	// ground has the climate of each pixel, row by row. It is nil for the sea and for a cliff.
	ground []*climate
	// taken are the places where nothing more may stand.
	taken []image.Rectangle
}

func newLandscape(size image.Point, random *rand.Rand) *landscape {
	l := &landscape{
		image:  image.NewRGBA(image.Rectangle{Max: size}),
		random: random,
		ground: make([]*climate, size.X*size.Y),
	}
	l.fill(l.image.Rect, sea)
	return l
}

func (l *landscape) fill(area image.Rectangle, ink color.NRGBA) {
	draw.Draw(l.image, area, image.NewUniform(ink), image.Point{}, draw.Src)
}

func (l *landscape) climateAt(point image.Point) *climate {
	if !point.In(l.image.Rect) {
		return nil
	}
	return l.ground[point.Y*l.image.Rect.Dx()+point.X]
}

// fillGround paints an area, and notes its climate.
func (l *landscape) fillGround(area image.Rectangle, ink color.NRGBA, c *climate) {
	area = area.Intersect(l.image.Rect)
	l.fill(area, ink)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			l.ground[y*l.image.Rect.Dx()+x] = c
		}
	}
}

func (l *landscape) paint(p plan, roads [][]image.Point, seed int64) {
	const mostStopsOfAnIsland = 5
	stopsOfAnIsland := p.columns
	if stopsOfAnIsland > mostStopsOfAnIsland {
		stopsOfAnIsland = (p.columns + 1) / 2
	}
	var islands [][]image.Rectangle
	for stops := range slices.Chunk(p.stops, stopsOfAnIsland) {
		islands = append(islands, l.shapeIsland(stops, p.cell))
	}
	all := slices.Concat(islands...)
	for _, slab := range all {
		l.paintShore(slab, 6, shallows)
	}
	for _, slab := range all {
		l.paintShore(slab, 1, foam)
	}
	// The road climbs, so a later island lies behind an earlier one.
	for i, slabs := range slices.Backward(islands) {
		l.paintIsland(slabs, climateOf(i, len(islands), seed))
	}
	l.speckle()
	l.paintRoads(roads)
	l.build(p)
}

// shapeIsland returns overlapping slabs of land, which cover some stops.
func (l *landscape) shapeIsland(stops []image.Point, cell image.Point) []image.Rectangle {
	const slabsOfAStop = 4
	var slabs []image.Rectangle
	for _, stop := range stops {
		centre := stop.Add(image.Pt(0, 1))
		slabs = append(slabs, sprites.Around(centre, cell.X+6, cell.Y/2))
		for range slabsOfAStop {
			offset := image.Pt(l.spread(cell.X/3), l.spread(cell.Y/12))
			width := cell.X/2 + l.spread(cell.X/6)
			slabs = append(slabs, sprites.Around(centre.Add(offset), width, cell.Y*2/3))
		}
	}
	return slabs
}

// spread returns a number from -most to most.
func (l *landscape) spread(most int) int {
	return l.random.IntN(2*most+1) - most
}

// rounded returns rectangles that together are a slab with round corners.
func rounded(slab image.Rectangle) []image.Rectangle {
	var parts []image.Rectangle
	for _, cut := range []image.Point{{0, 5}, {1, 3}, {2, 2}, {3, 1}, {5, 0}} {
		parts = append(parts, image.Rectangle{Min: slab.Min.Add(cut), Max: slab.Max.Sub(cut)})
	}
	return parts
}

func (l *landscape) paintShore(slab image.Rectangle, width int, ink color.NRGBA) {
	slab.Max.Y += cliffHeight
	for _, part := range rounded(slab.Inset(-width)) {
		l.fill(part, ink)
	}
}

// paintIsland paints the same shape several times, from the foot of the cliff up to the ground.
func (l *landscape) paintIsland(slabs []image.Rectangle, c *climate) {
	layers := []struct {
		down, inset int
		ink         color.NRGBA
		ground      *climate
	}{
		{cliffHeight, 0, c.cliffFoot, nil},
		{cliffHeight - 2, 0, c.cliff, nil},
		{1, 0, c.shade, nil},
		{0, 0, c.light, nil},
		{0, 1, c.soil, c},
	}
	for _, layer := range layers {
		for _, slab := range slabs {
			for _, part := range rounded(slab.Inset(layer.inset).Add(image.Pt(0, layer.down))) {
				l.fillGround(part, layer.ink, layer.ground)
			}
		}
	}
}

func (l *landscape) anywhere() image.Point {
	return image.Pt(l.random.IntN(l.image.Rect.Dx()), l.random.IntN(l.image.Rect.Dy()))
}

// speckle strews tufts over the ground.
func (l *landscape) speckle() {
	const pixelsPerTuft = 70
	for i := range len(l.ground) / pixelsPerTuft {
		at := l.anywhere()
		c := l.climateAt(at)
		if c == nil {
			continue
		}
		switch i % 8 {
		case 0:
			l.fill(sprites.Box(at.X, at.Y, 1, 1), c.blossom)
		case 1, 2:
			l.fill(sprites.Box(at.X, at.Y, 2, 1), c.light)
		default:
			l.fill(sprites.Box(at.X, at.Y, 2, 1), c.shade)
		}
	}
}

// paintRoads paints a bridge of planks where a road leaves the ground.
func (l *landscape) paintRoads(roads [][]image.Point) {
	road := slices.Concat(roads...)
	for _, at := range road {
		l.fill(sprites.Around(at, 7, 7), roadEdge)
	}
	for i, at := range road {
		l.fill(sprites.Around(at, 5, 5), roadSand)
		if i%4 == 0 {
			l.taken = append(l.taken, sprites.Around(at, 7, 7))
		}
	}
	for i, at := range road {
		if l.climateAt(at) != nil || i == 0 {
			continue
		}
		ink := plank
		if (at.X+at.Y)%3 == 0 {
			ink = roadEdge
		}
		if at.X == road[i-1].X {
			l.fill(sprites.Around(at, 7, 1), ink)
		} else {
			l.fill(sprites.Around(at, 1, 7), ink)
		}
	}
}

// build puts a castle behind the last stop, and plants wherever there is room.
func (l *landscape) build(p plan) {
	const pixelsPerTry = 30
	for _, stop := range p.stops {
		l.taken = append(l.taken, sprites.Around(stop.Add(image.Pt(0, 3)), 28, 30))
	}
	l.place(castle, p.stops[len(p.stops)-1].Add(image.Pt(0, 1)))
	for range len(l.ground) / pixelsPerTry {
		foot := l.anywhere()
		c := l.climateAt(foot)
		if c == nil || l.climateAt(foot.Add(image.Pt(-4, 1))) != c || l.climateAt(foot.Add(image.Pt(4, 1))) != c {
			continue
		}
		plant := c.plants[l.random.IntN(len(c.plants))]
		if !slices.ContainsFunc(l.taken, standingAt(plant, foot).Overlaps) {
			l.place(plant, foot)
		}
	}
}

func standingAt(picture *image.RGBA, foot image.Point) image.Rectangle {
	return picture.Rect.Add(foot.Sub(image.Pt(picture.Rect.Dx()/2, picture.Rect.Dy())))
}

func (l *landscape) place(picture *image.RGBA, foot image.Point) {
	box := standingAt(picture, foot)
	draw.Draw(l.image, box, picture, image.Point{}, draw.Over)
	l.taken = append(l.taken, box.Inset(-l.random.IntN(4)))
}

// placesForWaves returns places on the open sea.
func (l *landscape) placesForWaves() []image.Point {
	const pixelsPerTry, width = 260, 7
	isSea := func(at image.Point) bool {
		return l.image.RGBAAt(at.X, at.Y) == color.RGBA(sea)
	}
	var places []image.Point
	for range len(l.ground) / pixelsPerTry {
		at := l.anywhere()
		if isSea(at) && isSea(at.Add(image.Pt(width, 0))) {
			places = append(places, at)
		}
	}
	return places
}
