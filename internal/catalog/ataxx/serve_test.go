package ataxx

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"

	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
)

func TestStopIsHeardWhileThinking(t *testing.T) {
	in, commands := io.Pipe()
	replies, out := io.Pipe()
	defer commands.Close()
	go func() {
		out.CloseWithError(uai{}.Serve(protocol.Session{Bot: "champion", In: in, Out: out}))
	}()

	lines := bufio.NewScanner(replies)
	steps := []struct{ command, answer string }{
		{"go infinite", "info depth 5"},
		{"isready", "readyok"},
		{"stop", "bestmove"},
	}
	for _, step := range steps {
		go fmt.Fprintln(commands, step.command)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), step.answer) {
			if strings.HasPrefix(lines.Text(), "bestmove") {
				t.Fatal("it moved before it was stopped")
			}
		}
	}
	if _, err := rules.Start().ParseMove(strings.TrimPrefix(lines.Text(), "bestmove ")); err != nil {
		t.Error(err)
	}
}
