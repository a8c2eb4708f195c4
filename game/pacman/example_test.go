package pacman_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// mapText is a ring of floor round a wall. A single player starts in its top left corner.
const mapText = `5 7
#######
#.....#
#.###.#
#.....#
#######
1 1
1 1 1 5 3 1 3 5
`

// newGame starts a game for one player.
func newGame() *pacman.State {
	maze, err := pacman.ParseMap([]byte(mapText))
	if err != nil {
		log.Fatal(err)
	}
	const players = 1
	const seed = 1
	state, err := pacman.New(maze, players, seed)
	if err != nil {
		log.Fatal(err)
	}
	return state
}

// helperFor returns the Helper that the bot in a seat would be given now.
func helperFor(state *pacman.State, seat int) *pacman.Helper {
	view := state.View(seat, game.Time{}).(pacman.View)
	return view.Helper
}

// decide is a whole bot: it walks to the nearest apple.
func decide(h *pacman.Helper) pacman.Action {
	apple, found := h.Nearest(h.Apples())
	if !found {
		return pacman.Stay
	}
	return h.Toward(apple)
}

// This plays a whole game with a bot that walks to the nearest apple.
func Example() {
	state := newGame()
	for !state.Over() {
		var decisions []game.Decision
		for _, seat := range state.Deciding(nil) {
			action := decide(helperFor(state, seat))
			decisions = append(decisions, game.Decision{Seat: seat, Move: action.String()})
		}
		state.Step(decisions)
	}
	fmt.Println(state.Scores()[0], "points in", state.Tick(), "ticks")
	// Output: 995 points in 7200 ticks
}

func ExampleHelper_ShortestPath() {
	h := helperFor(newGame(), 0)
	target := pacman.Coord{X: 3, Y: 2} // Row 3, column 2.
	steps := h.Distance(h.Me(), target)
	path := h.ShortestPath(h.Me(), target)
	fmt.Printf("%d steps: %v\n", steps, path)
	// Output: 3 steps: [down down right]
}

// A bot can look at the four cells around it to see where it can go.
func ExampleHelper_Neighbor() {
	h := helperFor(newGame(), 0)
	for _, direction := range pacman.Directions() {
		next := h.Neighbor(h.Me(), direction)
		if !h.IsWall(next.X, next.Y) {
			fmt.Println(direction, "leads to", next)
		}
	}
	// Output:
	// right leads to {1 2}
	// down leads to {2 1}
}

// A bot can work out whether it reaches a cell in time.
func ExampleTravelTicks() {
	const steps = 10
	fmt.Println("without boots:", pacman.TravelTicks(steps, 0))
	fmt.Println("with new boots:", pacman.TravelTicks(steps, pacman.SpeedupTicks))
	// Output:
	// without boots: 80
	// with new boots: 40
}
