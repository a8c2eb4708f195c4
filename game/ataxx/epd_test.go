package ataxx

import (
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

const startBoard = "x5o/7/7/7/7/7/o5x"

func TestEPDAndFENMixInABook(t *testing.T) {
	endings := []struct{ written, fen string }{
		{` x hmvc 0; fmvn 1; id "start";`, " x 0 1"},
		{` o id "a; hmvc 9; #1"; fmvn 7;hmvc 3`, " o 3 7"},
		{` o c0 "say \"hmvc 9;\""; bm f2 g2; # fmvn 4; "`, " o 0 1"},
		{` x 4 5 # a FEN; "hmvc"`, " x 4 5"},
		{` x 4 5 ;D1 16 ;D2 256`, " x 4 5"},
		{` x 4 5 id "both";`, " x 4 5"},
		{"\to\thmvc\t2", " o 2 1"},
	}
	book := ""
	var want []Position
	for _, ending := range endings {
		book += startBoard + ending.written + "\n"
		want = append(want, testkit.Must(ParseFEN(startBoard+ending.fen)))
	}
	for name, data := range testkit.AsSaved(book) {
		if got, err := ParseOpenings(data); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, error %v", name, got, err)
		}
	}
}

func TestBrokenEPDIsRefused(t *testing.T) {
	for ending, want := range map[string]string{
		` x id "start;`:     "line 1: a quoted text has no end",
		` x hmvc -1;`:       "half-move clock (hmvc)",
		` x hmvc 1 fmvn 2;`: "half-move clock (hmvc)",
		` x fmvn;`:          "move number (fmvn)",
		` x hmvc 100;`:      "already over",
		` hmvc 0;`:          "side to move",
		`;o;0;1`:            "not the name of an EPD operation",
		` x; ` + startBoard: "one position on each line",
	} {
		_, err := ParseOpenings([]byte(startBoard + ending))
		testkit.WantError(t, err, want)
	}
}

func FuzzEPD(f *testing.F) {
	f.Add(startBoard + ` o hmvc 3; fmvn 9; id "a;\"b"; # c`)
	f.Add(";\"\n;")
	f.Fuzz(func(t *testing.T, text string) {
		openings, err := ParseOpenings([]byte(text))
		if err != nil {
			return
		}
		var fens []string
		for _, opening := range openings {
			fens = append(fens, opening.String())
		}
		again, err := ParseOpenings([]byte(strings.Join(fens, "\n")))
		if err != nil || !slices.Equal(again, openings) {
			t.Errorf("%v reads back as %v, error %v", openings, again, err)
		}
	})
}
