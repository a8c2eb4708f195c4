package scenes

import (
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/input"
)

// turnMemory is how many cells a pacman runs before it forgets a turn whose key was let go.
const turnMemory = 8

// steering turns a person's keys into a pacman's actions. The pacman runs on
// until a wall, and takes the wanted turn at the first cell that allows it.
type steering struct {
	heading, turn pacman.Action
	cellsLeft     int
}

var stickActions = [...]struct {
	key    input.Action
	action pacman.Action
}{{input.Up, pacman.Up}, {input.Down, pacman.Down}, {input.Left, pacman.Left}, {input.Right, pacman.Right}}

func (s *steering) read(stick input.Stick) {
	for _, way := range stickActions {
		// A key that is still held counts again once nothing newer is wanted.
		again := stick.Held.Has(way.key) && (s.turn == way.action || s.turn == pacman.Stay && s.heading != way.action)
		if stick.Pressed.Has(way.key) || again && stick.Held == way.key {
			s.turn, s.cellsLeft = way.action, turnMemory
		}
	}
}

func (s *steering) decide(state *pacman.State, seat int) pacman.Action {
	if state.CanGo(seat, s.turn) {
		s.heading, s.turn = s.turn, pacman.Stay
	}
	if s.cellsLeft--; s.cellsLeft < 0 {
		s.turn = pacman.Stay
	}
	if !state.CanGo(seat, s.heading) {
		s.heading = pacman.Stay
	}
	return s.heading
}
