package ballfight

import (
	"regexp"
	"strings"

	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/protocol"
)

const (
	missWarning  = "shot at no ball, which is a pass; a move is COLUMNxROW, from 0 at the bottom left, after rotating"
	passWarning  = "has only passed so far, though it could pop; a shot off the board hits no ball and scores nothing"
	twiceWarning = "answered twice; only the first move counts"
	textWarning  = "text after the move was ignored; " + protocol.DebugTextAdvice
	// startAdvice ends the message of a late program.
	startAdvice = "; it is started anew for each move, and that counts too (see --move-time)"
)

var (
	// twoNumbers matches a cell without its rotation or its x, such as 3x4, "n 3 4" or (3, 4).
	twoNumbers = regexp.MustCompile(`^\(?[lrn]?[ ,]*\d+[ ,x]+\d+\)?$`)
	// noBestMove matches what a search prints that has kept its first value.
	noBestMove = regexp.MustCompile(`^[lrn]\d*x?(-1|None|undefined|null|NaN)`)
	wholeMove  = regexp.MustCompile(`^[lrn]\d+x\d+$`)
)

// adviceOn gives the likeliest cause of a reply that is no move.
func adviceOn(reply string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(reply), "\n")
	line = strings.TrimSpace(line)
	switch {
	case twoNumbers.MatchString(line):
		return "write the letter, the column, an x and the row, with nothing between them"
	case !protocol.MeansNothing(line) && noBestMove.MatchString(line):
		return "it seems to have found no move; to pass, shoot off the board, as with " + rules.Pass().String()
	default:
		return protocol.Advice(line)
	}
}

// warningFor is empty unless a move, or the text after it, looks like a mistake.
func warningFor(board *rules.Board, move rules.Move, rest string) string {
	rest = strings.TrimSpace(rest)
	switch {
	case wholeMove.MatchString(rest):
		return twiceWarning
	case rest != "":
		return textWarning
	case missesByMistake(board, move):
		return missWarning
	default:
		return ""
	}
}

// missesByMistake reports whether a shot hits no ball, though there is something to pop.
func missesByMistake(board *rules.Board, move rules.Move) bool {
	if isMeantAsPass(board, move) {
		return false
	}
	turned := board.Turned(move.Rotation)
	return turned.At(move.X, move.Y) == 0 && len(board.Moves(nil)) > 0
}

// isMeantAsPass reports whether a shot would be off the board whichever way that is turned.
func isMeantAsPass(board *rules.Board, move rules.Move) bool {
	width, height := board.Size()
	return max(move.X, move.Y) >= max(width, height)
}

// suspiciousPasses is how many passes at the start of a game no longer look like tactics.
const suspiciousPasses = 5

// passWatch follows one game, to notice a program that does nothing but pass.
type passWatch struct {
	passes  int
	hasShot bool
}

// see takes the next move, and reports whether it is time to warn. That happens once at most.
func (w *passWatch) see(board *rules.Board, move rules.Move) bool {
	if !isMeantAsPass(board, move) {
		w.hasShot = true
	}
	if w.hasShot || len(board.Moves(nil)) == 0 {
		return false
	}
	w.passes++
	return w.passes == suspiciousPasses
}
