//go:build !js

package arcade

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func TestBadMatchesAreRefused(t *testing.T) {
	two := []string{"random", "random"}
	matches := map[string]Match{
		"there is no game":       {Game: "chess", Players: two},
		"is for 2 players":       {Game: "ataxx"},
		"neither a file nor":     {Game: "ataxx", Players: []string{"random", "nobody"}},
		"needs a window":         {Game: "ataxx", Players: []string{"random", "human"}},
		"Jobs cannot be":         {Game: "ataxx", Players: two, Games: -1},
		`no option "size"`:       {Game: "ataxx", Players: two, Options: map[string]string{"size": "3x3"}},
		"must be WIDTHxHEIGHT":   {Game: "ballfight", Players: two, Options: map[string]string{"size": "3"}},
		"nowhere.bm does not":    {Game: "ballfight", Players: two, Maps: []string{"nowhere.bm"}},
		"has no Clock":           {Game: "ballfight", Players: two, Limits: game.Limits{Depth: 2}},
		"Limits cannot be negat": {Game: "ballfight", Players: two, Limits: game.Limits{MoveTime: -1}},
	}
	for want, m := range matches {
		_, err := Play(t.Context(), m)
		testkit.WantError(t, err, want)
	}
}

func TestLimitsAreFilledInAsOnTheCommandLine(t *testing.T) {
	const margin = 100 * time.Millisecond
	tests := []struct{ given, want game.Limits }{
		{game.Limits{}, game.Limits{Clock: 3 * time.Minute, Margin: margin}},
		{game.Limits{Depth: 2}, game.Limits{Clock: 3 * time.Minute, Margin: margin, Depth: 2}},
		{game.Limits{MoveTime: time.Second}, game.Limits{MoveTime: time.Second, Margin: margin}},
	}
	for _, test := range tests {
		var got game.Limits
		testkit.Must(Play(t.Context(), Match{
			Game:     "ataxx",
			Players:  []string{"random", "random"},
			Limits:   test.given,
			Finished: func(record *game.Record) { got = record.Setup.Limits },
		}))
		if got != test.want {
			t.Errorf("%+v became %+v, want %+v", test.given, got, test.want)
		}
	}
}

func TestCancelledMatchReturnsItsFinishedGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	results, err := Play(ctx, Match{
		Game:     "ataxx",
		Players:  []string{"random", "random"},
		Games:    1_000_000,
		Finished: func(*game.Record) { cancel() },
	})
	if len(results) == 0 || len(results) > 100 || !errors.Is(err, context.Canceled) {
		t.Errorf("%d results, and the error %v", len(results), err)
	}
}
