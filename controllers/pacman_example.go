package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("example", "the first open way of up, right, down, left", func() Pacman { return &example{} })
}

type example struct{}

func (*example) Initialize(*pacman.Helper) {}

func (*example) Decide(h *pacman.Helper) pacman.Action {
	for _, way := range pacman.Directions() {
		if next := h.Neighbor(h.Me(), way); !h.IsWall(next.X, next.Y) {
			return way
		}
	}
	return pacman.Stay
}
