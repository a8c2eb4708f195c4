package ataxx

import "github.com/botcade/botcade/game"

// State is a game of Ataxx. One step is one move.
type State struct {
	position Position
	seed     int64
	steps    int
	// forfeited is set once a side has lost the game by a fault. That side is loser.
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
	if s.forfeited {
		return
	}
	d := decisions[0]
	m, err := s.position.ParseMove(d.Move)
	if err != nil || d.Fault != nil {
		s.forfeited = true
		s.loser = s.position.Turn
		s.position.Turn = s.loser.Other()
		return
	}
	s.position = s.position.Play(m)
}

// Over implements game.State.
func (s *State) Over() bool {
	if s.position.Over() {
		return true
	}
	// After a fault at the very first move, the winner is still asked for one move.
	// The record then shows it if neither player works.
	return s.forfeited && s.steps > 1
}

// Scores implements game.State. A side's score is its number of stones.
func (s *State) Scores() []int {
	return []int{s.position.Stones[X].Count(), s.position.Stones[O].Count()}
}

// Ranks implements game.State. The ranks do not always follow the scores, because
// a fault loses the game and the half-move clock draws it.
func (s *State) Ranks() []int {
	ranks := []int{1, 1}
	if s.forfeited {
		ranks[s.loser] = 2
		return ranks
	}
	if winner, decided := s.position.Winner(); decided {
		ranks[winner.Other()] = 2
	}
	return ranks
}
