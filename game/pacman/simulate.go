package pacman

import "slices"

// Simulate returns a game that goes on from this moment by the real rules, with you in seat 0 and rival i in seat i.
// Play it with [State.Move] or [State.Advance], and copy it with [State.Clone]. The real game does not notice.
//
// It knows only what the helper shows. The seed, which is yours to choose, guesses the rest: when the missing items
// return, where new ones appear, who wins a tie for an item, and from which side a moving rival came.
// It does not know that a rival rests after a fault. It takes the numbers of items for those of the usual
// game, which a career's stage may have changed.
func (h *Helper) Simulate(seed int64) *State {
	// A helper does not show where the pacmen began, so the simulation's maze has them begin where they are.
	maze := *h.maze
	maze.onePlayerStart = h.Me()
	for seat := range maze.fourPlayerStarts {
		maze.fourPlayerStarts[seat] = h.pacmen[seat%h.players].cell
	}

	s := emptyState(&maze, options{ticks: h.length}, seed, h.guessReachable())
	s.tick = h.tick
	for _, seen := range h.pacmen[:h.players] {
		s.pacmen = append(s.pacmen, s.guessPacman(seen))
	}
	s.itemAt = slices.Repeat([]Item{noItem}, len(maze.wall))
	floorCells := len(maze.wall) - maze.Walls()
	for item := range ItemKinds {
		lying := h.itemCells[item]
		count := max(len(lying), s.itemCount(item, floorCells))
		s.itemCells[item] = append(make([]uint16, 0, count), lying...)
		for _, cell := range lying {
			s.itemAt[cell] = item
		}
		s.respawnAt[item] = make([]int, 0, count)
		s.guessReturns(item, count-len(lying))
	}
	return s
}

// guessReachable says of each cell whether it seems to be reachable on foot from a start.
func (h *Helper) guessReachable() []bool {
	// A pacman without a cloak has not left the reachable cells.
	var clues []Coord
	for _, p := range h.pacmen[:h.players] {
		if p.ghost == 0 && !h.IsWall(p.cell.X, p.cell.Y) {
			clues = append(clues, p.cell)
		}
	}
	// One with a cloak may be in a sealed room. But of the items, only apples ever lie in those.
	if len(clues) < h.players {
		clues = slices.Concat(clues, h.Pineapples(), h.Boots(), h.Cloaks(), h.Stars())
	}
	if len(clues) == 0 {
		clues = h.maze.coords(h.maze.largestRoom())
	}

	reachable := make([]bool, len(h.maze.wall))
	for _, clue := range clues {
		h.maze.visitRoom(h.maze.index(clue), reachable)
	}
	return reachable
}

// largestRoom returns the most floor cells that are all joined on foot.
func (m *Map) largestRoom() []uint16 {
	var largest []uint16
	visited := make([]bool, len(m.wall))
	for cell := range m.wall {
		room := m.visitRoom(cell, visited)
		if len(room) > len(largest) {
			largest = room
		}
	}
	return largest
}

// visitRoom marks and returns the floor cells that are joined to one on foot, unless they are marked already.
func (m *Map) visitRoom(from int, visited []bool) []uint16 {
	if visited[from] || m.wall[from] {
		return nil
	}
	visited[from] = true
	room := []uint16{uint16(from)}
	for i := 0; i < len(room); i++ {
		for _, next := range m.neighbors[room[i]] {
			if !visited[next] && !m.wall[next] {
				visited[next] = true
				room = append(room, next)
			}
		}
	}
	return room
}

// guessPacman adds to what is seen of a pacman where exactly it is, which decides when a thief touches it.
func (s *State) guessPacman(seen pacmanSnapshot) Pacman {
	p := Pacman{
		Cell:        seen.cell,
		Facing:      Right,
		Score:       seen.score,
		Powerup:     seen.powerup,
		Speedup:     seen.speedup,
		Ghost:       seen.ghost,
		NoDead:      seen.noDead,
		movingTicks: seen.moving,
		speed:       normalSpeed,
	}
	if p.atRest() {
		return p
	}
	if p.Speedup > 0 && p.movingTicks < MoveTicks/bootsSpeed {
		p.speed = bootsSpeed
	}
	p.Behind = p.movingTicks * p.speed

	var possible []Action
	for i, direction := range directions {
		from := s.maze.neighbors[s.maze.index(p.Cell)][oppositeDirection(i)]
		if p.Ghost > 0 || !s.maze.wall[from] {
			possible = append(possible, direction)
		}
	}
	if len(possible) > 0 {
		p.Facing = possible[s.rng.IntN(len(possible))]
	}
	return p
}

// guessReturns decides when the missing items of a kind return, from when they may have been picked up.
func (s *State) guessReturns(item Item, missing int) {
	respawnTicks := itemRules[item].respawnTicks
	lastTick := s.tick - 1
	var takenAt []int

	// The timer of a pacman tells exactly when it picked its item up.
	for seat := range s.pacmen {
		left, duration := s.pacmen[seat].timer(item)
		if left > 0 && len(takenAt) < missing {
			takenAt = append(takenAt, lastTick-(duration-left))
		}
	}

	// Any other was taken so long ago that its effect is over, but not so long ago that it would be back.
	_, duration := s.pacmen[0].timer(item)
	earliest := max(0, s.tick-respawnTicks)
	latest := max(earliest, lastTick-duration)
	// Before the first tick nothing has been taken, so what is missing is not in this game.
	for s.tick > 0 && len(takenAt) < missing {
		takenAt = append(takenAt, earliest+s.rng.IntN(latest-earliest+1))
	}

	slices.Sort(takenAt)
	for _, tick := range takenAt {
		s.respawnAt[item] = append(s.respawnAt[item], tick+respawnTicks)
	}
}

// timer returns the ticks that are left of an item's effect, and how long a new one lasts. Fruit has no effect.
func (p *Pacman) timer(item Item) (left, duration int) {
	switch item {
	case Boots:
		return p.Speedup, SpeedupTicks
	case Cloak:
		return p.Ghost, GhostTicks
	case Star:
		return p.Powerup, PowerupTicks
	default:
		return 0, 0
	}
}
