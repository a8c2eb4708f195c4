package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("ai1-1", "the nearest apple", func() Pacman { return &ai11{} })
}

// ai11 is the course's AI 1-1: go for the nearest apple.
type ai11 struct{}

// Initialize has nothing to do, because this bot remembers nothing.
func (*ai11) Initialize(*pacman.Helper) {}

// Decide chooses its target anew at every step, because items come and go.
func (*ai11) Decide(h *pacman.Helper) pacman.Action {
	// ok is false if there is no apple that the pacman can walk to.
	if apple, ok := h.Nearest(h.Apples()); ok {
		return h.Toward(apple)
	}
	return pacman.Stay
}
