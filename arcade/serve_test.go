//go:build !js

package arcade

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

// servedGame is the environment variable that makes the test program serve a bot instead.
const servedGame = "BOTCADE_TEST_SERVES"

func TestMain(m *testing.M) {
	switch os.Getenv(servedGame) {
	case "pacman":
		ServePacman(func() controllers.Pacman { return chatty{} })
	case "ballfight":
		ServeBallFight(func() controllers.BallFight { return chatty{} })
	case "ataxx":
		ServeAtaxx(func() controllers.Ataxx { return chatty{} })
	default:
		m.Run()
	}
}

// chatty plays all three games, and prints to standard output as it does.
type chatty struct{}

func (chatty) Initialize(*pacman.Helper) {}

func (chatty) Decide(h *pacman.Helper) pacman.Action {
	fmt.Println("thinking")
	return h.Toward(h.Apples()[0])
}

func (chatty) Move(turn *ballfight.Turn) ballfight.Move {
	fmt.Println("thinking")
	return turn.Board.Moves(nil)[0].Move
}

func (chatty) MakeMove(turn *ataxx.Turn) ataxx.Move {
	fmt.Println("thinking")
	return turn.Position.Moves(nil)[0]
}

func TestAServedBotSpeaksItsProtocol(t *testing.T) {
	tests := []struct{ game, flags, input, want string }{
		{"pacman", "", "pacman 1\n1 4 1 7200 1\n#..#\nturn 0\n0 1 0 0 0 0 0 0\n1 0 2\n0\n0\n0\n0\n", "right\n"},
		{"ballfight", "", "3x1\n1 2 2\n", "n0x0\n"},
		{"ballfight", "--min-group 2", "3x1\n1 2 2\n", "n1x0\n"},
		{"ataxx", "", "isready\nposition fen 7/7/7/7/7/--5/x1-3o x 0 1\ngo movetime 100\n", "readyok\nbestmove b1\n"},
	}
	for _, test := range tests {
		var debug strings.Builder
		program := exec.CommandContext(t.Context(), os.Args[0], strings.Fields(test.flags)...)
		program.Env = append(os.Environ(), servedGame+"="+test.game)
		program.Stdin = strings.NewReader(test.input)
		program.Stderr = &debug
		output, err := program.Output()
		testkit.Check(t, err)
		if string(output) != test.want || debug.String() != "thinking\n" {
			t.Errorf("%s %s: it answers %q with the debug text %q, want %q",
				test.game, test.flags, output, debug.String(), test.want)
		}
	}
}
