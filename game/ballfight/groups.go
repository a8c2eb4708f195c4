package ballfight

// Cell is a place on a board. X is the column from the left, and Y the row from the bottom.
type Cell struct{ X, Y int }

// Group is balls of one type that are joined by their edges, and the move that pops them.
type Group struct {
	Move Move
	// Size is the number of balls.
	Size int
}

// Points is what popping the group scores.
func (g Group) Points() int { return pointsFor(g.Size) }

func pointsFor(balls int) int { return balls * balls }

// GroupAt returns the cells that are joined to a ball, or none for an empty cell.
func (b *Board) GroupAt(x, y int) []Cell {
	scratch := *b
	return scratch.removeGroup(x, y, nil)
}

// Groups appends to list every group that can be popped after a rotation. It
// does not allocate if list has room.
func (b *Board) Groups(r Rotation, list []Group) []Group {
	// Each group is removed from a copy of the board when it is found, so none is found twice.
	scratch := b.Turned(r)
	var buffer [maxCells]Cell
	for x, height := range scratch.heights {
		for y := range int(height) {
			if scratch.cells[x][y] == noBall {
				continue
			}
			cells := scratch.removeGroup(x, y, buffer[:0])
			if len(cells) >= b.MinGroup() {
				move := Move{
					Rotation: r,
					X:        x,
					Y:        y,
				}
				list = append(list, Group{Move: move, Size: len(cells)})
			}
		}
	}
	return list
}

// Moves appends to list, which may be nil, the groups of all three rotations.
// Those are all the moves there are, except the pass.
func (b *Board) Moves(list []Group) []Group {
	for _, rotation := range [...]Rotation{None, Left, Right} {
		list = b.Groups(rotation, list)
	}
	return list
}

// removeGroup empties the cells of the group at (x, y) and returns them. It leaves the board unsettled.
// The cells are appended to group, which must be empty; giving it room saves an allocation.
func (b *Board) removeGroup(x, y int, group []Cell) []Cell {
	ball := b.At(x, y)
	if ball == noBall {
		return group
	}
	b.cells[x][y] = noBall
	group = append(group, Cell{X: x, Y: y})

	// This is a flood fill. The group is also the queue of cells whose neighbours are still to be checked.
	for i := 0; i < len(group); i++ {
		c := group[i]
		group = b.takeBall(c.X-1, c.Y, ball, group)
		group = b.takeBall(c.X+1, c.Y, ball, group)
		group = b.takeBall(c.X, c.Y-1, ball, group)
		group = b.takeBall(c.X, c.Y+1, ball, group)
	}
	return group
}

// takeBall moves a cell from the board to a group, if it holds a certain type of ball.
func (b *Board) takeBall(x, y, ball int, group []Cell) []Cell {
	if b.At(x, y) != ball {
		return group
	}
	b.cells[x][y] = noBall
	return append(group, Cell{X: x, Y: y})
}
