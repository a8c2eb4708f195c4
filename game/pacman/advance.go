package pacman

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/game"
)

// Helper returns what the bot in a seat would be given now. With it, a controller can play a seat in a simulation.
func (s *State) Helper(seat int) *Helper {
	s.checkFresh()
	if seat < 0 || seat >= len(s.pacmen) {
		panic(fmt.Sprintf("there is no seat %d: Seats() is %d", seat, len(s.pacmen)))
	}
	return s.View(seat, game.Time{}).(View).Helper
}

// Reseed changes the luck to come: where items will appear, and who wins a tie for one.
func (s *State) Reseed(seed int64) {
	s.countChange()
	*s.luck = game.NewSource(seed)
}

// Advance plays one tick, unless the game is over. The actions are by seat, and a seat without one stays.
// The action of a pacman that is still on its way does nothing.
func (s *State) Advance(actions ...Action) {
	if s.Over() {
		return
	}
	decisions := make([]game.Decision, 0, maxSeats)
	for _, seat := range s.Deciding(make([]int, 0, maxSeats)) {
		action := Stay
		if seat < len(actions) {
			action = actions[seat]
		}
		decisions = append(decisions, game.Decision{Seat: seat, Move: action.String()})
	}
	s.Step(decisions)
}

// Move plays the next action of seat 0, and goes on until that seat must decide again or the game is over.
// Whenever a rival must decide on the way, Move asks rivals for its action. If rivals is nil, they stay.
func (s *State) Move(action Action, rivals func(seat int) Action) {
	played := false
	for !s.Over() {
		deciding := s.Deciding(make([]int, 0, maxSeats))
		if slices.Contains(deciding, 0) {
			if played {
				return
			}
			played = true
		}
		actions := [maxSeats]Action{action}
		for _, seat := range deciding {
			if seat != 0 && rivals != nil {
				actions[seat] = rivals(seat)
			}
		}
		s.Advance(actions[:]...)
	}
}
