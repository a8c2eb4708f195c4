package catalog_test

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

// steadyBot names a bot of each game that draws no random numbers, and so plays the same as a program.
var steadyBot = map[string]string{"pacman": "ai1-1", "ballfight": "greedy", "ataxx": "greedy", "nim": "counter"}

// blindAnswer is an answer that is legal in every position, for the games that have one.
var blindAnswer = map[string]string{"pacman": "right\n", "ballfight": "n0x0\n"}

// The test binary is also every misbehaving bot, when it is started as `TEST misbehave GAME HOW MARK`.
func TestMain(m *testing.M) {
	catalog.Add(nim.Game)
	if len(os.Args) == 5 && os.Args[1] == "misbehave" {
		misbehave(testkit.Must(catalog.Find(os.Args[2])), os.Args[3], os.Args[4])
		return
	}
	os.Exit(m.Run())
}

// misbehaving returns the PLAYER argument of such a bot. The mark is there to find its processes by.
func misbehaving(g *gamedef.Game, how, mark string) string {
	return fmt.Sprintf("exec:'%s' misbehave %s '%s' '%s'", testkit.Must(os.Executable()), g.Name, how, mark)
}

// tamperer is a bot's standard output. It lets a function decide what is really printed the nth time.
type tamperer struct {
	writes int
	print  func(n int, text string)
}

func (t *tamperer) Write(text []byte) (int, error) {
	t.writes++
	t.print(t.writes, string(text))
	return len(text), nil
}

func flood(out io.Writer, text string) {
	chunk := strings.Repeat(text, 4096)
	for {
		fmt.Fprint(out, chunk)
	}
}

func misbehave(g *gamedef.Game, how, mark string) {
	out := &tamperer{print: func(_ int, text string) { fmt.Print(text) }}
	switch how {
	case "sleeps":
		time.Sleep(time.Hour)
	case "crashes":
		panic("out of ideas")
	case "starts slowly":
		time.Sleep(2 * gametest.MoveTime)
	case "thinks all the time":
		go thinkForEver()
	case "floods stderr":
		fmt.Fprint(os.Stderr, strings.Repeat("0123456789", 1<<20))
	case "never stops on stderr":
		go flood(os.Stderr, "more ")
	case "never stops on stdout":
		flood(os.Stdout, "???")
	case "never reads":
		flood(os.Stdout, blindAnswer[g.Name])
	case "closes its input":
		os.Stdin.Close()
		flood(os.Stdout, blindAnswer[g.Name])
	case "leaves a child":
		leaveChild(g, mark)
	case "eats memory":
		eatMemory()
	case "hangs at the end":
		defer time.Sleep(time.Hour)
	case "windows text":
		fmt.Print("\ufeff")
		out.print = func(_ int, text string) { fmt.Print(strings.ReplaceAll(text, "\n", "\r\n")) }
	case "forgets to flush":
		out.print = func(int, string) {}
		defer time.Sleep(time.Hour)
	case "debugs on stdout":
		out.print = func(_ int, text string) { fmt.Print("thinking hard\n" + text) }
	case "is late once":
		out.print = pauseOnce(func() { fmt.Println("down") })
	case "pauses and crashes":
		out.print = pauseOnce(func() { panic("out of ideas") })
	case "pauses and prints text":
		out.print = pauseOnce(func() { fmt.Println("oops") })
	}
	session := protocol.Session{Bot: steadyBot[g.Name], Limits: g.Limits, In: os.Stdin, Out: out, Log: os.Stderr}
	if err := g.Programs.Protocol.Serve(session); err != nil {
		log.Print(err)
	}
}

func thinkForEver() {
	for {
		runtime.Gosched()
	}
}

func leaveChild(g *gamedef.Game, mark string) {
	child := exec.Command(os.Args[0], "misbehave", g.Name, "sleeps", mark)
	child.Stdout = os.Stdout
	child.Stderr = os.Stderr
	if err := child.Start(); err != nil {
		log.Fatal(err)
	}
}

var eaten [][]byte

func eatMemory() {
	for range 200 {
		eaten = append(eaten, bytes.Repeat([]byte{1}, 16<<20))
	}
	time.Sleep(time.Hour)
}

// pauseOnce makes a pacman that stays. At its third turn it pauses for more than two turns' time, and then does
// something else.
func pauseOnce(then func()) func(int, string) {
	return func(n int, _ string) {
		if n != 3 {
			fmt.Println("stay")
			return
		}
		time.Sleep(gametest.MoveTime * 5 / 2)
		then()
	}
}
