package ballfight

import (
	"fmt"

	"github.com/botcade/botcade/game"
)

// State is a game of BallFight. One step is one turn.
type State struct {
	current Map
	options Options
	seed    int64
	turns   int
	scores  [2]int
	// passes counts the passes in this round.
	passes int
}

// New starts a game on a map.
func New(m Map, o Options, seed int64) *State {
	m.Board.lone = uint16(max(0, o.MinGroup-1))
	return &State{current: m, options: o, seed: seed}
}

// Map returns the board as it is now, with its colours.
func (s *State) Map() Map { return s.current }

// ToMove is the seat whose turn it is.
func (s *State) ToMove() int { return s.turns % 2 }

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
	points := 0
	if m, _, err := ParseMove(decisions[0].Move); err == nil && decisions[0].Fault == nil {
		s.current.Board, points = s.current.Board.After(m)
	}
	if points == 0 {
		s.passes++
	}
	s.scores[s.ToMove()] += points
	s.turns++
}

// Over implements game.State.
func (s *State) Over() bool { return s.passes == 2 || s.current.Board.Balls() == 0 }

// Scores implements game.State.
func (s *State) Scores() []int { return []int{s.scores[0], s.scores[1]} }

// Ranks implements game.State.
func (s *State) Ranks() []int { return game.RankScores(s.Scores()) }
