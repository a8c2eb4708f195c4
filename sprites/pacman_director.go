package sprites

import (
	"math"

	"github.com/botcade/botcade/game/pacman"
)

// pacmanDirector chooses whom the camera follows when only bots play.
type pacmanDirector struct {
	subject int
	// since is the tick at which the subject was chosen.
	since int
}

const (
	// A subject is kept for this long, unless something is about to happen elsewhere.
	usualHoldTicks = 5 * pacman.TicksPerSecond
	// Even then it is kept for this long.
	shortestHoldTicks = 2 * pacman.TicksPerSecond
)

func (d *pacmanDirector) update(state *pacman.State) {
	// Looking only now and then keeps a replay's seeking quick.
	const ticksPerLook = 10
	held := state.Tick() - d.since
	if state.Tick()%ticksPerLook != 0 || held < shortestHoldTicks {
		return
	}
	seat, found := seatInAction(state)
	switch {
	case found:
		d.choose(seat, state.Tick())
	case held >= usualHoldTicks && state.Pacman(d.subject).Powerup == 0:
		d.choose(d.leader(state), state.Tick())
	}
}

func (d *pacmanDirector) choose(seat, tick int) {
	if seat != d.subject {
		d.subject = seat
		d.since = tick
	}
}

// leader is the best of those who still play. In a tie the subject stays.
func (d *pacmanDirector) leader(state *pacman.State) int {
	best := d.subject
	for seat := range state.Seats() {
		player := state.Pacman(seat)
		if !player.Out && (state.Pacman(best).Out || player.Score > state.Pacman(best).Score) {
			best = seat
		}
	}
	return best
}

// seatInAction finds a star holder who is near a victim, or else a pacman that is about to take the star.
func seatInAction(state *pacman.State) (seat int, found bool) {
	const (
		nearVictimCells = 12
		nearStarCells   = 6
	)
	for holder := range state.Seats() {
		player := state.Pacman(holder)
		if player.Powerup > 0 {
			_, distance := nearestSeat(state, player.Cell, holder)
			return holder, distance <= nearVictimCells
		}
	}
	stars := state.Items(pacman.Star)
	if len(stars) == 0 {
		return 0, false
	}
	const nobody = -1
	seat, distance := nearestSeat(state, stars[0], nobody)
	return seat, distance <= nearStarCells && !state.Pacman(seat).Out
}

// nearestSeat measures through walls and across borders. It leaves one seat out.
func nearestSeat(state *pacman.State, cell pacman.Coord, except int) (nearest int, distance float64) {
	cells := cellsOf(state.Map())
	from := middleOfCell(cell)
	distance = math.Inf(1)
	for seat := range state.Seats() {
		to := positionOf(state.Pacman(seat))
		across := math.Abs(shorterWay(from.x, to.x, float64(cells.X)))
		down := math.Abs(shorterWay(from.y, to.y, float64(cells.Y)))
		if seat != except && across+down < distance {
			nearest = seat
			distance = across + down
		}
	}
	return nearest, distance
}
