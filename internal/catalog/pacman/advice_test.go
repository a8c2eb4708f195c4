package pacman

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAStrayLineIsExplained(t *testing.T) {
	for line, want := range map[string]string{
		"None":             "None most likely means a missing `return`",
		"undefined":        "undefined most likely means a missing `return`",
		"null":             "missing `return`",
		"[object Promise]": "missing `await`",
		"<function f at 0": "the ( ) that call it",
		"['up']":           "print only the word, as in up",
		`"left"`:           "print only the word, as in left",
		"Action.DOWN":      "print only the word, as in down",
		"2":                "a move is a word, not a number",
		"None of these":    "debug text belongs on standard error",
		"going up.":        "debug text belongs on standard error",
	} {
		if got := strayFault(line).Fault.Message; !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q in it", line, got, want)
		}
	}
}

// scripted plays the move that a function gives for each of its turns.
type scripted struct {
	turns int
	move  func(turn int) string
}

func (s *scripted) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	s.turns++
	return game.Decision{Move: s.move(s.turns)}, nil
}

func (*scripted) Close() {}

func TestOnlyAPacmanThatIsStuckForLongHasMadeAMistake(t *testing.T) {
	luck := game.NewRand(1)
	ways := []string{"up", "down", "left", "right"}
	tests := []struct {
		name, want string
		move       func(turn int) string
	}{
		{"walks on into a wall", wallWarning, func(int) string { return "down" }},
		{"paces", pacingWarning, func(turn int) string { return ways[turn%2] }},
		{"waits", "", func(int) string { return "stay" }},
		{"wanders", "", func(int) string { return ways[luck.IntN(len(ways))] }},
		{"is stuck for a while", "", func(turn int) string {
			if turn < 10*stuckTurns {
				return "down"
			}
			return ways[luck.IntN(len(ways))]
		}},
	}
	series := schedule.NewSeries(Game, 1)
	testkit.Must(series.LoadMaps(nil))
	for _, test := range tests {
		bot := &referee.Entrant{Name: "bot"}
		bot.Open = func() referee.Player { return &scripted{move: test.move} }
		record := testkit.Must(referee.Play(t.Context(), series.Fixture(0, []*referee.Entrant{bot})))
		got := ""
		for _, mistake := range testkit.Must(findMistakes(t.Context(), record, 0, bot)) {
			got += mistake.Warning
		}
		if got != test.want {
			t.Errorf("a bot that %s is told %q, want %q", test.name, got, test.want)
		}
	}
}
