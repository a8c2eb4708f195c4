package ballfight

import (
	"errors"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// puzzleWork limits a proof, and each reply of the perfect rival, to a few seconds. It is work and not time, so that
// every machine proves the same puzzles.
const puzzleWork = 40_000_000

var errTooLarge = errors.New("the puzzle has too many lines to search; give it fewer moves or fewer balls")

// puzzleTurns returns the turns of both sides in a puzzle. The rival answers the person's last move too.
func puzzleTurns(seat, moves int) int {
	return seat + 2*moves
}

// newPerfect returns a rival who makes the person's lead at the end of the try as small as it can be.
func newPerfect(setup game.Setup, seat, moves int) referee.Bot {
	rivalSeat := 1 - seat
	turnsLeft := puzzleTurns(seat, moves) - rivalSeat
	state, err := newState(setup)
	if err != nil {
		// The referee meets the same error, and starts no game.
		return func(game.View) (move, debug string) { return rules.Pass().String(), err.Error() }
	}
	// A board that is still as the rival left it shows that the person has passed.
	leftBehind := state.(*rules.State).Map().Board

	return func(view game.View) (move, debug string) {
		now := position{board: view.(rules.View).Board, seat: rivalSeat, turnsLeft: max(turnsLeft, 1)}
		now.passEnds = rivalSeat == 1 && now.board == leftBehind
		best, debug := bestReply(now, puzzleWork)
		leftBehind, _ = now.board.After(best)
		turnsLeft -= 2
		return best.String(), debug
	}
}

// bestReply still gives a sound move in a puzzle that is too large to search.
func bestReply(p position, work int) (move rules.Move, debug string) {
	s := newSolver(work)
	if best, _ := s.bestMove(&p); !s.gaveUp() {
		return best, ""
	}
	p.turnsLeft = min(p.turnsLeft, 2)
	best, _ := newSolver(puzzleWork).bestMove(&p)
	return best, "too many lines to search; looked only at the next reply"
}

func prove(setup game.Setup, seat, moves int) (gamedef.Proof, error) {
	state, err := newState(setup)
	if err != nil {
		return gamedef.Proof{}, err
	}
	start := position{board: state.(*rules.State).Map().Board, turnsLeft: puzzleTurns(seat, moves)}
	return newSolver(puzzleWork).prove(start, seat)
}

// prove plays a puzzle out with the best moves of both sides. The person sits in seat.
func (s *solver) prove(start position, seat int) (gamedef.Proof, error) {
	var proof gamedef.Proof
	for p := start; !p.over() && !s.gaveUp(); {
		best, value := s.bestMove(&p)
		if p.seat == seat && proof.FirstMoves == nil {
			proof.FirstMoves = s.movesWorth(&p, value)
		}
		proof.Line = append(proof.Line, best.String())
		next, points := p.after(best)
		proof.BestLead += leadFrom(points, p.seat, seat)
		p = next
	}
	// Whoever can force a win can force a lead, so most puzzles need no second search.
	if proof.BestLead > 0 {
		proof.Wins = s.forcesWin(&start, seat, 0, map[standing]bool{})
	}
	if s.gaveUp() {
		return gamedef.Proof{}, errTooLarge
	}
	return proof, nil
}

// leadFrom returns what the mover's points add to the lead of a seat.
func leadFrom(points, mover, seat int) int {
	if mover == seat {
		return points
	}
	return -points
}

// movesWorth returns all the moves that have at least some value.
func (s *solver) movesWorth(p *position, value int) []string {
	var moves []string
	for _, choice := range p.choices() {
		if s.moveValue(p, choice.Move, value-1, value) >= value {
			moves = append(moves, choice.Move.String())
		}
	}
	return moves
}

// standing is a position with the person's lead so far.
type standing struct {
	position positionKey
	lead     int
}

// forcesWin reports whether the player in a seat can make the game itself end, with a lead, before the turns do.
func (s *solver) forcesWin(p *position, seat, lead int, known map[standing]bool) bool {
	s.spend(p)
	if p.over() || s.gaveUp() {
		return p.gameOver() && lead > 0
	}
	if p.turnsLeft >= longestGame(&p.board) {
		// The game ends in time whatever is played, so only the points matter.
		if p.seat == seat {
			return s.search(p, -lead, 1-lead) > -lead
		}
		return s.search(p, lead-1, lead) < lead
	}
	key := standing{position: p.key(), lead: lead}
	if wins, found := known[key]; found {
		return wins
	}
	// The person needs one move that wins, and the rival one that does not lose.
	wanted := p.seat == seat
	wins := !wanted
	for _, choice := range p.choices() {
		next, points := p.after(choice.Move)
		if s.forcesWin(&next, seat, lead+leadFrom(points, p.seat, seat), known) == wanted {
			wins = wanted
			break
		}
	}
	known[key] = wins
	return wins
}
