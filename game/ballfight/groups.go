package ballfight

// Cell is a place on a board.
type Cell struct{ X, Y int }

// Group is balls of one type that are joined by their edges, and the move that pops them.
type Group struct {
	Move Move
	Size int
}

// Points is what popping the group scores.
func (g Group) Points() int { return g.Size * g.Size }

// GroupAt returns the cells that are joined to a ball, or none for an empty cell.
func (b *Board) GroupAt(x, y int) []Cell {
	scratch := *b
	return scratch.lift(x, y, nil)
}

// Groups appends to list every group that can be popped after a rotation. It
// does not allocate if list has room.
func (b *Board) Groups(r Rotation, list []Group) []Group {
	scratch := b.Turned(r)
	var cells [MaxSide * MaxSide]Cell
	for x, height := range scratch.heights {
		for y := range int(height) {
			if size := len(scratch.lift(x, y, cells[:0])); size >= b.MinGroup() {
				list = append(list, Group{Move{r, x, y}, size})
			}
		}
	}
	return list
}

// Moves appends to list the groups of all three rotations: every move but the pass.
func (b *Board) Moves(list []Group) []Group {
	for _, r := range [...]Rotation{None, Left, Right} {
		list = b.Groups(r, list)
	}
	return list
}
