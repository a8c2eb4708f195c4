package ataxx

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAnIllegalMoveIsExplained(t *testing.T) {
	const corners = "x6/7/7/7/7/7/3o3 x 0 1"
	tests := []struct{ fen, move, want string }{
		{corners, "None", "missing `return`"},
		{corners, "null", "missing `return`"},
		{corners, "", "no move was chosen"},
		{corners, "a2", "legal upside down"},
		{corners, "g1e1", "legal with file and rank swapped"},
		{corners, "d2", "legal for the rival"},
		{"x------/-------/-------/-------/-------/----3/----2o x 0 1", "a1", "must be the pass"},
	}
	for _, test := range tests {
		d := game.Decision{Move: test.move}
		new(moveJudge).judge(&d, testkit.Must(rules.ParseFEN(test.fen)), "")
		if d.Fault == nil || !strings.Contains(d.Fault.Message, test.want) {
			t.Errorf("%q gives %+v, want %q in it", test.move, d.Fault, test.want)
		}
	}
}

func TestASecondBestmoveIsNamedAsTheCause(t *testing.T) {
	var a moveJudge
	first := game.Decision{Move: "b7"}
	a.judge(&first, rules.Start(), "bestmove b7\n")
	if first.Fault != nil || !strings.Contains(first.Warning, "answered twice") {
		t.Errorf("the first answer gives %+v", first)
	}
	second := game.Decision{Move: "b7"}
	a.judge(&second, testkit.Must(rules.ParseFEN("xx4o/7/7/7/7/o6/o5x x 0 2")), "")
	if second.Fault == nil || !strings.Contains(second.Fault.Message, "did it answer twice") {
		t.Errorf("the second answer gives %+v", second.Fault)
	}
}

func TestAMoveWithoutItsWordIsExplained(t *testing.T) {
	for line, want := range map[string]bool{
		"f2": true, "g1e3": true, "best move f2": true, "bestmove: f2": true, "bestmovef2": true, "BestMove f2": true,
		"": false, "info depth 3": false, "bestmove f2": false,
	} {
		if got := adviceOnSilence("bestmove", line); (got != "") != want {
			t.Errorf("%q gives %q", line, got)
		}
	}
}

func TestTextBeforeTheAwaitedWordIsCalledDebugText(t *testing.T) {
	tests := []struct {
		word, line string
		want       bool
	}{
		{"bestmove", "thinking bestmove f2", true},
		{"bestmove", "12bestmove f2", true},
		{"uaiok", "hello uaiok", true},
		{"bestmove", "info string bestmove so far f2", false},
		{"uaiok", "id name mine", false},
	}
	for _, test := range tests {
		if got := adviceOnSilence(test.word, test.line); strings.Contains(got, "standard error") != test.want {
			t.Errorf("%q gives %q", test.line, got)
		}
	}
}
