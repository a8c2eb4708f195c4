package sprites

import (
	"image"
	"image/color"
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

// edgeMarker stands at the edge of the board, and points to something that is out of view.
type edgeMarker struct {
	icon  string
	color color.NRGBA
	// target is where the thing would be on a screen without edges.
	target image.Point
	// dangerous is set for a pacman that has the star.
	dangerous bool
}

// markerArrowLength is how far a marker's arrow reaches out from it.
const markerArrowLength = 8

// markers returns those that are needed, the most important first.
func (v *Pacman) markers(colors Palette) []edgeMarker {
	var markers []edgeMarker
	for _, cell := range v.state.Items(pacman.Star) {
		target := v.port.locate(middleOfCell(cell))
		if !target.In(v.port.window) {
			markers = append(markers, edgeMarker{icon: "star", color: colors.Text, target: target})
		}
	}
	for seat := range v.state.Seats() {
		if v.isInView(seat) {
			continue
		}
		marker := edgeMarker{icon: pacmanImage(seat), color: colors.Seats[seat], target: v.pointOf(seat)}
		if v.state.Pacman(seat).Powerup == 0 {
			markers = append(markers, marker)
			continue
		}
		marker.icon += "_open"
		marker.color = colors.Bad
		marker.dangerous = true
		markers = slices.Insert(markers, 0, marker)
	}
	return markers
}

// drawMarkers keeps the markers off each other, and off what already covers the board.
func (v *Pacman) drawMarkers(p Painter, covered []image.Rectangle) {
	edge := v.port.window.Inset(markerArrowLength + smallGap)
	for _, marker := range v.markers(p.Colors) {
		box, found := marker.place(edge, covered)
		if found {
			marker.draw(p, box, marker.direction(edge), v.state.Tick())
			covered = append(covered, box.Inset(-smallGap))
		}
	}
}

// direction is one step towards the side of an area beyond which the target lies farthest.
func (m edgeMarker) direction(area image.Rectangle) image.Point {
	beyond := m.target.Sub(moveInto(Box(m.target.X, m.target.Y, 0, 0), area).Min)
	switch {
	case abs(beyond.X) >= abs(beyond.Y) && beyond.X < 0:
		return image.Pt(-1, 0)
	case abs(beyond.X) >= abs(beyond.Y):
		return image.Pt(1, 0)
	case beyond.Y < 0:
		return image.Pt(0, -1)
	default:
		return image.Pt(0, 1)
	}
}

// place returns the free box on an area's edge that is nearest to the target.
func (m edgeMarker) place(area image.Rectangle, covered []image.Rectangle) (box image.Rectangle, found bool) {
	const padding = 6
	side := iconSize + 2*padding
	if m.dangerous {
		side = 2*iconSize + 2*padding
	}
	nearest := moveInto(squareAround(m.target, side), area)
	direction := m.direction(area)
	along := image.Pt(direction.Y, direction.X)
	for distance := 0; distance < max(area.Dx(), area.Dy()); distance += smallGap {
		for _, shift := range [...]int{distance, -distance} {
			box = nearest.Add(along.Mul(shift))
			if box.In(area) && !slices.ContainsFunc(covered, box.Overlaps) {
				return box, true
			}
		}
	}
	return image.Rectangle{}, false
}

func (m edgeMarker) draw(p Painter, box image.Rectangle, direction image.Point, tick int) {
	const ticksPerBlink = 15
	centre := Centre(box)
	if m.dangerous {
		edge := m.color
		if !p.Calm && tick/ticksPerBlink%2 == 0 {
			edge = p.Colors.Text
		}
		p.Fill(box.Inset(borderWidth), m.color)
		p.Frame(box, borderWidth, edge)
		p.fillRounded(box.Inset(2*borderWidth), p.Colors.Background)
		p.Icon(m.icon, squareAround(centre, 2*iconSize), Plain)
		p.Icon("star", Box(box.Max.X-iconSize, box.Min.Y, iconSize, iconSize), Plain)
	} else {
		p.Panel(box, m.color)
		p.Icon(m.icon, squareAround(centre, iconSize), Plain)
	}

	// The arrow is a stack of ever shorter bars.
	const barThickness = 2
	for offset := 0; offset < markerArrowLength; offset += barThickness {
		middle := centre.Add(direction.Mul(box.Dx()/2 + offset + barThickness/2))
		length := 2 * (markerArrowLength - offset)
		if direction.X == 0 {
			p.Fill(Around(middle, length, barThickness), m.color)
		} else {
			p.Fill(Around(middle, barThickness, length), m.color)
		}
	}
}
