package pacman

// Coord is a cell. X runs down and Y runs right, from 0.
type Coord struct{ X, Y int }

// index numbers the cells row by row, so that a fact about every cell fits in one slice.
// Any coordinate wraps onto the map. An index fits in a uint16, thanks to MaxCells.
func (m *Map) index(c Coord) int {
	return wrap(c.X, m.height)*m.width + wrap(c.Y, m.width)
}

// coord is the reverse of index.
func (m *Map) coord(cell int) Coord {
	// Bots call this very often, and dividing 32-bit numbers is several times faster.
	row := int(uint32(cell) / uint32(m.width))
	return Coord{X: row, Y: cell - row*m.width}
}

// coords turns a list of indexes into a new list of coordinates.
func (m *Map) coords(cells []uint16) []Coord {
	coords := make([]Coord, len(cells))
	for i, cell := range cells {
		coords[i] = m.coord(int(cell))
	}
	return coords
}

// neighbor returns the cell that an action leads to, whether or not it is a wall.
func (m *Map) neighbor(c Coord, a Action) Coord {
	offset := a.Offset()
	return Coord{
		X: wrap(c.X+offset.X, m.height),
		Y: wrap(c.Y+offset.Y, m.width),
	}
}

// stepsThroughWalls is the distance between two cells for a pacman that no wall stops.
func (m *Map) stepsThroughWalls(a, b Coord) int {
	return wrappedDistance(a.X, b.X, m.height) + wrappedDistance(a.Y, b.Y, m.width)
}

// wrap brings a number into the range from 0 to size-1, so that -1 becomes size-1.
func wrap(n, size int) int {
	// A negative number is huge as a uint, so one comparison checks both ends of the range.
	if uint(n) < uint(size) {
		return n
	}
	// The remainder of a negative number is negative in Go, which adding size corrects.
	return (n%size + size) % size
}

// wrappedDistance is the distance along one axis: directly, or across the border if that is shorter.
func wrappedDistance(a, b, size int) int {
	oneWay := wrap(a-b, size)
	return min(oneWay, size-oneWay)
}
