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

// ParsePosition reads the words after UAI's "position".
func ParsePosition(words []string) (Position, error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	if len(words) == 0 || words[0] != "startpos" && words[0] != "fen" {
		return Position{}, errors.New(`position needs "startpos" or "fen"`)
	}
	p, err := ParseFEN(strings.TrimPrefix(strings.Join(words, " "), "fen"))
	for i := 0; i < len(moves) && err == nil; i++ {
		var m Move
		if m, err = p.ParseMove(moves[i]); err == nil {
			p = p.Play(m)
		}
	}
	return p, err
}

// ParseGo reads the words after UAI's "go", for the side to move. It skips what
// it cannot read, and says so in the error. With no limit given, the time is zero.
func ParseGo(words []string, side Side) (t game.Time, err error) {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if word == "infinite" {
			t.Limit = Endless
			continue
		}
		number, bad := strconv.ParseInt(strings.Join(words[i+1:min(i+2, len(words))], ""), 10, 64)
		if bad != nil {
			err = fmt.Errorf("go: %.20q is not a limit with a number after it", word)
			continue
		}
		i++
		span := time.Duration(min(max(number, 1), Endless.Milliseconds())) * time.Millisecond
		own, rival := "bw"[side:side+1], "wb"[side:side+1]
		switch word {
		case own + "time":
			t.Left = span
		case rival + "time":
			t.RivalLeft = span
		case own + "inc":
			t.Increment = span * time.Duration(min(max(number, 0), 1))
		case "movetime":
			t.Limit = span
		case "depth":
			t.Depth = int(min(max(number, 1), 1<<30))
		case "nodes":
			t.Nodes = int(max(number, 1))
		}
	}
	if t.Left > 0 && (t.Limit == 0 || t.Left < t.Limit) {
		t.Limit = t.Left
	}
	if t.Limit == 0 && (t.Depth > 0 || t.Nodes > 0) {
		t.Limit = Endless
	}
	return t, err
}
