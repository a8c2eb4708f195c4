package sprites

import (
	"image"
	"image/color"

	"github.com/botcade/botcade/game/pacman"
)

// DrawBoard implements Picture. It obeys View.Camera, and expects the skin's background under a camera's picture.
func (v *Pacman) DrawBoard(p Painter, area image.Rectangle) {
	v.port = viewport{}
	if !area.Empty() {
		v.drawBoard(p, area)
	}
}

func (v *Pacman) drawBoard(p Painter, board image.Rectangle) {
	v.board = board
	v.port = v.viewportFor(board)
	p.Clip(v.port.window)
	v.drawMaze(p)
	v.drawItems(p)
	// The first seat is drawn last, so that it is never hidden.
	for seat := v.state.Seats() - 1; seat >= 0; seat-- {
		v.drawPacman(p, seat)
	}
	p.Clip(board)
	for _, pop := range v.popups {
		v.drawPopup(p, pop)
	}
	p.Clip(Everywhere)
}

func (v *Pacman) viewportFor(board image.Rectangle) viewport {
	if !v.usesCamera(board) {
		return wholeViewport(v.maze.Map, board)
	}
	people := v.people()
	if v.camera == nil || !v.camera.isFor(board.Size(), people) {
		v.camera = newPacmanCamera(v.maze.Map, board.Size(), people)
	}
	v.camera.catchUp(v.ticks)
	return v.camera.viewport(board)
}

func (v *Pacman) usesCamera(board image.Rectangle) bool {
	const minCellSize = 14
	cells := cellsOf(v.maze.Map)
	isRoomy := board.Dx() >= minCellSize*cells.X && board.Dy() >= minCellSize*cells.Y
	if v.View.WholeIfRoomy && isRoomy {
		return false
	}
	return v.View.Camera
}

func (v *Pacman) drawMaze(p Painter) {
	if v.usesCamera(v.board) && v.port.cellSize() >= tileSize {
		v.tiles.draw(p, &v.maze, v.port)
		return
	}
	// So many cells are quicker as one image. A camera that has zoomed out this far stretches it.
	img := v.maze.imageFor(p.Skin, filledMazeSize(v.maze.Map, v.board.Size()))
	for _, box := range v.port.copiesOf(v.port.maze) {
		p.Sprite(img, box, Plain)
	}
}

// figureImage returns the image of a pacman or an item.
func (v *Pacman) figureImage(p Painter, name string, f facing) *image.RGBA {
	side := figureSize(v.port.artSize)
	return p.sprite(name, image.Pt(side, side), f)
}

func (v *Pacman) drawItems(p Painter) {
	// With smaller cells, as in a thumbnail, the items would hide the walls.
	const minCellSize = 4
	if v.port.cellSize() < minCellSize {
		return
	}
	for item := range pacman.ItemKinds {
		img := v.figureImage(p, item.String(), faceRight)
		for _, cell := range v.state.Items(item) {
			centre := v.port.locate(middleOfCell(cell))
			// The rare items bob up and down to catch the eye.
			if item != pacman.Apple && !p.Calm {
				centre.Y -= v.bobHeight(cell)
			}
			box := v.port.figureBox(centre)
			if box.Overlaps(v.port.window) {
				p.Sprite(img, box, Plain)
			}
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
	return max(1, v.port.cellSize()/tileSize)
}

// drawPacman draws a pacman that is passing from one edge of the window to the other at both.
func (v *Pacman) drawPacman(p Painter, seat int) {
	// This is a little less than a cell, so that a pacman which only stands at the edge shows once.
	core := squareAround(v.pointOf(seat), max(1, v.port.cellSize()-2))
	for _, box := range v.port.copiesOf(core) {
		v.drawPacmanAt(p, seat, v.pointOf(seat).Add(box.Min.Sub(core.Min)))
	}
}

func (v *Pacman) drawPacmanAt(p Painter, seat int, centre image.Point) {
	const (
		trailOpacity = 0.25
		ghostOpacity = 0.6
	)
	player := v.state.Pacman(seat)
	box := v.port.figureBox(centre)
	name := pacmanImage(seat)
	isMoving := player.Behind > 0
	if isMoving {
		name += mouthSuffix(v.state.Tick())
	}
	body := v.figureImage(p, name, facingOf(player.Facing))

	if isMoving && player.Speedup > 0 {
		// A fast pacman is followed by a faint copy of itself.
		step := player.Facing.Offset()
		back := image.Pt(step.Y, step.X).Mul(box.Dx() / 2)
		p.Sprite(body, box.Sub(back), Fade(Plain, trailOpacity))
	}
	tint := Plain
	if player.Ghost > 0 || player.Out {
		tint = Fade(Plain, ghostOpacity)
	}
	p.Sprite(body, box, tint)
	v.drawEffects(p, player, box)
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
func (v *Pacman) drawEffects(p Painter, player pacman.Pacman, body image.Rectangle) {
	// These images reach out from the body by a quarter of its size on every side.
	box := body.Inset(-body.Dx() / 4)
	side := figureSize(v.port.artSize)
	side += side / 4 * 2
	for _, e := range effectsOf(player) {
		if opacity := e.opacity(p.Calm); opacity > 0 {
			p.Sprite(p.sprite("with_"+e.icon, image.Pt(side, side), facingOf(player.Facing)), box, Fade(Plain, opacity))
		}
	}
}

// PointOut labels some seats' pacmen, and draws a frame that closes in on each again and
// again as tick goes up, so that people can find their own. Call it after Draw.
func (v *Pacman) PointOut(p Painter, seats []int, tick int) {
	const (
		periodTicks   = 40
		ticksPerPixel = 4
		minDistance   = 3
		maxDistance   = minDistance + periodTicks/ticksPerPixel
	)
	distance := minDistance
	if !p.Calm {
		distance += (periodTicks - tick%periodTicks) / ticksPerPixel
	}
	p.Clip(v.board)
	for _, seat := range seats {
		if !v.isInView(seat) {
			continue
		}
		box := v.port.figureBox(v.pointOf(seat))
		p.Frame(box.Inset(-distance), borderWidth, p.Colors.Seats[seat])
		text := "YOU"
		if len(seats) > 1 {
			text = v.cast.Names[seat]
		}
		v.drawNameTag(p, text, box.Inset(-maxDistance), p.Colors.Seats[seat])
	}
	p.Clip(Everywhere)
}

// drawNameTag puts a text over a figure, or under it at the top of the board.
func (v *Pacman) drawNameTag(p Painter, text string, figure image.Rectangle, c color.NRGBA) {
	const maxTextWidth = 72
	text = Shorten(text, maxTextWidth)
	height := largeText * LineHeight
	tag := Around(Centre(figure), largeText*TextWidth(text)+2*cardPadding, height)
	shift := image.Pt(0, (figure.Dy()+height)/2+smallGap)
	if tag.Sub(shift).Min.Y >= v.board.Min.Y {
		shift.Y = -shift.Y
	}
	tag = moveInto(tag.Add(shift), v.board)
	p.fillRounded(tag, c)
	p.Label(text, tag, Style{Color: p.Colors.Background, Scale: largeText, Align: AlignCentre, Bold: true})
}

// fillRounded is a Panel that is all of one colour.
func (p Painter) fillRounded(r image.Rectangle, c color.NRGBA) {
	p.Fill(r.Inset(borderWidth), c)
	p.Frame(r, borderWidth, c)
}
