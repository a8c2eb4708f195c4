package nim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
)

const (
	defaultPile = 15
	largestPile = 40
	// mostTaken is the most sticks that one move may take.
	mostTaken = 3
)

// state is a game in progress. It implements game.State.
type state struct {
	sticks int
	toMove int
	// scores stay 0 until the winner gets 1.
	scores [2]int
}

func newState(setup game.Setup) (game.State, error) {
	if setup.Map == "" {
		return &state{sticks: defaultPile}, nil
	}
	sticks, err := parsePile(setup.Map)
	if err != nil {
		return nil, err
	}
	return &state{sticks: sticks}, nil
}

func parsePile(text string) (int, error) {
	sticks, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || sticks < 1 || sticks > largestPile {
		return 0, fmt.Errorf("a pile is a number from 1 to %d, not %.20q", largestPile, text)
	}
	return sticks, nil
}

// parseMove returns how many sticks a move takes.
func (s *state) parseMove(move string) (int, error) {
	most := min(mostTaken, s.sticks)
	taken, err := strconv.Atoi(move)
	if err != nil || taken < 1 || taken > most {
		return 0, fmt.Errorf("%.20q is no move; take from 1 to %d sticks", move, most)
	}
	return taken, nil
}

func (s *state) Deciding(seats []int) []int {
	return append(seats, s.toMove)
}

func (s *state) View(int, game.Time) game.View {
	return view{sticks: s.sticks}
}

func (s *state) Check(move string) (string, error) {
	taken, err := s.parseMove(move)
	if err != nil {
		return "", err
	}
	return strconv.Itoa(taken), nil
}

func (s *state) Step(decisions []game.Decision) {
	taken, err := s.parseMove(decisions[0].Move)
	if err != nil {
		// A decision that is a fault has no move. It counts as taking one stick.
		taken = 1
	}
	s.sticks -= taken
	if s.Over() {
		s.scores[s.toMove] = 1
	}
	s.toMove = 1 - s.toMove
}

func (s *state) Over() bool {
	return s.sticks == 0
}

func (s *state) Scores() []int {
	return []int{s.scores[0], s.scores[1]}
}

func (s *state) Ranks() []int {
	return game.RankScores(s.Scores())
}

// view is what a player knows when it is to move. It implements game.View.
type view struct {
	sticks int
}

// Intro is empty, because a program needs to know nothing but the size of the pile.
func (view) Intro() string {
	return ""
}

func (v view) Prompt() string {
	return strconv.Itoa(v.sticks) + "\n"
}
