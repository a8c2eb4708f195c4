package controllers

import "github.com/botcade/botcade/game/pacman"

func init() {
	PacmanBots.Register("ai2-1", "the star when there is one, else the nearest apple", func() Pacman { return &ai21{} })
}

// ai21 is the course's AI 2-1: go for the star, else for the nearest apple.
type ai21 struct{}

// Initialize has nothing to do, because this bot remembers nothing.
func (*ai21) Initialize(*pacman.Helper) {}

// Decide chooses its target anew at every step, because items come and go.
func (*ai21) Decide(h *pacman.Helper) pacman.Action {
	// ok is false if there is no star that the pacman can walk to.
	if star, ok := h.Nearest(h.Stars()); ok {
		return h.Toward(star)
	}
	if apple, ok := h.Nearest(h.Apples()); ok {
		return h.Toward(apple)
	}
	return pacman.Stay
}
