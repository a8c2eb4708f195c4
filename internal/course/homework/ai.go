// Package homework reads the four AIs of a hand-in, in Go or C++, and builds them.
package homework

import "strings"

// AI is one of the four AIs that a student writes. Its text is also its column in the gradebook.
type AI string

// The course's AIs.
const (
	AI11 AI = "ai1-1"
	AI12 AI = "ai1-2"
	AI21 AI = "ai2-1"
	AI22 AI = "ai2-2"
)

// AIs are in the order of the course's marks.
var AIs = []AI{AI11, AI12, AI21, AI22}

// Title returns the name that the course uses, such as "AI 1-1".
func (ai AI) Title() string {
	return "AI " + strings.TrimPrefix(string(ai), "ai")
}
