package sprites

import (
	"image"

	"github.com/botcade/botcade/game/pacman"
)

// DrawBoard implements Picture.
func (v *Pacman) DrawBoard(p Painter, area image.Rectangle) {
	mazeArea := v.maze.Draw(p, area)
	p.Clip(mazeArea)
	v.drawItems(p)
	// The first seat is drawn last, so that it is never hidden.
	for seat := v.state.Seats() - 1; seat >= 0; seat-- {
		v.drawPacman(p, seat)
	}
	p.Clip(Everywhere)
	for _, pop := range v.popups {
		v.drawPopup(p, pop, area)
	}
}

func (v *Pacman) drawItems(p Painter) {
	for item := range pacman.ItemKinds {
		for _, cell := range v.state.Items(item) {
			centre := v.maze.cellCentre(cell)
			// The rare items bob up and down to catch the eye.
			if item != pacman.Apple && !p.Calm {
				centre.Y -= v.bobHeight(cell)
			}
			p.Icon(item.String(), v.maze.figureBox(centre), Plain)
		}
	}
}

// bobHeight is how far the item on a cell is raised now. Items in neighbouring columns take turns.
func (v *Pacman) bobHeight(cell pacman.Coord) int {
	const ticksPerBob = 20
	phase := v.state.Tick()/ticksPerBob + cell.Y
	if phase%2 == 0 {
		return 0
	}
	// This is one pixel of the enlarged tiles.
	return max(1, v.maze.cellSize/tileSize)
}

func (v *Pacman) drawPacman(p Painter, seat int) {
	v.drawPacmanShifted(p, seat, image.Point{})
	// A pacman that crosses a border shows on both sides, so it is drawn again one maze further on.
	step := v.state.Pacman(seat).Facing.Offset()
	v.drawPacmanShifted(p, seat, image.Pt(step.Y*v.maze.area.Dx(), step.X*v.maze.area.Dy()))
}

// drawPacmanShifted draws a pacman some pixels away from its place, unless that is outside the maze.
func (v *Pacman) drawPacmanShifted(p Painter, seat int, shift image.Point) {
	const (
		// A fast pacman is followed by a faint copy of itself.
		trailEighths = 5
		trailOpacity = 0.25
		ghostOpacity = 0.6
	)
	player := v.state.Pacman(seat)
	centre := v.maze.pointBefore(player.Cell, player.Facing, player.Behind)
	box := v.maze.figureBox(centre.Add(shift))
	if !box.Overlaps(v.maze.area) {
		return
	}

	name := pacmanImage(seat)
	isMoving := player.Behind > 0
	if isMoving {
		name += mouthSuffix(v.state.Tick())
	}
	body := p.sprite(name, box.Size(), facingOf(player.Facing))

	if isMoving && player.Speedup > 0 {
		trail := v.maze.pointBefore(player.Cell, player.Facing, player.Behind+trailEighths)
		p.Sprite(body, v.maze.figureBox(trail.Add(shift)), Fade(Plain, trailOpacity))
	}
	tint := Plain
	if player.Ghost > 0 || player.Out {
		tint = Fade(Plain, ghostOpacity)
	}
	p.Sprite(body, box, tint)
	drawEffects(p, player, box)
}

// mouthSuffixes end the names of the images that a moving pacman shows in turn.
var mouthSuffixes = [...]string{"", "_open", "", "_closed"}

func mouthSuffix(tick int) string {
	const ticksPerImage = 3
	return mouthSuffixes[tick/ticksPerImage%len(mouthSuffixes)]
}

func facingOf(direction pacman.Action) facing {
	switch direction {
	case pacman.Left:
		return faceLeft
	case pacman.Up:
		return faceUp
	case pacman.Down:
		return faceDown
	default:
		return faceRight
	}
}

// drawEffects draws the boots, cloak, star and shield that a pacman has over its body.
func drawEffects(p Painter, player pacman.Pacman, body image.Rectangle) {
	// These images reach out from the body by a quarter of its size on every side.
	box := body.Inset(-body.Dx() / 4)
	for _, e := range effectsOf(player) {
		if e.isVisible() {
			p.Sprite(p.sprite("with_"+e.icon, box.Size(), facingOf(player.Facing)), box, Plain)
		}
	}
}

// PointOut draws a frame that closes in on some seats' pacmen again and again as tick
// goes up, so that people can find their own. Call it after Draw.
func (v *Pacman) PointOut(p Painter, seats []int, tick int) {
	const (
		periodTicks   = 40
		ticksPerPixel = 4
		minDistance   = 3
	)
	ticksLeft := periodTicks - tick%periodTicks
	distance := minDistance + ticksLeft/ticksPerPixel
	for _, seat := range seats {
		centre := v.maze.cellCentre(v.state.Pacman(seat).Cell)
		box := v.maze.figureBox(centre)
		p.Frame(box.Inset(-distance), borderWidth, p.Colors.Seats[seat])
	}
}
