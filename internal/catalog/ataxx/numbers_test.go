package ataxx

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/testkit"
)

// numberBot says what its number is.
type numberBot struct{ greed float64 }

func init() {
	controllers.AtaxxBots.Register("number-bot", "has a number", func() controllers.Ataxx { return &numberBot{0.5} })
}

func (b *numberBot) Numbers() map[string]*float64 {
	return map[string]*float64{"greed": &b.greed}
}

func (b *numberBot) MakeMove(turn *rules.Turn) rules.Move {
	turn.Logf("greed is %v", b.greed)
	return turn.Position.Moves(nil)[0]
}

func TestACompiledBotGetsItsNumbers(t *testing.T) {
	t.Parallel()
	declared := testkit.Must(botOptions("number-bot"))
	if len(declared) != 1 || declared[0].String() != "greed (now 0.5)" {
		t.Errorf("it declares %v", declared)
	}
	bot := newBotWithOptions("number-bot", []protocol.Option{{Name: "GREED", Value: "-2.25"}})
	if _, debug := bot(rules.New(rules.Start(), 1).View(0, game.Time{})); !strings.Contains(debug, "greed is -2.25") {
		t.Errorf("it says %q", debug)
	}
}

func TestAnEngineOffersItsNumbersAndKeepsThemForEachGame(t *testing.T) {
	t.Parallel()
	const commands = "uai\nsetoption name Greed value 1.5\nsetoption name greed value NaN\nuainewgame\ngo depth 1\n"
	var out strings.Builder
	testkit.Check(t, uai{}.Serve(protocol.Session{Bot: "number-bot", In: strings.NewReader(commands), Out: &out}))
	for _, want := range []string{"option name greed type string default 0.5\n", `that takes "NaN"`, "greed is 1.5"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%q is not in\n%s", want, out.String())
		}
	}
}
