package ballfight

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
)

// dailyTheme is one kind of daily challenge.
type dailyTheme struct {
	say, rival string
	types      int
	// columns has the number of balls in each column.
	columns []int
}

// dailyThemes take turns, day by day.
var dailyThemes = []dailyTheme{
	{
		say:   "A pyramid. Turn it, and its slopes slide together.",
		rival: "level2", types: 3, columns: []int{2, 4, 6, 8, 10, 10, 8, 6, 4, 2},
	},
	{
		say:   "A full box. Before you pop a group, see what will fall into its place.",
		rival: "level3", types: 4, columns: []int{8, 8, 8, 8, 8, 8, 8, 8, 8},
	},
	{
		say:   "A valley. One turn brings its two sides together.",
		rival: "level3", types: 4, columns: []int{10, 9, 7, 5, 3, 3, 5, 7, 9, 10},
	},
	{
		say:   "Five colours, so large groups are rare. Leave none for your rival.",
		rival: "level4", types: 5, columns: []int{8, 8, 8, 8, 8, 8, 8, 8},
	},
	{
		say:   "Three towers. Look at both turns before each shot.",
		rival: "level2", types: 4, columns: []int{9, 9, 3, 3, 10, 10, 10, 3, 3, 9, 9},
	},
}

func daily(day int, rng *rand.Rand) gamedef.DailyBoard {
	theme := dailyThemes[day%len(dailyThemes)]
	return gamedef.DailyBoard{
		Map:    theme.draw(rng),
		Say:    theme.say,
		Rivals: []string{theme.rival},
		Pacer:  "level6",
		Stars:  dailyStars,
	}
}

// dailyStars go by the pacer's score, because some boards hold many more points than others.
func dailyStars(par int) []string {
	return []string{
		fmt.Sprintf("score >= %d", roundToFives(par/3)),
		"won >= 1",
		fmt.Sprintf("lead >= %d and help <= 0", roundToFives(par/4)),
	}
}

// roundToFives rounds down, but not to nothing.
func roundToFives(points int) int {
	return max(points-points%5, 5)
}

// draw returns the text of a map in the theme's shape.
func (t dailyTheme) draw(rng *rand.Rand) string {
	width, height := len(t.columns), slices.Max(t.columns)
	full := rules.RandomMap(rules.Options{Width: width, Height: height, Types: t.types}, rng.Int64())

	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n%d\n", width, height, t.types)
	for _, c := range full.Colors {
		fmt.Fprintf(&text, "%d %d %d\n", c.R, c.G, c.B)
	}
	for y := range height {
		row := slices.Repeat([]string{"0"}, width)
		for x, balls := range t.columns {
			if y < balls {
				row[x] = strconv.Itoa(full.Board.At(x, y))
			}
		}
		text.WriteString(strings.Join(row, " ") + "\n")
	}
	return text.String()
}
