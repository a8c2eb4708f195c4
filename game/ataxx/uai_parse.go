package ataxx

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// Endless is the time limit of a search that has none.
const Endless = 1000 * time.Hour

// maxDepth keeps a search depth within an int on every platform.
const maxDepth = 1 << 30

// ParsePosition reads the words after UAI's "position", such as "startpos moves f2 a1a3".
func ParsePosition(words []string) (Position, error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		moves = words[i+1:]
		words = words[:i]
	}
	if len(words) == 0 || (words[0] != "startpos" && words[0] != "fen") {
		return Position{}, errors.New(`position needs "startpos" or "fen"`)
	}
	if words[0] == "fen" {
		words = words[1:]
	}
	p, err := ParseFEN(strings.Join(words, " "))
	if err != nil {
		return p, err
	}
	for _, text := range moves {
		m, err := p.ParseMove(text)
		if err != nil {
			return p, err
		}
		p = p.Play(m)
	}
	return p, nil
}

// ParseGo reads the words after UAI's "go", for the side to move. It skips what
// it cannot read, and says so in the error. With no limit given, the time is zero.
func ParseGo(words []string, side Side) (t game.Time, err error) {
	for len(words) > 0 {
		name := words[0]
		words = words[1:]
		if name == "infinite" {
			t.Limit = Endless
			continue
		}
		number, ok := leadingNumber(words)
		if !ok {
			err = fmt.Errorf("go: %.20q is not a limit with a number after it", name)
			continue
		}
		words = words[1:]
		setLimit(&t, side, name, number)
	}

	// A move may never take more than what is left on the clock.
	if t.Left > 0 && (t.Limit == 0 || t.Left < t.Limit) {
		t.Limit = t.Left
	}
	if t.Limit == 0 && (t.Depth > 0 || t.Nodes > 0) {
		t.Limit = Endless
	}
	return t, err
}

// leadingNumber reads the first of some words, or returns false if that is missing or is not a number.
func leadingNumber(words []string) (int64, bool) {
	if len(words) == 0 {
		return 0, false
	}
	number, err := strconv.ParseInt(words[0], 10, 64)
	return number, err == nil
}

// The names of each side's limits in a "go" command. UAI calls x black and o white.
var (
	clockNames     = [2]string{X: "btime", O: "wtime"}
	incrementNames = [2]string{X: "binc", O: "winc"}
)

// setLimit stores one limit of a "go" command. It ignores a name that it does not know.
func setLimit(t *game.Time, side Side, name string, number int64) {
	// Zero in a game.Time means no limit, so a limit has to be at least 1.
	limit := max(number, 1)
	switch name {
	case clockNames[side]:
		t.Left = fromMilliseconds(limit)
	case clockNames[side.Other()]:
		t.RivalLeft = fromMilliseconds(limit)
	case incrementNames[side]:
		t.Increment = fromMilliseconds(max(number, 0))
	case "movetime":
		t.Limit = fromMilliseconds(limit)
	case "depth":
		t.Depth = int(min(limit, maxDepth))
	case "nodes":
		t.Nodes = int(limit)
	}
}

// fromMilliseconds returns at most Endless, so that a huge number cannot overflow.
func fromMilliseconds(n int64) time.Duration {
	if n > Endless.Milliseconds() {
		return Endless
	}
	return time.Duration(n) * time.Millisecond
}
