package controllers

import (
	"math/rand/v2"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

func init() {
	PacmanBots.Register("random", "one of the four directions, evenly", func() Pacman { return &randomPacman{} })
}

type randomPacman struct{ rng *rand.Rand }

func (r *randomPacman) Initialize(h *pacman.Helper) { r.rng = game.NewRand(h.Seed()) }

func (r *randomPacman) Decide(*pacman.Helper) pacman.Action {
	return pacman.Directions()[r.rng.IntN(4)]
}
