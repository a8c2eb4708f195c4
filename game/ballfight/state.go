package ballfight

import (
	"fmt"

	"github.com/botcade/botcade/game"
)

const seatCount = 2

// State is a game of BallFight. One step is one turn.
type State struct {
	current Map
	options Options
	seed    int64
	turns   int
	scores  [seatCount]int
	// passes counts the passes in this round, which is the first player's turn and then the second's.
	passes int
}

// New starts a game on a map.
func New(m Map, o Options, seed int64) *State {
	m.Board.setMinGroup(o.MinGroup)
	return &State{
		current: m,
		options: o,
		seed:    seed,
	}
}

// Map returns the board as it is now, with its colours.
func (s *State) Map() Map { return s.current }

// ToMove is the seat whose turn it is.
func (s *State) ToMove() int { return s.turns % seatCount }

// Deciding implements game.State.
func (s *State) Deciding(seats []int) []int { return append(seats, s.ToMove()) }

// Check implements game.State.
func (s *State) Check(move string) (string, error) {
	m, _, err := ParseMove(move)
	if err != nil {
		return "", fmt.Errorf("%.40q is no move: %w", move, err)
	}
	return m.String(), nil
}

// Step implements game.State. A fault is a pass.
func (s *State) Step(decisions []game.Decision) {
	if s.ToMove() == 0 {
		s.passes = 0
	}
	points := s.applyDecision(&decisions[0])
	if points == 0 {
		s.passes++
	}
	s.scores[s.ToMove()] += points
	s.turns++
}

// applyDecision plays a decision on the board and returns its points, which are 0 for a pass.
func (s *State) applyDecision(d *game.Decision) int {
	m, _, err := ParseMove(d.Move)
	if err != nil || d.Fault != nil {
		return 0
	}
	board, points := s.current.Board.After(m)
	s.current.Board = board
	return points
}

// Over implements game.State. The game ends when both players pass in one round, or the board is empty.
func (s *State) Over() bool { return s.passes == seatCount || s.current.Board.Balls() == 0 }

// Scores implements game.State.
func (s *State) Scores() []int { return []int{s.scores[0], s.scores[1]} }

// Ranks implements game.State.
func (s *State) Ranks() []int { return game.RankScores(s.Scores()) }
