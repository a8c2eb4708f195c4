package sprites

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"time"

	"github.com/botcade/botcade/game/pacman"
)

const cardHeight = 76

// power is a running effect, named by its image.
type power struct {
	icon       string
	left, full int
}

func powersOf(man pacman.Pacman) [4]power {
	return [4]power{
		{"boots", man.Speedup, pacman.SpeedupTicks},
		{"cloak", man.Ghost, pacman.GhostTicks},
		{"star", man.Powerup, pacman.PowerupTicks},
		{"shield", man.NoDead, pacman.NoDeadTicks},
	}
}

func (v *Pacman) drawHeader(p Painter, area image.Rectangle) {
	left := pacman.GameTicks - v.state.Tick()
	ink := p.Colors.Text
	if left <= 10*pacman.TicksPerSecond {
		ink = p.Colors.Bad
	}
	p.Bar(CutBottom(&area, 4, 2), float64(left)/pacman.GameTicks, p.Colors.Accent)
	p.heading("PACMAN", v.cast, area)
	p.Label(clockText(time.Duration(left)*time.Second/pacman.TicksPerSecond), area, Style{Color: ink, Scale: 2, Align: AlignCentre, Bold: true})
}

func (v *Pacman) drawLegend(p Painter, area image.Rectangle) {
	meanings := []string{
		fmt.Sprintf("+%d", pacman.Apple.Points()), fmt.Sprintf("+%d", pacman.Pineapple.Points()),
		"double speed", "through walls", "steal half",
	}
	if v.state.Seats() == 1 {
		meanings = meanings[:pacman.Star]
	}
	const icon, gap = 16, 16
	width := -gap
	for _, meaning := range meanings {
		width += icon + 4 + TextWidth(meaning) + gap
	}
	area.Min.X += max(0, area.Dx()-width) / 2
	for item, meaning := range meanings {
		p.Icon(pacman.Item(item).String(), CutLeft(&area, icon, 4), Plain)
		p.Label(meaning, CutLeft(&area, TextWidth(meaning), gap), Style{Color: p.Colors.Dim})
	}
}

func (v *Pacman) drawCard(p Painter, seat int, area image.Rectangle) {
	man, ink := v.state.Pacman(seat), p.Colors.Seats[seat]
	rank, rivals := v.state.Ranks()[seat], v.state.Seats() > 1
	edge := p.Colors.Line
	if rank == 1 && man.Score > 0 {
		edge = ink
	}
	p.Panel(area, edge)
	area = area.Inset(6)
	area.Min.X, area.Max.X = area.Min.X+2, area.Max.X-2

	gauges := CutBottom(&area, 16, 2)
	powers := powersOf(man)
	count := len(powers)
	if !rivals {
		count = 2
	}
	for i, power := range powers[:count] {
		slot, tint := Column(gauges, i, count, 6), Plain
		if power.left == 0 {
			tint = Fade(Plain, 0.3)
		}
		p.Icon(power.icon, CutLeft(&slot, 16, 2), tint)
		p.Bar(Around(Centre(slot), slot.Dx(), 4), float64(power.left)/float64(power.full), ink)
	}

	v.Badge(p, seat, Around(Centre(CutLeft(&area, 32, 8)), 32, 32))
	title := CutTop(&area, LineHeight, 0)
	if rivals {
		p.Label(Ordinal(rank), CutRight(&title, 20, 2), Style{Color: p.Colors.Dim, Align: AlignRight})
	}
	p.Label(v.cast.Names[seat], title, Style{Color: ink, Bold: true})
	p.Label(strconv.Itoa(man.Score), area, Style{Scale: 2, Bold: true})
	if man.Faults > 0 {
		text := Count(man.Faults, "fault")
		if man.Out {
			text = "out"
		}
		p.Label(text, area, Style{Color: p.Colors.Bad, Align: AlignRight})
	}
}

// Badge implements Picture.
func (v *Pacman) Badge(p Painter, seat int, area image.Rectangle) color.NRGBA {
	p.Icon(fmt.Sprintf("pacman%d", seat+1), area, Plain)
	return p.Colors.Seats[seat]
}

// PointOut rings some seats' pacmen, so that people find themselves. Call it after Draw.
func (v *Pacman) PointOut(p Painter, seats []int, tick int) {
	for _, seat := range seats {
		figure := v.maze.figure(v.maze.point(v.state.Pacman(seat).Cell, pacman.Coord{}))
		p.Frame(figure.Inset(-3-(40-tick%40)/4), 2, p.Colors.Seats[seat])
	}
}
