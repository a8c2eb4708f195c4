package pacman

// Pacman is one player's figure.
type Pacman struct {
	// Cell is where it stands, or the cell that it heads for.
	Cell Coord
	// Facing is the direction of its latest move.
	Facing Action
	// Behind is how many eighths of a cell it still has to go.
	Behind int
	Score  int
	// Powerup, Speedup, Ghost and NoDead are the ticks left of the star, the boots,
	// the cloak, and the safety after a theft.
	Powerup, Speedup, Ghost, NoDead int
	// Faults counts the decisions of its player that went wrong.
	Faults int
	// Out is set once it rests for good.
	Out bool

	// movingTicks is the time until it reaches Cell.
	movingTicks int
	// speed is how many eighths of a cell it goes in a tick.
	speed int
	// restTicks is how long it must still rest after a fault.
	restTicks int
	// faultTick is the tick of its latest fault.
	faultTick int
}

func (p *Pacman) atRest() bool { return p.movingTicks == 0 }

// startMove sends the pacman to a neighbouring cell. It keeps its speed until it gets there.
func (p *Pacman) startMove(direction Action, to Coord) {
	p.speed = normalSpeed
	if p.Speedup > 0 {
		p.speed = bootsSpeed
	}
	p.Cell = to
	p.Facing = direction
	p.Behind = eighthsPerCell
	p.movingTicks = MoveTicks / p.speed
}

// advance moves the pacman on by one tick, and counts its timers down to zero.
func (p *Pacman) advance() {
	p.Behind = max(0, p.Behind-p.speed)
	p.movingTicks = max(0, p.movingTicks-1)
	p.restTicks = max(0, p.restTicks-1)
	p.Powerup = max(0, p.Powerup-1)
	p.Speedup = max(0, p.Speedup-1)
	p.Ghost = max(0, p.Ghost-1)
	p.NoDead = max(0, p.NoDead-1)
}

// exactPosition is in eighths of a cell. It lies off the map while the pacman crosses a border.
func (p *Pacman) exactPosition() Coord {
	offset := p.Facing.Offset()
	return Coord{
		X: p.Cell.X*eighthsPerCell - offset.X*p.Behind,
		Y: p.Cell.Y*eighthsPerCell - offset.Y*p.Behind,
	}
}
