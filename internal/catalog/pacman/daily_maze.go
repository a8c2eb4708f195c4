package pacman

import (
	"bytes"
	"fmt"
	"math/rand/v2"

	rules "github.com/botcade/botcade/game/pacman"
)

// mirroredMaze is a maze that is being dug. Its rooms are the cells whose row and column are both odd, and between
// two rooms lies a door or a wall. Only the top left quarter is planned, and the rest mirrors it, so all four
// starts are equally good.
type mirroredMaze struct {
	rows   [][]byte
	centre rules.Coord
	rng    *rand.Rand
}

// drawMaze returns the text of a new maze, which has tunnels and no dead end.
func drawMaze(rng *rand.Rand) string {
	// These sizes put a room in the centre.
	height := 15 + 4*rng.IntN(2)
	width := 23 + 4*rng.IntN(3)
	m := mirroredMaze{centre: rules.Coord{X: height / 2, Y: width / 2}, rng: rng}
	for range height {
		m.rows = append(m.rows, bytes.Repeat([]byte("#"), width))
	}
	m.digFrom(m.centre)
	m.dig(rules.Coord{X: 1 + 2*rng.IntN(m.centre.X/2+1), Y: 0})
	m.dig(rules.Coord{X: 0, Y: 1 + 2*rng.IntN(m.centre.Y/2+1)})
	for x := 1; x <= m.centre.X; x += 2 {
		for y := 1; y <= m.centre.Y; y += 2 {
			m.openDeadEnd(rules.Coord{X: x, Y: y})
		}
	}

	bottom, right := height-2, width-2
	starts := fmt.Sprintf("%d %d\n1 1 1 %d %d 1 %d %d\n", m.centre.X, m.centre.Y, right, bottom, bottom, right)
	return fmt.Sprintf("%d %d\n%s\n%s", height, width, bytes.Join(m.rows, []byte("\n")), starts)
}

// dig makes floor of a cell and of its three mirror images.
func (m *mirroredMaze) dig(c rules.Coord) {
	for _, x := range []int{c.X, 2*m.centre.X - c.X} {
		m.rows[x][c.Y] = '.'
		m.rows[x][2*m.centre.Y-c.Y] = '.'
	}
}

func (m *mirroredMaze) isFloor(c rules.Coord) bool {
	return m.rows[c.X][c.Y] == '.'
}

func (m *mirroredMaze) isInQuarter(c rules.Coord) bool {
	return c.X > 0 && c.Y > 0 && c.X <= m.centre.X && c.Y <= m.centre.Y
}

func (m *mirroredMaze) shuffledDirections() [4]rules.Action {
	directions := rules.Directions()
	m.rng.Shuffle(len(directions), func(i, j int) { directions[i], directions[j] = directions[j], directions[i] })
	return directions
}

func beside(c rules.Coord, direction rules.Action) rules.Coord {
	offset := direction.Offset()
	return rules.Coord{X: c.X + offset.X, Y: c.Y + offset.Y}
}

// digFrom joins a room to all the rooms that have not been dug yet.
func (m *mirroredMaze) digFrom(room rules.Coord) {
	m.dig(room)
	for _, direction := range m.shuffledDirections() {
		door := beside(room, direction)
		next := beside(door, direction)
		if m.isInQuarter(next) && !m.isFloor(next) {
			m.dig(door)
			m.digFrom(next)
		}
	}
}

// openDeadEnd gives a room a second door if it has only one.
func (m *mirroredMaze) openDeadEnd(room rules.Coord) {
	doors := 0
	var walls []rules.Coord
	for _, direction := range m.shuffledDirections() {
		cell := beside(room, direction)
		if m.isFloor(cell) {
			doors++
		} else if m.isInQuarter(cell) {
			walls = append(walls, cell)
		}
	}
	if doors < 2 {
		m.dig(walls[0])
	}
}
