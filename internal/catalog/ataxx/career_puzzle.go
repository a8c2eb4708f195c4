package ataxx

import (
	"errors"
	"fmt"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// maxPuzzleNodes is how many positions one search may visit, so that nobody waits long for a reply.
	maxPuzzleNodes = 3_000_000
	// puzzleWin is added to the lead of whoever has won. It is more than any two leads differ by.
	puzzleWin = 1000
	// puzzleInfinity is more than any value.
	puzzleInfinity = 2 * puzzleWin
)

// puzzleSearch is an alpha-beta search that guesses nothing: it looks as far as the try lasts.
// A win counts first, and then the lead.
type puzzleSearch struct {
	nodesLeft int
	// lists has room for the moves at each depth, which saves making a list for each position.
	lists map[int][]rules.Move
}

func newPuzzleSearch(nodes int) *puzzleSearch {
	return &puzzleSearch{nodesLeft: nodes, lists: map[int][]rules.Move{}}
}

// halfMovesOf returns how long a try lasts. The rival has the last word, and may have the first.
func halfMovesOf(opening rules.Position, seat, moves int) int {
	if opening.Turn == rules.Side(seat) {
		return 2 * moves
	}
	return 2*moves + 1
}

func newPerfect(setup game.Setup, seat, moves int) referee.Bot {
	opening, err := openingOf(setup)
	if err != nil {
		// No try starts with such a map. The referee would report a panic as the rival's fault.
		return func(game.View) (move, debugText string) { panic(err) }
	}
	depth := halfMovesOf(opening, seat, moves)
	if opening.Turn == rules.Side(seat) {
		depth--
	}
	return func(view game.View) (move, debugText string) {
		reply := bestReply(view.(rules.View).Position, depth, maxPuzzleNodes)
		depth -= 2
		return reply.String(), ""
	}
}

// bestReply searches to a depth. In a puzzle that is too large to prove, it goes as deep as the nodes allow.
func bestReply(position rules.Position, depth, nodes int) rules.Move {
	search := newPuzzleSearch(nodes)
	best := search.bestMoves(position, max(depth, 1))
	if !search.gaveUp() {
		return best[0]
	}
	search = newPuzzleSearch(nodes)
	reply := best[0]
	for shallower := 1; shallower < depth; shallower++ {
		best = search.bestMoves(position, shallower)
		if search.gaveUp() {
			break
		}
		reply = best[0]
	}
	return reply
}

func prove(setup game.Setup, seat, moves int) (gamedef.Proof, error) {
	position, err := openingOf(setup)
	if err != nil {
		return gamedef.Proof{}, err
	}
	if position.Over() {
		return gamedef.Proof{}, errors.New("the game is over before the first move")
	}
	person := rules.Side(seat)
	search := newPuzzleSearch(maxPuzzleNodes)
	var proof gamedef.Proof
	for depth := halfMovesOf(position, seat, moves); depth > 0 && !position.Over(); depth-- {
		best := search.bestMoves(position, depth)
		if search.gaveUp() {
			return gamedef.Proof{}, fmt.Errorf("the puzzle has more than %d million positions to search; "+
				"give it fewer moves or fewer free cells", maxPuzzleNodes/1_000_000)
		}
		if position.Turn == person && proof.FirstMoves == nil {
			for _, move := range best {
				proof.FirstMoves = append(proof.FirstMoves, move.String())
			}
		}
		proof.Line = append(proof.Line, best[0].String())
		position = position.Play(best[0])
	}
	winner, hasWinner := position.Winner()
	proof.Wins = hasWinner && winner == person
	proof.BestLead = position.Lead(person)
	return proof, nil
}

// gaveUp reports whether the nodes have run out, after which no result means anything.
func (s *puzzleSearch) gaveUp() bool { return s.nodesLeft < 0 }

// bestMoves returns all the moves that are as good as any, with the greediest first.
func (s *puzzleSearch) bestMoves(position rules.Position, depth int) []rules.Move {
	moves := position.Moves(nil)
	position.SortByGain(moves)
	var best []rules.Move
	bestValue := -puzzleInfinity
	for _, move := range moves {
		// The bound is one below the best, so that a move which is just as good gets its exact value.
		value := -s.value(position.Play(move), depth-1, -puzzleInfinity, 1-bestValue)
		if value > bestValue {
			bestValue = value
			best = nil
		}
		if value == bestValue {
			best = append(best, move)
		}
	}
	return best
}

// value returns the value of a position for the side to move. It is exact if it lies between alpha and beta.
func (s *puzzleSearch) value(position rules.Position, depth, alpha, beta int) int {
	s.nodesLeft--
	if depth == 0 || position.Over() || s.gaveUp() {
		return outcomeOf(position)
	}
	moves := position.Moves(s.lists[depth][:0])
	s.lists[depth] = moves
	if depth > 1 {
		position.SortByGain(moves)
	}
	for _, move := range moves {
		alpha = max(alpha, -s.value(position.Play(move), depth-1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// outcomeOf returns the value, for the side to move, of a try that ends here.
func outcomeOf(position rules.Position) int {
	lead := position.Lead(position.Turn)
	winner, hasWinner := position.Winner()
	switch {
	case !hasWinner:
		return lead
	case winner == position.Turn:
		return lead + puzzleWin
	default:
		return lead - puzzleWin
	}
}
