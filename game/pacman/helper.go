package pacman

import (
	"fmt"

	"github.com/botcade/botcade/game"
)

// Helper is a controller's snapshot of the game. Nothing done to it, or to
// what it returns, changes the game.
//
// You are always pacman 0, and your rivals are 1 to 3. A method whose name ends
// in CD (countdown) returns the ticks that an effect still lasts, or 0.
type Helper struct {
	game.Notes
	maze    *Map
	seed    int64
	tick    int
	length  int
	players int
	// pacmen starts with the helper's owner. The others follow in the order of their seats.
	pacmen [maxSeats]pacmanSnapshot
	// itemCells holds the cells on which each kind of item lies, sorted by x and then y.
	itemCells [ItemKinds][]uint16
}

// pacmanSnapshot is what everyone can see of a pacman.
type pacmanSnapshot struct {
	cell  Coord
	score int
	// The other fields are ticks left, 0 when off.
	moving  int
	powerup int
	speedup int
	ghost   int
	noDead  int
}

// Seed is the controller's own seed. game.NewRand(h.Seed()) keeps games repeatable.
func (h *Helper) Seed() int64 { return h.seed }

// TicksLeft is the time until the game ends. There are 60 ticks a second.
func (h *Helper) TicksLeft() int { return h.length - h.tick }

// MapSize returns the number of rows (x) and of columns (y).
func (h *Helper) MapSize() (height, width int) { return h.maze.Size() }

// IsWall reports whether a cell is a wall. Any coordinate wraps onto the map.
func (h *Helper) IsWall(x, y int) bool { return h.maze.IsWall(x, y) }

// Neighbor returns the cell that an action leads to, wall or not, across borders too.
func (h *Helper) Neighbor(c Coord, a Action) Coord { return h.maze.neighbor(c, a) }

// PacmanCount is 1 or 4.
func (h *Helper) PacmanCount() int { return h.players }

// Me is your own cell: PacmanCoord(0).
func (h *Helper) Me() Coord { return h.pacmen[0].cell }

// PacmanCoord is the cell that pacman i stands on or heads for.
func (h *Helper) PacmanCoord(i int) Coord { return h.pacman(i).cell }

// PacmanScore is the score of pacman i.
func (h *Helper) PacmanScore(i int) int { return h.pacman(i).score }

// PacmanMovingCD is the time until pacman i reaches its cell.
func (h *Helper) PacmanMovingCD(i int) int { return h.pacman(i).moving }

// PacmanPowerupCD is how long pacman i can still steal, thanks to the star.
func (h *Helper) PacmanPowerupCD(i int) int { return h.pacman(i).powerup }

// PacmanSpeedupCD is how long pacman i still has boots.
func (h *Helper) PacmanSpeedupCD(i int) int { return h.pacman(i).speedup }

// PacmanGhostCD is how long pacman i still has a cloak.
func (h *Helper) PacmanGhostCD(i int) int { return h.pacman(i).ghost }

// PacmanNoDeadCD is how long pacman i is still safe after a theft.
func (h *Helper) PacmanNoDeadCD(i int) int { return h.pacman(i).noDead }

// pacman panics on a bad number, with a message that tells the author of the bot what went wrong.
func (h *Helper) pacman(i int) *pacmanSnapshot {
	if i < 0 || i >= h.players {
		panic(fmt.Sprintf("there is no pacman %d: PacmanCount() is %d", i, h.players))
	}
	return &h.pacmen[i]
}

// Items returns the cells that hold an item of one kind, sorted by x and then y.
func (h *Helper) Items(item Item) []Coord { return h.maze.coords(h.itemCells[item]) }

// Apples returns the cells with an apple (5 points).
func (h *Helper) Apples() []Coord { return h.Items(Apple) }

// Pineapples returns the cells with a pineapple (50 points).
func (h *Helper) Pineapples() []Coord { return h.Items(Pineapple) }

// Boots returns the cells with boots (double speed).
func (h *Helper) Boots() []Coord { return h.Items(Boots) }

// Cloaks returns the cells with a cloak (through walls).
func (h *Helper) Cloaks() []Coord { return h.Items(Cloak) }

// Stars returns the cells with a star (steal half a rival's score): one or none.
func (h *Helper) Stars() []Coord { return h.Items(Star) }

// ApplesSorted returns the apples, nearest to from first.
func (h *Helper) ApplesSorted(from Coord) []Coord { return h.itemsSorted(Apple, from) }

// PineapplesSorted returns the pineapples, nearest to from first.
func (h *Helper) PineapplesSorted(from Coord) []Coord { return h.itemsSorted(Pineapple, from) }

// BootsSorted returns the boots, nearest to from first.
func (h *Helper) BootsSorted(from Coord) []Coord { return h.itemsSorted(Boots, from) }

// CloaksSorted returns the cloaks, nearest to from first.
func (h *Helper) CloaksSorted(from Coord) []Coord { return h.itemsSorted(Cloak, from) }

// StarsSorted returns the stars, nearest to from first.
func (h *Helper) StarsSorted(from Coord) []Coord { return h.itemsSorted(Star, from) }

func (h *Helper) itemsSorted(item Item, from Coord) []Coord {
	cells := h.Items(item)
	h.SortByDistance(cells, from)
	return cells
}
