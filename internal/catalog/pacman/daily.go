package pacman

import (
	"fmt"
	"math/rand/v2"

	"github.com/botcade/botcade/internal/gamedef"
)

// dailyTheme is one kind of daily challenge.
type dailyTheme struct {
	say     string
	options map[string]string
	rivals  []string
}

// dailyThemes take turns, day by day.
var dailyThemes = []dailyTheme{
	{
		say:     "Harvest day. You have the maze to yourself for a minute, and a pineapple is worth ten apples.",
		options: map[string]string{"seconds": "60", "apples": "30", "pineapples": "3", "boots": "1", "cloaks": "1"},
	},
	{
		say:     "Three rivals want your fruit. Take the star and rob the richest, before one of them robs you.",
		options: map[string]string{"seconds": "60", "apples": "36", "pineapples": "3", "boots": "2", "cloaks": "1"},
		rivals:  []string{"level2", "level2", "level3"},
	},
	{
		say:     "A sprint of 40 seconds. Boots lie everywhere, so take the next pair before yours wear out.",
		options: map[string]string{"seconds": "40", "apples": "40", "pineapples": "2", "boots": "6", "cloaks": "0"},
	},
	{
		say:     "Cloak day. There is little but pineapples, and the shortest way to them is through the walls.",
		options: map[string]string{"seconds": "60", "apples": "8", "pineapples": "5", "boots": "0", "cloaks": "6"},
	},
	{
		say:     "Your rivals start with 200 points each, and you with none. The star can change that.",
		options: map[string]string{"seconds": "75", "apples": "30", "pineapples": "3", "scores": "0 200 200 200"},
		rivals:  []string{"level1", "level2", "level2"},
	},
}

func daily(day int, rng *rand.Rand) gamedef.DailyBoard {
	theme := dailyThemes[day%len(dailyThemes)]
	board := gamedef.DailyBoard{
		Map:     drawMaze(rng),
		Options: theme.options,
		Say:     theme.say,
		Rivals:  theme.rivals,
		Pacer:   "level5",
		Stars:   starsAlone,
	}
	if len(theme.rivals) > 0 {
		board.Stars = starsAmongRivals
	}
	return board
}

func starsAlone(par int) []string {
	return []string{scoreGoal(par, 25), scoreGoal(par, 60), scoreGoal(par, 90)}
}

// starsAmongRivals does not go by the pacer's score, which a single theft can double.
func starsAmongRivals(int) []string {
	return []string{"score >= 150", "place <= 2", "won >= 1"}
}

// scoreGoal asks for a percentage of a score, rounded down to tens.
func scoreGoal(par, percent int) string {
	points := par * percent / 100
	return fmt.Sprintf("score >= %d", points-points%10)
}
