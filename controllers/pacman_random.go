package controllers

import (
	"math/rand/v2"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

func init() {
	PacmanBots.Register("random", "one of the four directions, evenly", func() Pacman { return &randomPacman{} })
}

// randomPacman steps in any direction, even into a wall. It shows how a bot
// keeps something from one decision to the next.
type randomPacman struct {
	rng *rand.Rand
}

// Initialize makes the random numbers from the bot's seed, so that a game can be repeated.
func (bot *randomPacman) Initialize(h *pacman.Helper) {
	bot.rng = game.NewRand(h.Seed())
}

func (bot *randomPacman) Decide(*pacman.Helper) pacman.Action {
	directions := pacman.Directions()
	return directions[bot.rng.IntN(len(directions))]
}
