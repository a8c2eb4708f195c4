package ataxx

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
)

// pgnComment returns a move's score, depth and time, as in {+1.25/8 0.104s}. It is empty if none is known.
func pgnComment(d game.Decision) string {
	score, depth, _ := LastInfo(d)
	switch {
	case depth != "":
		return fmt.Sprintf("{%s/%s %.3fs}", cmp.Or(score, "?"), depth, d.Took.Seconds())
	case score != "":
		return fmt.Sprintf("{%s %.3fs}", score, d.Took.Seconds())
	case d.Took > 0:
		return fmt.Sprintf("{%.3fs}", d.Took.Seconds())
	default:
		return ""
	}
}

// LastInfo returns the last score that a player gave in UAI info lines, such as +1.25 or -M3, with the depth at
// which it was found and the moves that it expected. Each is empty if the lines do not give it.
func LastInfo(d game.Decision) (score, depth string, moves []string) {
	latestDepth := ""
	// An engine's info lines are in its output. A compiled-in bot has no output, and its line is in the debug text.
	for line := range strings.Lines(cmp.Or(d.Output, d.Debug)) {
		words := infoWords(line)
		if number, ok := leadingNumber(wordsAfter(words, "depth")); ok {
			latestDepth = strconv.FormatInt(number, 10)
		}
		if found := formatScore(wordsAfter(words, "score")); found != "" {
			score = found
			depth = latestDepth
			moves = nil
		}
		if expected := leadingMoves(wordsAfter(words, "pv")); len(expected) > 0 {
			moves = expected
		}
	}
	return score, cmp.Or(depth, latestDepth), moves
}

// leadingMoves returns the words before the first that is no move.
func leadingMoves(words []string) []string {
	var moves []string
	for _, word := range words {
		move, ok := parseMoveText(strings.ToLower(word))
		if !ok {
			break
		}
		moves = append(moves, move.String())
	}
	return moves
}

// infoWords returns the words of an info line about the best move, without any free text. Other lines give none.
func infoWords(line string) []string {
	words := strings.Fields(line)
	if len(words) == 0 || words[0] != "info" {
		return nil
	}
	if i := slices.Index(words, "string"); i >= 0 {
		words = words[:i]
	}
	if rank, ok := leadingNumber(wordsAfter(words, "multipv")); ok && rank > 1 {
		return nil
	}
	return words
}

func wordsAfter(words []string, keyword string) []string {
	i := slices.Index(words, keyword)
	if i < 0 {
		return nil
	}
	return words[i+1:]
}

// formatScore writes "cp 125", or a bare "125", as +1.25, and "mate -3" as -M3. It returns "" for anything else.
func formatScore(words []string) string {
	const hundredths = 100
	isMate := len(words) > 0 && words[0] == "mate"
	if isMate || (len(words) > 0 && words[0] == "cp") {
		words = words[1:]
	}
	number, ok := leadingNumber(words)
	switch {
	case !ok:
		return ""
	case isMate && number > 0:
		return fmt.Sprintf("+M%d", number)
	case isMate:
		return fmt.Sprintf("-M%d", -number)
	default:
		return fmt.Sprintf("%+.2f", float64(number)/hundredths)
	}
}
