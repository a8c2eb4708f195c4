package ataxx

import "github.com/botcade/botcade/game"

// State is a game of Ataxx. One step is one move.
type State struct {
	position Position
	seed     int64
	steps    int
	// forfeited is set once loser has made a fault, which loses the game.
	forfeited bool
	loser     Side
}

// New starts a game from a position.
func New(opening Position, seed int64) *State { return &State{position: opening, seed: seed} }

// Position returns the board.
func (s *State) Position() Position { return s.position }

// Forfeit returns the side that has lost by a fault, if one has.
func (s *State) Forfeit() (Side, bool) { return s.loser, s.forfeited }

// Deciding implements game.State.
func (s *State) Deciding(seats []int) []int { return append(seats, int(s.position.Turn)) }

// Check implements game.State.
func (s *State) Check(move string) (string, error) {
	m, err := s.position.ParseMove(move)
	return m.String(), err
}

// Step implements game.State.
func (s *State) Step(decisions []game.Decision) {
	s.steps++
	m, err := s.position.ParseMove(decisions[0].Move)
	switch {
	case s.forfeited:
	case err != nil || decisions[0].Fault != nil:
		s.forfeited, s.loser = true, s.position.Turn
		s.position.Turn = s.loser.Other()
	default:
		s.position = s.position.Play(m)
	}
}

// Over implements game.State. After a fault at the very first move the winner is
// still asked once, so that the record shows it if neither player works.
func (s *State) Over() bool { return s.position.Over() || s.forfeited && s.steps > 1 }

// Scores implements game.State: the stones.
func (s *State) Scores() []int {
	return []int{s.position.Stones[X].Count(), s.position.Stones[O].Count()}
}

// Ranks implements game.State: the result, which the stones do not always give.
func (s *State) Ranks() []int {
	ranks := []int{1, 1}
	if s.forfeited {
		ranks[s.loser] = 2
	} else if winner, decided := s.position.Winner(); decided {
		ranks[winner.Other()] = 2
	}
	return ranks
}
