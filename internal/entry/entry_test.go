package entry

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSplitPlayer(t *testing.T) {
	tests := []struct{ arg, name, spec string }{
		{"random", "random", "random"},
		{"me=random", "me", "random"},
		{"bots/my bot.py", "my bot", "bots/my bot.py"},
		{"=1+1=random", "=1+1", "random"},
		{"exec:run --x=1", "run --x=1", "exec:run --x=1"},
		{"a=exec:run --x=1", "a", "exec:run --x=1"},
		{"<script>=../x/b.go", "<script>", "../x/b.go"},
	}
	for _, test := range tests {
		name, spec := SplitPlayer(test.arg)
		if name != test.name || spec != test.spec {
			t.Errorf("%q gives %q and %q", test.arg, name, spec)
		}
	}
}

func TestOptionsGoToTheirPlayers(t *testing.T) {
	var all []Option
	for _, text := range []string{"Hash=8", "v1.2.Threads=2", "other.Hash=9", "Book=a.b=c"} {
		all = append(all, testkit.Must(ParseOption(text)))
	}
	want := []protocol.Option{
		{Name: "Hash", Value: "8"},
		{Name: "Threads", Value: "2"},
		{Name: "Book", Value: "a.b=c"},
	}
	if got := optionsFor("v1.2", all); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, bad := range []string{"Hash", "Hash=8\nquit"} {
		_, err := ParseOption(bad)
		testkit.WantError(t, err, "NAME=VALUE")
	}
}

func TestABotThatCannotBePreparedGetsNoSeat(t *testing.T) {
	g := &gamedef.Game{Bots: gamedef.Bots{
		Names:   func() []string { return []string{"champion"} },
		Prepare: func(_ context.Context, name string) error { return errors.New("cannot load " + name) },
	}}
	_, err := Resolve(t.Context(), g, "rival", "champion", Config{})
	testkit.WantError(t, err, "cannot load champion")
}
