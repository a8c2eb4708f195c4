package ballfight

import (
	"slices"

	rules "github.com/botcade/botcade/game/ballfight"
)

// unbounded is more than all the points of any board.
const unbounded = 1_000_000

// position is all that decides how a puzzle goes on.
type position struct {
	board rules.Board
	// seat is the side to move.
	seat int
	// passEnds is set when the first player has passed in this round, so that another pass ends the game.
	passEnds bool
	// bothPassed is set once that has happened.
	bothPassed bool
	// turnsLeft counts the turns of both sides until the puzzle ends.
	turnsLeft int
}

func (p *position) gameOver() bool { return p.bothPassed || p.board.Balls() == 0 }

// over reports whether the puzzle has ended, which it may do before the game has.
func (p *position) over() bool { return p.turnsLeft <= 0 || p.gameOver() }

// longestGame returns the most turns that a game can go on for, as a round that pops nothing is the last.
func longestGame(board *rules.Board) int { return 2*board.Balls() + 1 }

// after returns the position after a move, and the move's points.
func (p *position) after(move rules.Move) (position, int) {
	board, points := p.board.After(move)
	next := position{
		board:      board,
		seat:       1 - p.seat,
		passEnds:   points == 0 && p.seat == 0,
		bothPassed: points == 0 && p.passEnds,
		// Without this limit, the same board would be searched again for each number of turns left.
		turnsLeft: min(p.turnsLeft-1, longestGame(&board)),
	}
	return next, points
}

// choices returns every move, the largest group first and the pass last.
func (p *position) choices() []rules.Group {
	groups := p.board.Moves(nil)
	slices.SortStableFunc(groups, func(a, b rules.Group) int { return b.Size - a.Size })
	return append(groups, rules.Group{Move: rules.Pass()})
}

// positionKey stands for a position in far less memory.
type positionKey struct {
	// balls holds the types, column by column, with a 0 after each column.
	balls     string
	seat      int
	passEnds  bool
	turnsLeft int
}

func (p *position) key() positionKey {
	balls := make([]byte, 0, p.board.Balls()+rules.MaxSide)
	for x := 0; p.board.At(x, 0) != 0; x++ {
		for y := 0; p.board.At(x, y) != 0; y++ {
			balls = append(balls, byte(p.board.At(x, y)))
		}
		balls = append(balls, 0)
	}
	return positionKey{balls: string(balls), seat: p.seat, passEnds: p.passEnds, turnsLeft: p.turnsLeft}
}

// bounds are what is known of a position's value.
type bounds struct{ least, most int }

// solver is an alpha-beta search that leaves out no move, so what it finds is proved. A position's value is how
// many more points the side to move wins from there on than the other, if both play their best.
type solver struct {
	known map[positionKey]bounds
	// workLeft counts the balls that it may still look at. Once that is below 0, its answers mean nothing.
	workLeft int
}

func newSolver(work int) *solver {
	return &solver{known: map[positionKey]bounds{}, workLeft: work}
}

func (s *solver) gaveUp() bool { return s.workLeft < 0 }

// spend counts the work of looking at a position.
func (s *solver) spend(p *position) {
	// Copying a board takes about as long as looking at so many balls.
	const workForBoard = 20

	s.workLeft -= p.board.Balls() + workForBoard
}

// bestMove returns the first of the best moves, and the position's value.
func (s *solver) bestMove(p *position) (rules.Move, int) {
	best := rules.Pass()
	bestValue := -unbounded
	for _, choice := range p.choices() {
		if value := s.moveValue(p, choice.Move, bestValue, unbounded); value > bestValue {
			best = choice.Move
			bestValue = value
		}
	}
	return best, bestValue
}

// moveValue returns the value of playing a move, in the manner of search.
func (s *solver) moveValue(p *position, move rules.Move, alpha, beta int) int {
	next, points := p.after(move)
	return points - s.search(&next, points-beta, points-alpha)
}

// search returns a position's value if that lies between alpha and beta. Otherwise it returns a bound: the value is
// at most a result of alpha or less, and at least a result of beta or more.
func (s *solver) search(p *position, alpha, beta int) int {
	s.spend(p)
	if p.over() || s.gaveUp() {
		return 0
	}
	if p.turnsLeft == 1 {
		return largestPoints(&p.board)
	}
	key := p.key()
	known, found := s.known[key]
	if !found {
		known = bounds{least: -unbounded, most: unbounded}
	}
	if known.least >= beta || known.least == known.most {
		return known.least
	}
	if known.most <= alpha {
		return known.most
	}

	best := -unbounded
	for _, choice := range p.choices() {
		best = max(best, s.moveValue(p, choice.Move, max(alpha, best), beta))
		if best >= beta || s.gaveUp() {
			break
		}
	}
	if best > alpha {
		known.least = best
	}
	if best < beta {
		known.most = best
	}
	s.known[key] = known
	return best
}

// largestPoints returns the most that one move scores.
func largestPoints(board *rules.Board) int {
	// Most boards of a puzzle have fewer groups than this, and then nothing is allocated.
	var room [128]rules.Group
	points := 0
	for _, group := range board.Moves(room[:0]) {
		points = max(points, group.Points())
	}
	return points
}
