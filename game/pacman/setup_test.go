package pacman

import (
	"os"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

// smallMapText has two corridors that cross at (1, 1) and wrap round the borders, and a sealed cell at (3, 4).
const smallMapText = `5 7
#.#####
.......
#.#####
#.##.##
#.#####
1 1
1 1 1 3 1 5 3 1
`

// xy keeps tables of cells short.
func xy(x, y int) Coord { return Coord{X: x, Y: y} }

func mustParseMap(text string) *Map {
	return testkit.Must(ParseMap([]byte(text)))
}

// sproutMap returns the course's map.
func sproutMap() *Map {
	data := testkit.Must(os.ReadFile("../../maps/sprout.txt"))
	return testkit.Must(ParseMap(data))
}

// gameWithoutItems returns a game on the small map, so that a test can place just the items that it needs.
func gameWithoutItems(players int, seed int64) *State {
	s := testkit.Must(New(mustParseMap(smallMapText), players, seed))
	for item := range ItemKinds {
		for len(s.itemCells[item]) > 0 {
			s.removeItem(item, int(s.itemCells[item][0]))
		}
		s.respawnAt[item] = nil
	}
	return s
}

func placeItem(s *State, item Item, c Coord) {
	s.addItem(item, uint16(s.maze.index(c)))
}

// play plays some ticks, in which each seat always answers with the same action. A seat without one stays.
func play(s *State, ticks int, actions ...Action) {
	for range ticks {
		var decisions []game.Decision
		for _, seat := range s.Deciding(nil) {
			action := Stay
			if seat < len(actions) {
				action = actions[seat]
			}
			decisions = append(decisions, game.Decision{Seat: seat, Move: action.String()})
		}
		s.Step(decisions)
	}
}

func helperOf(s *State, seat int) *Helper {
	view := s.View(seat, game.Time{}).(View)
	return view.Helper
}
