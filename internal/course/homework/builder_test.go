package homework

import (
	"context"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

// In this game the pacman is at 1 2, and the only apple is to its right.
const (
	intro = "pacman 1\n3 5 1 7200 7\n#####\n#...#\n#####\n"
	turn  = "turn 0\n1 2 0 0 0 0 0 0\n1 1 3\n0\n0\n0\n0\n"
)

// builder is shared, so that what all students share is prepared once.
var builder *Builder

func TestMain(m *testing.M) {
	handout.SetSource(os.DirFS(testkit.Root()))
	sandbox := process.CheckSandbox(context.Background()) == nil
	builder = NewBuilder(process.Confinement{Scratch: true, Sandbox: sandbox})
	m.Run()
}

// texts are the files of a game folder.
type texts map[string]string

func (folder texts) read(t *testing.T) *Code {
	t.Helper()
	fsys := fstest.MapFS{}
	for name, text := range folder {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	code, err := Read(fsys)
	testkit.Check(t, err)
	return code
}

// play builds an AI and asks it twice. It returns its last answer, and all of its debug text.
func play(t *testing.T, b *Builder, code *Code, ai AI) (answer, debug string) {
	t.Helper()
	command, err := b.Build(t.Context(), code, ai)
	testkit.Check(t, err)
	p, err := process.Start(command)
	testkit.Check(t, err)
	defer p.Stop(0)
	for _, prompt := range []string{intro + turn, turn} {
		p.Ask(prompt, time.Minute)
		answer, err = p.ReadLine(t.Context())
		debug += p.Debug()
		if err != nil || strings.Contains(answer, " ") {
			t.Fatalf("%s answered %q: %v\n%s", ai, answer, err, debug)
		}
	}
	return answer, debug
}

// handInCase is a hand-in, and what should come of some of its AIs.
type handInCase struct {
	name   string
	folder texts
	// answers are of the AIs that should play, and mistakes are parts of what the others should be told.
	answers, mistakes map[AI]string
	debug             string
}

func (c handInCase) run(t *testing.T) {
	t.Parallel()
	code := c.folder.read(t)
	for ai, want := range c.answers {
		answer, debug := play(t, builder, code, ai)
		if answer != want || !strings.Contains(debug, c.debug) {
			t.Errorf("%s answered %q with debug text %q, want %q with %q", ai, answer, debug, want, c.debug)
		}
	}
	for ai, want := range c.mistakes {
		_, err := builder.Build(t.Context(), code, ai)
		testkit.WantError(t, err, want)
		if machine.Failed(err) {
			t.Errorf("%s was put down to the machine: %v", ai, err)
		}

	}
}
