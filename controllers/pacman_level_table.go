package controllers

import (
	"fmt"

	"github.com/botcade/botcade/game/pacman"
)

func init() {
	for i := range pacmanTemperaments {
		temperament := &pacmanTemperaments[i]
		PacmanBots.Register(fmt.Sprintf("level%d", i+1), temperament.about, func() Pacman {
			return &levelPacman{pacmanTemperament: temperament}
		})
	}
}

// pacmanTemperament holds the ways in which one level falls short of good play.
type pacmanTemperament struct {
	about string
	// wants says how much it cares for each kind of item: apple, pineapple, boots, cloak and star.
	wants [pacman.ItemKinds]int
	// sight is the most steps at which it notices an item.
	sight int
	// fixation is how many steps it follows a target before it looks round again, even if a rival has eaten it.
	fixation int
	// misjudgment is the percentage by which it may be wrong about the worth of a target.
	misjudgment int
	// dither is the most ticks that it stands and thinks when it has reached a target.
	dither int
	// lateTurns is the percentage of corners at which it turns too late, and so runs on or stands at the wall.
	lateTurns int
	// alertness is the most steps at which it runs from a rival with the star.
	alertness int
	// crossesWalls says that it knows what a cloak is for, and robs that it knows what the star is for.
	crossesWalls, robs bool
	// plans says that it thinks of the item after the next, and leaves a rival what that will reach first.
	plans bool
}

// pacmanTemperaments are level1 to level7. Each scores about a quarter more than the one before it.
var pacmanTemperaments = [...]pacmanTemperament{
	{
		about: "nibbles what is under its nose, and stops to think",
		wants: [...]int{5, 5, 0, 0, 0},
		sight: 5, fixation: 12, misjudgment: 50, dither: 46, lateTurns: 32,
	},
	{
		about: "likes pineapples, but often misses a turn",
		wants: [...]int{5, 15, 0, 0, 5},
		sight: 7, fixation: 10, misjudgment: 40, dither: 32, lateTurns: 25,
	},
	{
		about: "picks up boots, and tries to rob with the star",
		wants: [...]int{5, 25, 10, 0, 10},
		sight: 9, fixation: 8, misjudgment: 35, dither: 24, lateTurns: 20,
		robs: true,
	},
	{
		about: "sees farther, and runs from a thief at the last moment",
		wants: [...]int{5, 35, 25, 0, 25},
		sight: 12, fixation: 6, misjudgment: 30, dither: 14, lateTurns: 12,
		robs: true, alertness: 2,
	},
	{
		about: "takes short cuts with the cloak",
		wants: [...]int{5, 50, 40, 15, 40},
		sight: 16, fixation: 4, misjudgment: 25, dither: 14, lateTurns: 10,
		robs: true, alertness: 4, crossesWalls: true,
	},
	{
		about: "knows what each item is worth, and seldom slips",
		wants: [...]int{5, 50, 50, 30, 60},
		sight: 25, fixation: 3, misjudgment: 15, dither: 10, lateTurns: 7,
		robs: true, alertness: 6, crossesWalls: true,
	},
	{
		about: "thinks one item ahead, and watches its rivals",
		wants: [...]int{5, 50, 60, 40, 80},
		sight: 80, fixation: 1,
		robs: true, alertness: 8, crossesWalls: true, plans: true,
	},
}
