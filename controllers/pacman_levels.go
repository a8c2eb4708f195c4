package controllers

import (
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

func init() {
	PacmanBots.Register("easy", "stumbles toward whatever is nearest", func() Pacman {
		return &casualPacman{randomStepChance: 0.6}
	})
	PacmanBots.Register("medium", "goes for whatever is nearest", func() Pacman {
		return &casualPacman{randomStepChance: 0}
	})
}

// casualPacman is an opponent for people. The more random steps it takes, the easier it is to beat.
type casualPacman struct {
	// randomStepChance runs from 0 for never to 1 for always.
	randomStepChance float64
	rng              *rand.Rand
}

func (bot *casualPacman) Initialize(h *pacman.Helper) {
	bot.rng = game.NewRand(h.Seed())
}

func (bot *casualPacman) Decide(h *pacman.Helper) pacman.Action {
	items := slices.Concat(h.Apples(), h.Pineapples(), h.Boots(), h.Stars())
	item, found := h.Nearest(items)
	if !found || bot.rng.Float64() < bot.randomStepChance {
		directions := pacman.Directions()
		return directions[bot.rng.IntN(len(directions))]
	}
	return h.Toward(item)
}
