package controllers

import (
	"math/rand/v2"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

func init() {
	PacmanBots.Register("easy", "stumbles toward whatever is nearest", func() Pacman { return &grazer{stumbles: 0.6} })
	PacmanBots.Register("medium", "goes for whatever is nearest", func() Pacman { return &grazer{} })
}

type grazer struct {
	// stumbles is the share of its steps that go anywhere.
	stumbles float64
	rng      *rand.Rand
}

func (g *grazer) Initialize(h *pacman.Helper) { g.rng = game.NewRand(h.Seed()) }

func (g *grazer) Decide(h *pacman.Helper) pacman.Action {
	item, ok := h.Nearest(slices.Concat(h.Apples(), h.Pineapples(), h.Boots(), h.Stars()))
	if !ok || g.rng.Float64() < g.stumbles {
		return pacman.Directions()[g.rng.IntN(4)]
	}
	return h.Toward(item)
}
