package ballfight

import (
	"errors"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestGoodReplies(t *testing.T) {
	cases := []struct {
		reply string
		want  string
	}{
		{reply: "l12x3", want: "l12x3"},
		{reply: "r4x7\n", want: "r4x7"},
		{reply: "n0x4", want: "n0x4"},
		{reply: "L1x1", want: "n1x1"},
		{reply: " \r\nl 1x2 bye", want: "l1x2"},
		{reply: "\ufeffr1x2", want: "r1x2"},
		{reply: "51x2", want: "n1x2"},
		{reply: "n99999999999999999999x1", want: "n1000000x1"},
	}
	for _, c := range cases {
		m, _, err := ParseMove(c.reply)
		if err != nil || m.String() != c.want {
			t.Errorf("%q reads as %v with the error %v, want %s", c.reply, m, err, c.want)
		}
	}
}

func TestBadReplies(t *testing.T) {
	errorsByReply := map[string]error{
		" 1x5":  errMalformed,
		"j-1x3": errMalformed,
		"n1 x3": errMalformed,
		"n1x-3": errMalformed,
		"":      ErrUnfinished,
		"l":     ErrUnfinished,
		"l12":   ErrUnfinished,
		"l12x":  ErrUnfinished,
	}
	for reply, want := range errorsByReply {
		_, _, err := ParseMove(reply)
		if !errors.Is(err, want) {
			t.Errorf("%q gives the error %v, want %v", reply, err, want)
		}
	}
}

func TestPrompt(t *testing.T) {
	cases := []struct {
		topFirst bool
		want     string
	}{
		{topFirst: false, want: "3x2\n2 2 3\n1 0 0\n"},
		{topFirst: true, want: "3x2\n1 0 0\n2 2 3\n"},
	}
	for _, c := range cases {
		options := Options{TopFirst: c.topFirst}
		s := New(sampleMap(), options, 0)
		prompt := s.View(0, game.Time{}).Prompt()
		if prompt != c.want {
			t.Errorf("the prompt is %q, want %q", prompt, c.want)
		}
		parsed := testkit.Must(ParsePrompt(prompt, options, game.Time{}))
		if parsed.Board != sampleMap().Board {
			t.Errorf("%q reads back as another board", prompt)
		}
	}
}

func FuzzProtocol(f *testing.F) {
	f.Add("l12x3 hi")
	f.Add("3x2\n2 2 3\n1 0 0\n")
	f.Fuzz(func(t *testing.T, text string) {
		move, _, err := ParseMove(text)
		if err == nil {
			again, rest, err := ParseMove(move.String())
			if err != nil || again != move || rest != "" {
				t.Errorf("%v reads back as %v, with %q left and the error %v", move, again, rest, err)
			}
		}

		view, err := ParsePrompt(text, Options{}, game.Time{})
		if err == nil {
			again := testkit.Must(ParsePrompt(view.Prompt(), Options{}, game.Time{}))
			if again.Board != view.Board {
				t.Error("it does not read its own prompt")
			}
		}
	})
}
