package protocol

import (
	"slices"
	"strings"
)

// DebugTextAdvice is for a program that printed something other than an answer, for no reason that can be told.
const DebugTextAdvice = "debug text belongs on standard error"

// wordsForNothing are what Python, JavaScript, Java, Go, C and Rust print for a value that is not there.
var wordsForNothing = []string{"None", "undefined", "null", "<nil>", "(null)", "()"}

// MeansNothing reports whether a text is some language's way to print no value.
func MeansNothing(text string) bool {
	return slices.Contains(wordsForNothing, strings.TrimSpace(text))
}

// Advice gives the likeliest cause of some printed text that is no answer.
func Advice(printed string) string {
	printed = strings.TrimSpace(printed)
	switch {
	case MeansNothing(printed):
		return printed + " most likely means a missing `return` in the function that chooses the move"
	case printed == "[object Promise]" || strings.HasPrefix(printed, "Promise {"):
		return "that most likely means a missing `await`"
	case strings.HasPrefix(printed, "<function ") || strings.HasPrefix(printed, "[Function"):
		return "that is a function, so most likely the ( ) that call it are missing"
	default:
		return DebugTextAdvice
	}
}
