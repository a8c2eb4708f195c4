package sprites

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// popupTicks is how long points float above where they were won.
const popupTicks = 48

// Pacman is the Picture of that game.
type Pacman struct {
	cues
	state  *pacman.State
	cast   Cast
	maze   Maze
	chart  chart
	popups []popup
}

type popup struct {
	pacman.Event
	tick int
}

// NewPacman returns the picture of a game of Pacman that is about to start.
func NewPacman(state *pacman.State, cast Cast) *Pacman {
	v := &Pacman{state: state, cast: cast, maze: Maze{Map: state.Map()}}
	v.chart.samples = [][]int{state.Scores()}
	return v
}

// Stepped implements Picture.
func (v *Pacman) Stepped([]game.Decision) {
	now := v.state.Tick()
	for len(v.popups) > 0 && now-v.popups[0].tick >= popupTicks {
		v.popups = v.popups[1:]
	}
	for _, event := range v.state.Events() {
		v.popups = append(v.popups, popup{event, now})
		if event.Victim >= 0 {
			v.sound(Theft)
		}
		v.sound([...]Cue{Munch, Prize, Power, Power, Power}[event.Item])
	}
	if now%sampleTicks == 0 {
		v.chart.samples = append(v.chart.samples, v.state.Scores())
	}
}

// Animate implements Picture. Here everything moves with the game's own ticks.
func (*Pacman) Animate(int) bool { return false }

// Place implements Picture.
func (v *Pacman) Place(x, y int) image.Rectangle {
	if height, width := v.maze.Map.Size(); x < 0 || x >= height || y < 0 || y >= width {
		return image.Rectangle{}
	}
	return Around(v.maze.point(pacman.Coord{X: x, Y: y}, pacman.Coord{}), v.maze.cell, v.maze.cell)
}

// Voice implements Picture.
func (v *Pacman) Voice(seat int) image.Point {
	man := v.state.Pacman(seat)
	step := man.Facing.Offset()
	return v.maze.point(man.Cell, pacman.Coord{X: -step.X * man.Behind, Y: -step.Y * man.Behind}).Add(image.Pt(0, v.maze.cell+10))
}

// Ending implements Picture.
func (*Pacman) Ending() string { return "" }

// Draw implements Picture. The panel goes under a wide map and beside a tall one.
func (v *Pacman) Draw(p Painter, area image.Rectangle) {
	const sideWidth, gap = 226, 8
	area = area.Inset(gap)
	v.drawHeader(p, CutTop(&area, 38, gap))
	seats := v.state.Seats()
	above := mazeSize(v.maze.Map, area.Size().Sub(image.Pt(0, cardHeight+LineHeight+2*gap)))
	beside := mazeSize(v.maze.Map, area.Size().Sub(image.Pt(sideWidth+gap, LineHeight+gap)))
	if above.X >= beside.X && area.Dy()-above.Y < 2*cardHeight || above.X > beside.X || above.X > 2*above.Y {
		v.DrawBoard(p, CutTop(&area, above.Y, gap))
		v.drawLegend(p, CutTop(&area, LineHeight, gap))
		cards := CutTop(&area, cardHeight, gap)
		for seat := range seats {
			v.drawCard(p, seat, Column(cards, seat, seats, gap))
		}
	} else {
		side := CutRight(&area, sideWidth, gap)
		v.drawLegend(p, CutBottom(&area, LineHeight, gap))
		v.DrawBoard(p, area)
		for seat := range seats {
			v.drawCard(p, seat, CutTop(&side, cardHeight, gap/2))
		}
		area = side
	}
	if area.Dy() >= 70 {
		v.chart.draw(p, area)
	}
}

// DrawBoard implements Picture.
func (v *Pacman) DrawBoard(p Painter, area image.Rectangle) {
	field := v.maze.Draw(p, area)
	p.Clip(field)
	for item := range pacman.ItemKinds {
		for _, cell := range v.state.Items(item) {
			at := v.maze.point(cell, pacman.Coord{})
			if item != pacman.Apple && !p.Calm {
				at.Y -= (v.state.Tick()/20 + cell.Y) % 2 * max(1, v.maze.cell/tile)
			}
			p.Icon(item.String(), v.maze.figure(at), Plain)
		}
	}
	// The first seat is drawn last, so that it is never hidden.
	for seat := v.state.Seats() - 1; seat >= 0; seat-- {
		v.drawPacman(p, seat)
	}
	p.Clip(Everywhere)
	for _, pop := range v.popups {
		v.drawPopup(p, pop, area)
	}
}

func (v *Pacman) drawPacman(p Painter, seat int) {
	man := v.state.Pacman(seat)
	step := man.Facing.Offset()
	behind := func(eighths int) image.Point {
		return v.maze.point(man.Cell, pacman.Coord{X: -step.X * eighths, Y: -step.Y * eighths})
	}
	chomp := ""
	if man.Behind > 0 {
		chomp = [...]string{"", "_open", "", "_closed"}[v.state.Tick()/3%4]
	}
	face := map[pacman.Action]facing{pacman.Left: faceLeft, pacman.Up: faceUp, pacman.Down: faceDown}[man.Facing]
	size := v.maze.figure(image.Point{}).Size()
	body := p.sprite(fmt.Sprintf("pacman%d%s", seat+1, chomp), size, face)
	opacity := 1.0
	if man.Ghost > 0 || man.Out {
		opacity = 0.6
	}
	// A pacman that crosses a border shows on both sides.
	for _, shift := range []image.Point{{}, {step.Y * v.maze.area.Dx(), step.X * v.maze.area.Dy()}} {
		box := v.maze.figure(behind(man.Behind).Add(shift))
		if !box.Overlaps(v.maze.area) {
			continue
		}
		if man.Speedup > 0 && man.Behind > 0 {
			p.Sprite(body, v.maze.figure(behind(man.Behind+5).Add(shift)), Fade(Plain, 0.25))
		}
		p.Sprite(body, box, Fade(Plain, opacity))
		for _, power := range powersOf(man) {
			// A power blinks through its last second.
			if power.left > pacman.TicksPerSecond || power.left/5%2 == 1 {
				halo := box.Inset(-size.X / 4)
				p.Sprite(p.sprite("with_"+power.icon, halo.Size(), face), halo, Plain)
			}
		}
	}
}

func (v *Pacman) drawPopup(p Painter, pop popup, area image.Rectangle) {
	age := v.state.Tick() - pop.tick
	style := Style{Color: p.Colors.Seats[pop.Seat], Align: AlignCentre, Halo: true, Bold: pop.Item != pacman.Apple}
	text := fmt.Sprintf("+%d", pop.Points)
	switch {
	case pop.Victim >= 0:
		text, style.Scale = fmt.Sprintf("stole %d!", pop.Points), 2
	case pop.Points == 0:
		text = pop.Item.String() + "!"
	case pop.Item == pacman.Apple:
		age *= 2
	}
	if age >= popupTicks {
		return
	}
	if pop.Item != pacman.Apple {
		p.Sparks(v.maze.point(pop.Cell, pacman.Coord{}), v.maze.cell*(2+2*min(1, pop.Victim+1)), float64(age)/24, style.Color)
	}
	style.Color = Fade(style.Color, 3*float64(popupTicks-age)/popupTicks)
	at := v.maze.point(pop.Cell, pacman.Coord{}).Sub(image.Pt(0, 10+age/4))
	width := TextWidth(text) * max(1, style.Scale)
	at.X = min(max(at.X, area.Min.X+width/2), area.Max.X-width/2)
	p.Label(text, Around(at, width, LineHeight), style)
}
