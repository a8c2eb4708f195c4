package ataxx

import (
	"regexp"
	"strings"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
)

var moveShape = regexp.MustCompile(`^([a-g][1-7]){1,2}$`)

// moveJudge follows an engine's answers in one game, to tell its author why one of them is illegal.
type moveJudge struct {
	// previous is the position of its last turn, or nil.
	previous *rules.Position
}

// judge gives a decision its fault, if the move cannot be played. unread is what the engine printed after it.
func (a *moveJudge) judge(d *game.Decision, position rules.Position, unread string) {
	if strings.HasPrefix(strings.TrimSpace(unread), "bestmove") {
		d.Warning = "answered twice, and the second answer will be taken for the next move; " +
			"print one bestmove for each go"
	}
	if _, err := position.ParseMove(d.Move); err != nil {
		d.Fault = &game.Fault{Kind: game.Invalid, Message: err.Error() + a.adviceOn(d.Move, position)}
	}
	a.previous = &position
}

// adviceOn returns the end of the message of an illegal move. It is empty if no cause suggests itself.
func (a *moveJudge) adviceOn(move string, position rules.Position) string {
	rivalsTurn := position
	rivalsTurn.Turn = position.Turn.Other()
	switch {
	case move == "":
		return "; nothing follows bestmove, so most likely no move was chosen"
	case protocol.Advice(move) != protocol.DebugTextAdvice:
		return "; " + protocol.Advice(move)
	case isLegal(rules.Pass().String(), position):
		return "; there is no move here, so the answer must be the pass, 0000"
	}

	// Any of these may be chance, so all that fit are named.
	var guesses []string
	if a.previous != nil && isLegal(move, *a.previous) {
		guesses = append(guesses, "one turn earlier (did it answer twice, or keep the old board?)")
	}
	if isLegal(withRanksFlipped(move), position) {
		guesses = append(guesses, "upside down (a FEN begins with rank 7)")
	}
	if isLegal(withAxesSwapped(move), position) {
		guesses = append(guesses, "with file and rank swapped (the letter is the column)")
	}
	if isLegal(move, rivalsTurn) {
		guesses = append(guesses, "for the rival (the side to move follows the board in a FEN)")
	}
	if len(guesses) == 0 {
		return ""
	}
	return "; it would be legal " + strings.Join(guesses, ", or ")
}

func isLegal(move string, position rules.Position) bool {
	_, err := position.ParseMove(move)
	return err == nil
}

func withRanksFlipped(move string) string {
	return strings.NewReplacer("1", "7", "2", "6", "3", "5", "5", "3", "6", "2", "7", "1").Replace(move)
}

func withAxesSwapped(move string) string {
	swapped := []byte(strings.ToLower(move))
	for i := 0; i+1 < len(swapped); i += 2 {
		file := swapped[i] - 'a'
		rank := swapped[i+1] - '1'
		swapped[i] = 'a' + rank
		swapped[i+1] = '1' + file
	}
	return string(swapped)
}

// adviceOnSilence returns the end of the message of an engine whose last line was not the word that was awaited.
func adviceOnSilence(word, lastLine string) string {
	words := strings.Fields(strings.ToLower(lastLine))
	if len(words) == 0 || words[0] == "info" {
		return ""
	}
	if strings.Index(lastLine, word) > 0 {
		return "; " + word + " must begin its line, and " + protocol.DebugTextAdvice
	}
	if word != "bestmove" {
		return ""
	}
	isBareMove := len(words) == 1 && moveShape.MatchString(words[0])
	if isBareMove || (strings.HasPrefix(words[0], "best") && !strings.HasPrefix(lastLine, "bestmove ")) {
		return "; an answer is the word bestmove, a space and the move"
	}
	return ""
}
