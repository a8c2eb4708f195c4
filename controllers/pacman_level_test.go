package controllers

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

// playPacmanLevel plays a game out with one level in every seat, and returns the scores.
func playPacmanLevel(name string, state *pacman.State) []int {
	bots := make([]Pacman, state.Seats())
	for seat := range bots {
		bots[seat] = PacmanBots.New(name)
		bots[seat].Initialize(state.View(seat, game.Time{}).(pacman.View).Helper)
	}
	for !state.Over() {
		var step []game.Decision
		for _, seat := range state.Deciding(nil) {
			action := bots[seat].Decide(state.View(seat, game.Time{}).(pacman.View).Helper)
			step = append(step, game.Decision{Seat: seat, Move: action.String()})
		}
		state.Step(step)
	}
	return state.Scores()
}

// Stages, daily challenges and the measured figures all count on this play.
func TestPacmanLevelsKeepTheirPlay(t *testing.T) {
	maze := testkit.Must(pacman.ParseMap(testkit.Must(os.ReadFile("../maps/sprout.txt"))))
	// These are a level's score alone, and then the scores of four of its kind.
	want := map[string][]int{
		"level1": {920, 585, 885, 1160, 765},
		"level2": {1180, 490, 1465, 1195, 595},
		"level3": {1170, 935, 988, 1702, 715},
		"level4": {1905, 1370, 1220, 1602, 563},
		"level5": {2060, 1650, 1285, 1045, 1325},
		"level6": {2620, 2682, 507, 976, 1165},
		"level7": {3230, 1240, 1485, 2810, 1680},
	}
	for name, scores := range want {
		alone := playPacmanLevel(name, testkit.Must(pacman.New(maze, 1, 1)))
		amongFour := playPacmanLevel(name, testkit.Must(pacman.New(maze, 4, 1)))
		if got := slices.Concat(alone, amongFour); !slices.Equal(got, scores) {
			t.Errorf("%s scores %v, want %v", name, got, scores)
		}
	}
}

func TestPacmanLevelsTakeOnlyWhatTheyCanReach(t *testing.T) {
	// The corridor is row 1, and the cell at 3,2 is sealed.
	maze := testkit.Must(pacman.ParseMap([]byte("5 5\n#####\n#...#\n#####\n##.##\n#####\n1 1\n1 1 1 1 1 1 1 1\n")))
	tests := []struct {
		apples, cloaks string
		// want has the scores of level1 to level7.
		want []int
	}{
		{"0", "0", []int{0, 0, 0, 0, 0, 0, 0}},
		{"1,3 3,2", "0", []int{5, 5, 5, 5, 5, 5, 5}},
		{"1,3 3,2", "1,2", []int{5, 5, 5, 5, 10, 10, 10}},
	}
	for _, test := range tests {
		options := map[string]string{
			"seconds": "5", "apples": test.apples, "cloaks": test.cloaks,
			"pineapples": "0", "boots": "0", "once": "apples",
		}
		var got []int
		for i := range pacmanTemperaments {
			state := testkit.Must(pacman.NewWithOptions(maze, 1, 1, options))
			got = append(got, playPacmanLevel(fmt.Sprintf("level%d", i+1), state)...)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("apples=%s cloaks=%s: got %v, want %v", test.apples, test.cloaks, got, test.want)
		}
	}
}
